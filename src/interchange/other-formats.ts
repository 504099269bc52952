import { headOf } from "./file-head";

/** A format that is recognised only so that it can be named. */
interface OtherFormat {
  readonly what: string;
  readonly advice: string;
  /** Tried on the start of the file, read as a character for each byte. */
  readonly opening?: RegExp;
  readonly ending?: RegExp;
}

const AS_WORKBOOK = "Open it in Excel, save it as Excel Workbook (.xlsx), and choose that copy.";
const AS_TABLE = "Export the same report or statement from where it came, as CSV or Excel.";
const AS_JOURNAL = "Export the journal from the program that wrote it, as CSV or Excel.";
const FROM_BANK = "Download the same activity from the bank as CSV, OFX or CAMT.053.";

/** The most particular first. The workbook reader names the spreadsheets that come in a zip file. */
const FORMATS: readonly OtherFormat[] = [
  {
    what: "a QuickBooks Desktop company file or backup",
    advice:
      "Open it in QuickBooks, and export Reports > Accountant & Taxes > Journal, for all dates, to Excel.",
    ending: /\.(qbw|qbb|qbm|qbx|qba|qby)$/i,
  },
  {
    what: "a Quicken data file",
    advice: "In Quicken, export each account as QIF, and bring those in as bank files.",
    ending: /\.(qdf|qdf-backup|quicken)$/i,
  },
  {
    what: "a Sage 50 backup",
    advice: "Restore it in Sage 50, and export the General Journal report to Excel.",
    ending: /\.ptb$/i,
  },
  {
    what: "a GnuCash book",
    advice: "In GnuCash, choose File > Export > Export Transactions to CSV.",
    opening: /<gnc-v2|^SQLite format 3.*gnclock/s,
    ending: /\.(gnucash|xac)(\.gz)?$/i,
  },
  {
    what: "a KMyMoney file",
    advice: "In KMyMoney, export each account as QIF or CSV, and bring those in as bank files.",
    opening: /<KMYMONEY-FILE/,
    ending: /\.kmy$/i,
  },
  {
    what: "a HomeBank file",
    advice: "In HomeBank, export each account as QIF, and bring those in as bank files.",
    opening: /<homebank\s/,
    ending: /\.xhb$/i,
  },
  {
    what: "a Beancount file",
    advice: "Convert it to a Ledger journal, as beancount2ledger does, and choose that.",
    opening:
      /^(option|plugin) +"[\w.]+"|^\d{4}-\d\d-\d\d +open +(Assets|Liabilities|Equity|Income|Expenses):/m,
    ending: /\.(beancount|bean)$/i,
  },
  {
    what: "a Tally XML export",
    advice: "In Tally, export the Day Book in detail as Excel.",
    opening: /<TALLY(REQUEST|MESSAGE)/i,
  },
  { what: "a SAF-T or XAF audit file", advice: AS_JOURNAL, opening: /<(\w+:)?AuditFile[\s>]/i },
  { what: "an SIE file", advice: AS_JOURNAL, opening: /^\s*#FLAGGA\s|<Sie(Entry)?\s/ },
  {
    what: "a DATEV export",
    advice:
      "Export the journal with the columns Date, Debit Account, Credit Account and Amount, as CSV or Excel.",
    opening: /^"?(EXTF|DTVF)"?;/,
  },
  { what: "an MT940 bank statement", advice: FROM_BANK, opening: /^:20:.*\s+(:21:.*\s+)?:25P?:/m },
  { what: "a BAI2 bank statement", advice: FROM_BANK, opening: /^01,.*,\d{6},\d{4},.*\s+02,/ },
  {
    what: "an XML spreadsheet",
    advice: AS_WORKBOOK,
    opening: /urn:schemas-microsoft-com:office:spreadsheet/,
  },
  {
    what: "a web page (HTML)",
    advice: AS_WORKBOOK,
    opening: /^(?=\s*<|MIME-Version:).*<(!DOCTYPE html|html|head|meta|style|table)[\s>]/is,
  },
  { what: "an XML file", advice: AS_TABLE, opening: /^\s*<(\?xml|[\w:.-]+( [^<>]*)?>\s*<)/ },
  { what: "a JSON file", advice: AS_TABLE, opening: /^\s*(\[\s*)*(\{\s*"|\[\s*")/ },
  { what: "a PDF", advice: AS_TABLE, opening: /^\s*%PDF-/, ending: /\.pdf$/i },
  {
    what: "a picture",
    advice: AS_TABLE,
    opening: /^(\x89PNG|\xff\xd8\xff|GIF8[79]a|(II\*|MM\*)|RIFF.{1,4}WEBP|.{1,4}ftyp(hei|mif|avif))/s,
  },
  { what: "a Rich Text document", advice: AS_TABLE, opening: /^\{\\rtf/ },
  { what: "a database", advice: AS_JOURNAL, opening: /^SQLite format 3|^.{1,4}Standard (Jet|ACE) DB/s },
  {
    what: "a compressed file",
    advice:
      "Unpack it, and choose a file from inside. From GnuCash or KMyMoney, export the transactions as CSV.",
    opening: /^(\p{Cc}\x8b|7z\xbc\xaf|Rar!\p{Cc})/u,
  },
];

/** For a file in a format that is known but not read: what it is, and what to bring instead. */
export function refusalOfFormat(name: string, bytes: Uint8Array): string | undefined {
  const head = headOf(bytes);
  const format = FORMATS.find(({ opening, ending }) => opening?.test(head) || ending?.test(name));
  return format && `${name} is ${format.what}, which can't be read here. ${format.advice}`;
}
