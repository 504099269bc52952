import { digitsOf } from "../../../values/currency";
import { isDay, type Day } from "../../../values/day";
import { isDecimal, toMoney, type Money } from "../../../values/money";
import { shorten } from "../../../values/text";
import { UnreadableFile } from "../../../values/unreadable";
import type { Place } from "../../source";
import { accountNumbered, joinTexts } from "../fields";
import { Notes, quoted } from "../notes";
import { joinParts, type Part, type PartLine } from "../parts";
import { checkLineCount, checkNumberOf, type BankOptions, type BankReading } from "../statement";
import { compareBalances, compareTotals, type Figure } from "../ties";
import { elementsAt, parseXml, textAt, type XmlElement } from "./xml";

/** The messages camt.053, camt.052 and camt.054, and their statements. Their first versions end in V01. */
const MESSAGE = /^BkToCstmr/;
const STATEMENT = /^(Stmt|Rpt|Ntfctn)$/;
const SIGNS = new Map([
  ["CRDT", 1n],
  ["DBIT", -1n],
]);

function currencyOf(holder: XmlElement): string {
  return elementsAt(holder, "Amt")[0]?.attributes.Ccy?.toUpperCase() ?? "";
}

/** The bank's own day, whatever time and zone follow it. */
function dayAt(element: XmlElement, ...paths: string[]): Day | undefined {
  const day = textAt(element, ...paths.map((path) => `${path}/*`)).slice(0, 10);
  return isDay(day) ? day : undefined;
}

/** A reversal's indicator already gives the way that the money moved this time. */
function amountOf(holder: XmlElement, digits: number): Money | undefined {
  const [written, sign] = [textAt(holder, "Amt"), SIGNS.get(textAt(holder, "CdtDbtInd"))];
  const size = isDecimal(written) && !written.startsWith("-") ? toMoney(written, digits) : undefined;
  return sign === undefined || size === undefined ? undefined : sign * size;
}

/** A batch is one line, as it is on the statement. */
function descriptionOf(entry: XmlElement): string {
  const isReversal = /^(true|1)$/.test(textAt(entry, "RvslInd"));
  const sides = (textAt(entry, "CdtDbtInd") === "CRDT") === isReversal ? ["Cdtr", "Dbtr"] : ["Dbtr", "Cdtr"];
  const names = sides
    .slice(0, isReversal ? 2 : 1)
    .flatMap((side) => [`RltdPties/${side}/Nm`, `RltdPties/${side}/Pty/Nm`, `RltdPties/Ultmt${side}/Nm`]);
  const details = elementsAt(entry, "NtryDtls/TxDtls");
  const parties = [...new Set(details.map((detail) => textAt(detail, ...names)))].filter(Boolean).join(", ");
  const count = Number(textAt(entry, "NtryDtls/Btch/NbOfTxs")) || details.length;
  const purpose =
    count > 1
      ? `(batch of ${count})`
      : textAt(details[0], "RmtInf/Ustrd", "RmtInf/Strd/CdtrRefInf/Ref", "AddtlTxInf");
  const said = joinTexts(shorten(parties, 200), purpose);
  const description =
    parties === ""
      ? joinTexts(textAt(entry, "AddtlNtryInf"), said) || textAt(entry, "BkTxCd/Prtry/Cd")
      : said;
  return isReversal ? `Reversal ${description}`.trim() : description;
}

class StatementReader {
  readonly notes = new Notes();

  constructor(
    private readonly name: string,
    private readonly digits: number,
  ) {}

  /** One for each currency of its entries. */
  parts(statement: XmlElement): Part[] {
    const [balance] = elementsAt(statement, "Bal");
    const usual = textAt(statement, "Acct/Ccy").toUpperCase() || (balance ? currencyOf(balance) : "");
    const entries = elementsAt(statement, "Ntry");
    const currencies = new Set(
      entries.length === 0 ? [usual] : entries.map((entry) => currencyOf(entry) || usual),
    );
    return [...currencies].map((currency) => {
      const own = entries.filter((entry) => (currencyOf(entry) || usual) === currency);
      return this.part(statement, currency, own);
    });
  }

