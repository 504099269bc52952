import { columnName, type Value } from "../../values/cell";
import type { Work } from "../../values/progress";
import type { Place } from "../source";
import { isTelling, type Role, type Side } from "./headings";
import { type Layout, type Rows, textOf } from "./layout";

/** The textbook's "Rent A/c Dr." and "To Bank A/c". */
const SIDE_WORDS = /^to\s+(?=.*a\/c$)|(a\/c)[\s.]+dr\.?$/i;

const NO_CODE = /^([^\p{L}\d]*|n\/a)$/iu;

export interface Table {
  readonly name: string;
  readonly rows: Rows;
  readonly layout: Layout;
  /** A heading for each column, where two rows make them up. */
  readonly headings?: readonly string[];
  /** What the columns that are read stand under, such as "Dec 2025", where the table has other such columns. */
  readonly figures?: string;
  /** Its rows were split from lines of text, where a stray separator shifts the columns. */
  readonly isText?: boolean;
  /** The empty column beyond which another table was cut off. */
  readonly gap?: number;
  readonly isHidden?: boolean;
  /** Its lines were listed under their accounts, so any row without an account sums those up. */
  readonly isLedger?: boolean;
  /** Where the first cell stands on its sheet. No column when the rows were rearranged for reading. */
  readonly origin: { readonly row: number; readonly column?: number };
}

export function headingsOf({ rows, layout, headings }: Table): readonly Value[] {
  return headings ?? rows[layout.headerRow] ?? [];
}

/** The sheet's name and everything above its headings, the nearest last. */
export function titlesOf({ name, rows, layout }: Table): Value[] {
  return [name, ...rows.slice(0, Math.max(layout.headerRow, 0)).flat()].filter((title) => title !== "");
}

export function letterOf({ origin }: Table, column: number): string {
  return columnName((origin.column ?? 0) + column);
}

export function headerPlaceOf({ name, origin, layout }: Table): Place {
  return { sheet: name, row: origin.row + Math.max(layout.headerRow, 0) };
}

/** An account as "code · name", when the source gives the two apart. */
export function spellAccount(code: string, name: string): string {
  if (NO_CODE.test(code) || name === "") return name || code;
  if (code === name || code.includes(":")) return code;
  const leaf = name.lastIndexOf(":") + 1;
  return name.startsWith(`${code} `, leaf) ? name : `${name.slice(0, leaf)}${code} · ${name.slice(leaf)}`;
}

/** A row under the headings, whose cells are found by their role. */
export class Row {
  constructor(
    readonly table: Table,
    readonly index: number,
    readonly cells: readonly Value[],
  ) {}

  has(role: Role): boolean {
    return this.table.layout.roles.includes(role);
  }

  column(role: Role): number {
    return this.table.layout.roles.indexOf(role);
  }

  value(role: Role): Value {
    return this.cells[this.column(role)] ?? "";
  }

  text(role: Role): string {
    return textOf(this.value(role));
  }

  /** The next cell, when it has no heading: people indent credits into it, or put the day beside the month. */
  beside(role: Role): string {
    const next = this.column(role) + 1;
    const isFree = next > 0 && !this.table.layout.roles[next] && textOf(headingsOf(this.table)[next]) === "";
    return isFree ? textOf(this.cells[next]) : "";
  }

  texts(): string[] {
    return this.cells.map(textOf).filter(Boolean);
  }

  /** The texts that may say what kind of row it is. Whatever stands right of the columns that are read is a note. */
  labels(): string[] {
    const end = this.table.layout.roles.findLastIndex(isTelling) + 1;
    return this.cells.slice(0, end).map(textOf).filter(Boolean);
  }

  account(): string {
    const name = (this.text("account") || this.beside("account")).replace(SIDE_WORDS, "$1");
    const below = this.text("subaccount");
    return spellAccount(
      this.text("code"),
      name && below && below !== name ? `${name}:${below}` : name || below,
    );
  }

  /** Whether the table has an account for each side of a row. */
  get hasTwoAccounts(): boolean {
    return (
      (this.has("debitAccount") || this.has("debitCode")) &&
      (this.has("creditAccount") || this.has("creditCode"))
    );
  }

  /** The account debited or credited, where a row names both. */
  accountOn(side: Side): string {
    return spellAccount(this.text(`${side}Code`), this.text(`${side}Account`).replace(SIDE_WORDS, "$1"));
  }

  place(column = -1): Place {
    const { name, origin } = this.table;
    const place = { sheet: name, row: origin.row + this.index };
    return column < 0 || origin.column === undefined ? place : { ...place, column: origin.column + column };
  }
}

/** The rows under the headings. Headings repeated on each printed page are passed over. */
export function* bodyOf(table: Table): Generator<Row> {
  const { rows, layout } = table;
  const headerRows = rows
    .slice(Math.max(layout.headerRow - 1, 0), layout.headerRow + 1)
    .map((cells) => cells.map(textOf))
    .filter((texts) => texts.filter(Boolean).length > 1);
  for (let index = layout.headerRow + 1; index < rows.length; index++) {
    const cells = rows[index] ?? [];
    const isHeader = headerRows.some((texts) => texts.every((text, at) => text === textOf(cells[at])));
    if (!isHeader) yield new Row(table, index, cells);
  }
}

/** Every value in the columns with one of the roles. */
export function valuesIn(tables: readonly Table[], roles: readonly Role[]): Value[] {
  return tables.flatMap(({ rows, layout }) => {
    const body = rows.slice(layout.headerRow + 1);
    return layout.roles.flatMap((role, at) =>
      role && roles.includes(role) ? body.map((row) => row[at] ?? "") : [],
    );
  });
}

export function* progressAt({ table, index }: Row): Work<void> {
  if (index % 500 === 0) yield { label: `Reading ${table.name}`, done: index, total: table.rows.length };
}
