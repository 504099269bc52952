import { sum } from "../../../kernel/balance";
import { formatMoney } from "../../../values/money";
import { countOf, sameIgnoringCase, shorten } from "../../../values/text";
import { UnreadableFile } from "../../../values/unreadable";

import { CellReader } from "../cells";
import { accountNamed, joinTexts } from "../fields";
import { Notes, outflowsQuestion, quoted } from "../notes";
import { joinParts, type Part } from "../parts";
import {
  checkLineCount,
  checkNumberOf,
  type BankLine,
  type BankOptions,
  type BankReading,
} from "../statement";
import { fieldIn, sectionsOfQif, type QifRecord, type QifSection } from "./records";

/** An account's transactions, under the name that the last "!Account" gave. */
interface Register extends QifSection {
  readonly account: string;
}

const REGISTERS = ["bank", "cash", "ccard", "oth a", "oth l"];
/** Quicken's lists, which record no movement of money. */
const LISTS = ["account", "cat", "class", "tag", "security", "prices", "memorized", "budget"];

/** Quicken writes January 2, 2005 as "1/ 2' 5", where the apostrophe stands for the years from 2000. */
function dateIn(record: QifRecord): string {
  return fieldIn(record, "D").replace(/' ?(\d\d?)$/, (_, year: string) => `/${2000 + Number(year)}`);
}

/** U repeats T, or stands for it. */
function amountIn(record: QifRecord): string {
  return fieldIn(record, "T") || fieldIn(record, "U");
}

/** Quicken opens a register with a transfer from the account to itself. */
function isOpening(record: QifRecord): boolean {
  return /^(opening|starting|beginning) balance$/i.test(fieldIn(record, "P"));
}

function registersOf(name: string, sections: readonly QifSection[], notes: Notes): Register[] {
  const registers: Register[] = [];
  let named = "";
  sections.forEach(({ kind, records }, at) => {
    const [first] = records;
    // Under "!Account", one record names the register that follows, and several are a list.
    if (kind === "account") named = first && records.length === 1 ? fieldIn(first, "N") : "";
    if (LISTS.includes(kind)) return;
    const opened = first && isOpening(first) ? /^\[(.+)\]/.exec(fieldIn(first, "L"))?.[1] : undefined;
    const account = named || (opened ?? "");
    named = "";
    if (!REGISTERS.includes(kind)) {
      const what = kind === "invst" ? "an investment account" : `the type “${shorten(kind, 30)}”`;
      const message = `The file has ${countOf(records.length, "record")} of ${what}, which can't be read. Download that account as OFX or CSV.`;
      if (first) notes.report("warning", message, { sheet: name, row: first.row });
    } else if (account === "" && sections[at - 1]?.kind === kind) {
      // Some banks repeat the header above every line.
      for (const record of records) registers.at(-1)?.records.push(record);
    } else registers.push({ kind, account, records: [...records] });
  });
  return registers;
}

class RegisterReader {
  constructor(
    private readonly name: string,
    private readonly cells: CellReader,
    private readonly digits: number,
    private readonly notes: Notes,
  ) {}

  part({ kind, account, records }: Register): Part {
    const lines = this.notes.withoutZeros(records.flatMap((record) => this.line(record, account)));
    const isCard = kind === "ccard" || kind === "oth l";
    const { digits } = this;
    return {
      key: `${kind}|${account}`,
      format: "qif",
      ...accountNamed(account),
      isCard,
      digits,
      lines,
      comparisons: [],
    };
  }

  private line(record: QifRecord, account: string): BankLine[] {
    const { cells, notes, digits } = this;
    const place = { sheet: this.name, row: record.row };
    const description = joinTexts(fieldIn(record, "P"), fieldIn(record, "M")) || fieldIn(record, "L");
    const fault = faultOf(record);
    if (fault) {
      notes.report("problem", `${quoted(description)} ${fault}. Export the file again.`, place);
      return [];
    }
    if (isOpening(record) || sameIgnoringCase(fieldIn(record, "L"), `[${account}]`)) {
      notes.leaveOut({ description, place }, `${amountIn(record)} is a balance, and no money moved`);
      return [];
    }
    if (!record.isClosed) {
      notes.report("warning", "The file stops without closing this line. Check that it is whole.", place);
    }
    const [date, amount] = [cells.day(dateIn(record), place), cells.money(amountIn(record), digits, place)];
    if (!date || amount === undefined) return [];
    this.checkSplits(record, { amount, description, place });
    return [{ date, amount, description, check: checkNumberOf(fieldIn(record, "N"), description), place }];
  }

  /** A split is one line, as it was at the bank. Its parts only check the total. */
  private checkSplits({ fields }: QifRecord, line: Omit<BankLine, "date">): void {
    const { cells, digits } = this;
    const parts = fields.flatMap(([code, value]) =>
      code === "$" ? (cells.figure(value, digits) ?? 0n) : [],
    );
    if (parts.length === 0 || sum(parts) === line.amount) return;
    const message = `${quoted(line.description)} is read as ${formatMoney(line.amount, digits)}, but its splits come to ${formatMoney(sum(parts), digits)}. Check it against the statement.`;
    this.notes.report("warning", message, line.place);
  }
}

function faultOf(record: QifRecord): string | undefined {
  const totals = record.fields.filter(([code]) => code === "T");
  if (totals.length > 1) return "runs into the next line, with no ^ between them";
  if (dateIn(record) === "") return "has no date";
  return amountIn(record) === "" ? "has no amount" : undefined;
}

/** QIF has money out negative, but some card issuers write their charges as positives. */
function doubtfulCharge({ isCard, lines }: Part, options: BankOptions): BankLine | undefined {
  const positives = lines.filter(({ amount }) => amount > 0n);
  return (isCard || options.isCard) && positives.length * 2 > lines.length ? positives[0] : undefined;
}

/** Reads a file in Quicken's format. It throws only `UnreadableFile`. */
export function readQif(name: string, text: string, options: BankOptions): BankReading {
  const { digits, chosen, remembered } = options;
  const notes = new Notes();
  // Refused before any record is looked into. The lines themselves are counted later, without the lists.
  checkLineCount((text.match(/^D/gm)?.length ?? 0) / 2);
  const registers = registersOf(name, sectionsOfQif(name, text), notes);
  if (registers.length === 0) {
    throw new UnreadableFile(
      `${name} holds no bank, cash or card account's transactions. Export those, or download the account as OFX or CSV.`,
    );
  }
  const records = registers.flatMap((register) => register.records);
  checkLineCount(records.length);
  const habits = remembered?.headings ? undefined : remembered;
  const written = { dates: records.map(dateIn), amounts: records.map(amountIn), titles: [], digits };
  const cells = new CellReader({ ...written, dateSystem: 1900 }, { chosen, habits }, notes);
  const reader = new RegisterReader(name, cells, digits, notes);
  const parts = registers.map((register) => reader.part(register));

  const outflows = chosen?.outflows ?? habits?.outflows;
  const charges = parts.map((part) => doubtfulCharge(part, options));
  const example = charges.find(Boolean);
  if (example && !outflows && notes.isWhole) notes.ask(outflowsQuestion(example, { digits, isCard: true }));
  const directed = parts.map((part, at) =>
    outflows === "positive" && (charges[at] || parts.length === 1)
      ? { ...part, lines: part.lines.map((line) => ({ ...line, amount: -line.amount })) }
      : part,
  );
  const statements = joinParts(directed, notes);
  return { statements, ...notes.said(), layout: { columns: {}, outflows, ...cells.spelling } };
}
