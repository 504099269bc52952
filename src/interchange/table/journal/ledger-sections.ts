import { looksLikeAmount } from "../guess/contents";
import { AMOUNT_ROLES } from "../headings";
import { textOf } from "../layout";
import { type Row, spellAccount } from "../table";

const TOTAL_OF = /^total\s+(?:for\s+)?(.+?)(?:\s+with sub-?accounts)?$/i;

/** An account's heading in a ledger, with the lines below it. */
export interface Section {
  readonly name: string;
  readonly row: Row;
  /** Its first row is a heading, and not a line that names its own account. */
  readonly isHeaded: boolean;
  parent?: Section;
}

function nameIn(row: Row): string {
  const { roles } = row.table.layout;
  const labels = row.cells.filter((_, column) => !AMOUNT_ROLES.some((role) => role === roles[column]));
  const [first = "", second = ""] = labels.map(textOf).filter(Boolean);
  return looksLikeAmount(first) ? spellAccount(first, second) : first;
}

/** The section's account as a path. QuickBooks Desktop puts a parent's own lines under "Parent - Other". */
export function accountOfSection({ name, parent }: Section): string {
  if (!parent) return name;
  const above = accountOfSection(parent);
  return name === `${parent.name} - Other` ? above : `${above}:${name}`;
}

/** Follows a ledger's headings. Only a parent's total shows that the headings before it were its subaccounts. */
export class Sections {
  current: Section | undefined;
  private readonly topLevel: Section[] = [];

  /** The section that a row is in, which it starts if it heads one or names another account. */
  enter(row: Row, isHeading: boolean): Section | undefined {
    const name = isHeading && row.text("account") === "" ? nameIn(row) : row.account();
    if (!name || (name === this.current?.name && !isHeading)) return this.current;
    this.current = { name, row, isHeaded: isHeading };
    this.topLevel.push(this.current);
    return this.current;
  }

  takeTotal(label: string): void {
    const name = TOTAL_OF.exec(label)?.[1];
    const at = this.topLevel.findLastIndex((section) => section.isHeaded && section.name === name);
    if (at < 0) return;
    for (const child of this.topLevel.splice(at + 1)) child.parent = this.topLevel[at];
  }
}