  private part(statement: XmlElement, currency: string, entries: readonly XmlElement[]): Part {
    const digits = digitsOf(currency, this.digits);
    const number = textAt(statement, "Acct/Id/IBAN", "Acct/Id/Othr/Id", "Acct/Id/*");
    const read = entries.flatMap((entry) => this.line(entry, digits));
    const lines = this.notes.withoutZeros(read);
    const balances = (...codes: string[]): (Figure & { date?: Day })[] =>
      elementsAt(statement, "Bal").flatMap((balance) => {
        const amount = amountOf(balance, digits);
        const isWanted =
          codes.includes(textAt(balance, "Tp/CdOrPrtry/Cd", "Tp/Cd")) && currencyOf(balance) === currency;
        return isWanted && amount !== undefined
          ? { amount, date: dayAt(balance, "Dt"), place: this.placeOf(balance) }
          : [];
      });
    const [opening, closing] = [balances("OPBD", "PRCD")[0], balances("CLBD").at(-1)];
    const amounts = lines.map(({ amount }) => amount);
    // The bank's totals are of all its entries, the pending ones and those in other currencies too.
    const isAll = read.length === elementsAt(statement, "Ntry").length;
    const totals = {
      moneyIn: this.total(statement, "TtlCdtNtries", digits),
      moneyOut: this.total(statement, "TtlDbtNtries", digits),
    };
    return {
      key: `${number}|${currency}`,
      format: "camt",
      ...accountNumbered(number),
      currency: currency || undefined,
      digits,
      lines,
      opening,
      closing: closing?.date ? { date: closing.date, netDebit: closing.amount } : undefined,
      comparisons: [
        ...compareBalances(amounts, { opening, closing }),
        ...compareTotals(amounts, isAll ? totals : {}),
      ],
    };
  }

  private total(statement: XmlElement, name: string, digits: number): Figure | undefined {
    const [element] = elementsAt(statement, `TxsSummry/${name}`);
    const written = textAt(element, "Sum");
    const amount = isDecimal(written) ? toMoney(written, digits) : undefined;
    return element && amount !== undefined ? { amount, place: this.placeOf(element) } : undefined;
  }

  private line(entry: XmlElement, digits: number): PartLine[] {
    const [description, place] = [descriptionOf(entry), this.placeOf(entry)];
    const status = textAt(entry, "Sts/*", "Sts");
    if (["PDNG", "INFO", "FUTR"].includes(status)) {
      this.notes.leaveOut({ description, place }, "the bank hasn't booked it");
      return [];
    }
    const [date, amount] = [dayAt(entry, "BookgDt", "ValDt"), amountOf(entry, digits)];
    if (!date || amount === undefined) {
      const written = shorten(`${textAt(entry, "Amt")} ${textAt(entry, "CdtDbtInd")}`.trim(), 30);
      const fault = date
        ? `has the amount “${written}”, which can't be read`
        : "has no date that can be read";
      this.notes.report("problem", `${quoted(description)} ${fault}. Download the file again.`, place);
      return [];
    }
    const check = checkNumberOf(textAt(entry, "NtryDtls/TxDtls/Refs/ChqNb"), description);
    return [
      {
        date,
        amount,
        description,
        check,
        place,
        id: textAt(entry, "AcctSvcrRef", "NtryDtls/TxDtls/Refs/AcctSvcrRef"),
      },
    ];
  }

  private placeOf({ row }: XmlElement): Place {
    return { sheet: this.name, row };
  }
}

/** Reads an ISO 20022 statement, report or notification, of any version. It throws only `UnreadableFile`. */
export function readCamt(name: string, text: string, { digits }: BankOptions): BankReading {
  const root = parseXml(name, text);
  // The document may stand alone, or in an envelope.
  const found = ["*/*", "*/*/*", "*/*/*/*"]
    .flatMap((path) => elementsAt(root, path))
    .flatMap((message) => (MESSAGE.test(message.name) ? message.children : []))
    .filter((child) => STATEMENT.test(child.name));
  if (found.length === 0)
    throw new UnreadableFile(`${name} holds no statement. Download it from the bank again.`);
  checkLineCount(found.flatMap((statement) => elementsAt(statement, "Ntry")).length);
  const reader = new StatementReader(name, digits);
  const statements = joinParts(
    found.flatMap((statement) => reader.parts(statement)),
    reader.notes,
  );
  return { statements, ...reader.notes.said() };
}
