import type { BankColumns } from "../../../subjects/bank/rules/model";
import type { Value } from "../../../values/cell";
import { looksLikeAmount } from "../../table/guess/contents";
import type { Stated } from "../ties";
import { looksLikeBankDate, type Grid, type GridRow } from "./grid";

/** A balance or a total that a row states, as it is written. */
export interface Summary {
  /** A subtotal is of rows that can't be told. */
  readonly kind: keyof Stated | "subtotal";
  readonly value: Value;
  readonly row: GridRow;
}

const AS_OF = String.raw`( (as of|as at|on|am|au|vom) .*| ?\(.*\))?:?$`;
const LABELS = (
  [
    [
      "opening",
      "(beginning|opening|starting|previous) balance|balance (brought forward|b/f|forward|at start of period)|anfangssaldo|alter kontostand|saldo (anterior|inicial|iniziale)|solde initial|beginsaldo",
    ],
    [
      "closing",
      "(ending|closing|new) balance|balance (carried forward|c/f|at end of period)|endsaldo|neuer kontostand|saldo finale?|s a l d o|solde final|eindsaldo",
    ],
    ["moneyIn", "total (credits|deposits|money in|paid in)"],
    ["moneyOut", "total (debits|withdrawals|money out|paid out)"],
  ] as const
).map(([kind, words]) => ({ kind, label: new RegExp(`^(${words})${AS_OF}`, "i") }));
const TOTAL = /^(grand |sub-?|transactions? )?totals?\b|^(summe|gesamt)\b/i;
const ACCOUNT_LABEL =
  /^(?:account|konto|iban)(?: (?:name|number|no\.?|#|details for))?\s*[:|]+[\s|]*([^|]+)/i;

export function kindOfLabel(text: string): keyof Stated | undefined {
  return LABELS.find(({ label }) => label.test(text))?.kind;
}

/** The account that a row such as "Account: Savings" names for the rows under it. */
export function accountOfTitle(row: GridRow): string | undefined {
  return ACCOUNT_LABEL.exec(row.texts().join("|"))?.[1]?.trim();
}

/** A row with a date, or with a word such as "Pending" for one, is a line of a payee such as Total Wine. */
function isTotal(row: GridRow, { date }: BankColumns): boolean {
  if (row.text(date) !== "") return TOTAL.test(row.text(date));
  return row.texts().some((text) => TOTAL.test(text)) && !row.texts().some(looksLikeBankDate);
}

/** What a row that is no line says of the lines. Undefined when it is no balance or total at all. */
export function summariesIn(row: GridRow, grid: Grid, columns: BankColumns): Summary[] | undefined {
  const isInBody = row.index > grid.headerRow;
  const under = (kind: Summary["kind"], heading: string | undefined): Summary[] =>
    isInBody && row.value(heading) !== "" ? [{ kind, value: row.value(heading), row }] : [];
  const texts = row.texts();
  const kind = texts.map(kindOfLabel).find(Boolean);
  if (kind) {
    const isBalance = kind === "opening" || kind === "closing";
    const [own] = isBalance ? under(kind, columns.balance) : [];
    const value =
      own?.value ??
      row.cells.findLast(
        (cell) => looksLikeAmount(cell) && !(typeof cell === "string" && looksLikeBankDate(cell)),
      );
    return value === undefined ? [] : [{ kind, value, row }];
  }
  if (isTotal(row, columns)) {
    if (texts.some((text) => /^sub/i.test(text))) return [{ kind: "subtotal", value: "", row }];
    return [
      ...under("net", columns.amount),
      ...under("moneyIn", columns.moneyIn),
      ...under("moneyOut", columns.moneyOut),
    ];
  }
  // Venmo gives each balance a column, and a row of its own.
  const inColumns = [
    ...under("opening", grid.find("Beginning Balance")),
    ...under("closing", grid.find("Ending Balance")),
  ];
  const hasAmount = [columns.amount, columns.moneyIn, columns.moneyOut].some(
    (heading) => row.value(heading) !== "",
  );
  return inColumns.length > 0 && !hasAmount ? inColumns : undefined;
}
