import { magnitude } from "../../kernel/amounts";
import { groupsOf } from "../../values/lists";
import type { SourceEntry } from "../source";
import type { Collector } from "./collector";
import { looksLikeDate, roughAmount } from "./guess/contents";
import { bodyOf, headerPlaceOf, type Table } from "./table";

const POSTED = ["debit", "credit", "amount", "moneyIn", "moneyOut"] as const;

/** A sheet with each of its dates and amounts. */
interface Figures {
  readonly table: Table;
  readonly keys: readonly string[];
}

/** How many of a sheet's figures are on fuller sheets, and the first of those. */
interface Overlap extends Figures {
  readonly shared: number;
  readonly other: Table;
}

/** A ledger or a cashbook is more often drawn from a journal than the other way round. */
function isDerived({ layout }: Table): boolean {
  return layout.shape !== "journal" || layout.grouping === "date";
}

function overlapsOf(sheets: readonly Figures[]): Overlap[] {
  const fullestFirst = sheets.toSorted(
    (a, b) => b.keys.length - a.keys.length || Number(isDerived(a.table)) - Number(isDerived(b.table)),
  );
  const owners = new Map<string, Table>();
  return fullestFirst.flatMap(({ table, keys }) => {
    const shared = keys.filter((key) => owners.has(key));
    const other = owners.get(shared[0] ?? "");
    for (const key of keys) if (!owners.has(key)) owners.set(key, table);
    return other ? { table, keys, shared: shared.length, other } : [];
  });
}

/** Two tenants may pay the same rent on one day, so between two cashbooks the words must be the same too. */
function isOnlyCashbooks(tables: readonly Table[]): boolean {
  return tables.every(({ layout }) => layout.shape === "cashbook");
}

/** With the dates as they are written, which needs no question answered. */
function writtenFigures(table: Table, withWords: boolean): Figures {
  const keys = new Set<string>();
  let date = "";
  for (const row of bodyOf(table)) {
    if (row.text("date") !== "") date = looksLikeDate(row.value("date")) ? row.text("date") : "";
    const isTotal = row.text("date") === "" && row.account() === "";
    if (date === "" || isTotal) continue;
    const words = withWords ? row.texts().join() : "";
    const amounts = POSTED.map((role) => magnitude(roughAmount(row.value(role))));
    for (const amount of amounts) if (amount !== 0n) keys.add(`${date} ${amount} ${words}`);
  }
  return { table, keys: [...keys] };
}

/** Leaves out a copy or a filtered view of a fuller sheet, and a ledger or a cashbook drawn from a journal. */
export function withoutCopies(
  tables: readonly Table[],
  isWanted: (table: Table) => boolean,
  found: Collector,
): Table[] {
  const dated = tables.filter(({ layout }) => layout.shape === "journal" || layout.shape === "cashbook");
  if (dated.length < 2) return [...tables];
  const wholly = (withWords: boolean): Overlap[] =>
    overlapsOf(dated.map((table) => writtenFigures(table, withWords))).filter(
      ({ table, keys, shared }) => shared === keys.length && !isWanted(table),
    );
  const drawn = wholly(false).filter(({ table, other }) => isDerived(table) !== isDerived(other));
  const copies = new Map([...drawn, ...wholly(true)].map(({ table, other }) => [table, other]));
  for (const [table, other] of copies) {
    const message = `This sheet is left out: each of its dates and amounts is also on ${other.name}.`;
    found.report("warning", message, headerPlaceOf(table));
  }
  return tables.filter((table) => !copies.has(table));
}

/** A sheet whose entries mostly repeat another's can be neither added nor left out without the user. */
export function reportOverlaps(
  tables: readonly Table[],
  isWanted: (table: Table) => boolean,
  found: Collector,
): void {
  if (tables.length < 2) return;
  const withWords = isOnlyCashbooks(tables.filter(({ layout }) => layout.shape !== "chart"));
  const keysOf = ({ date, memo, name = "", lines }: SourceEntry): string[] =>
    lines.map(({ amount }) => `${date} ${amount.replace("-", "")} ${withWords ? memo + name : ""}`);
  const sheets = groupsOf(found.entries, ({ place }) => place.sheet).flatMap((entries) => {
    const table = tables.find(({ name }) => name === entries[0].place.sheet);
    return table ? { table, keys: [...new Set(entries.flatMap(keysOf))] } : [];
  });
  for (const { table, keys, shared, other } of overlapsOf(sheets)) {
    if (shared * 3 <= keys.length || isWanted(table)) continue;
    const message = `${shared} of this sheet's ${keys.length} dates and amounts are also on ${other.name}, and would be posted twice. Choose which sheets to import.`;
    found.report("problem", message, headerPlaceOf(table), "sheets");
  }
}
