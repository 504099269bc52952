import type { Value } from "../../../values/cell";
import { isForOneColumn, type Role } from "../headings";
import { type Rows, textOf } from "../layout";
import { looksLikeAmount, looksLikeDate, most } from "./contents";
import type { Header } from "./header";

const SAMPLE_ROWS = 500;

/** A table's headings and first rows, with the role that each column has been given so far. */
export class Sample {
  readonly headings: readonly string[];
  readonly roles: (Role | undefined)[];
  readonly rows: Rows;

  /** `body` is every row under the headings. */
  constructor(
    header: Header,
    readonly body: Rows,
  ) {
    this.rows = body.slice(0, SAMPLE_ROWS);
    const width = Math.max(header.roles.length, ...this.rows.map((row) => row.length));
    this.headings = Array.from({ length: width }, (_, column) => header.headings[column] ?? "");
    this.roles = this.headings.map((_, column) => header.roles[column]);
  }

  has(...roles: Role[]): boolean {
    return roles.every((role) => this.roles.includes(role));
  }

  hasAny(...roles: Role[]): boolean {
    return roles.some((role) => this.roles.includes(role));
  }

  column(role: Role): number {
    return this.roles.indexOf(role);
  }

  heading(role: Role): string {
    return this.headings[this.column(role)] ?? "";
  }

  /** The columns that have no role. */
  free(): number[] {
    return this.roles.flatMap((role, column) => (role ? [] : column));
  }

  /** A column's filled cells. */
  values(column: number): Value[] {
    return this.rows.map((row) => row[column] ?? "").filter((value) => textOf(value) !== "");
  }

  texts(column: number): string[] {
    return this.values(column).map(textOf);
  }

  holdsAmounts(column: number): boolean {
    return most(this.values(column), looksLikeAmount);
  }

  holdsDates(column: number): boolean {
    return most(this.values(column), looksLikeDate);
  }

  holdsWords(column: number): boolean {
    return most(this.values(column), (value) => /\p{L}/u.test(String(value)) && !looksLikeAmount(value));
  }

  /** Gives a column a role, which the column that had it loses. */
  give(column: number | undefined, role: Role): void {
    if (column === undefined || column < 0) return;
    if (isForOneColumn(role)) this.drop(role);
    this.roles[column] = role;
  }

  drop(role: Role): void {
    if (this.has(role)) this.roles[this.column(role)] = undefined;
  }

  /** Gives the column with one role another, unless that one is taken. */
  recast(from: Role, to: Role): void {
    if (!this.has(to)) this.give(this.column(from), to);
  }
}
