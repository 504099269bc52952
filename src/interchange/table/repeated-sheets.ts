import { magnitude } from "../../kernel/amounts";
import { groupsOf } from "../../values/lists";
import type { SourceEntry } from "../source";
import type { Collector } from "./collector";
import { looksLikeDate, roughAmount } from "./guess/contents";
import { bodyOf, headerPlaceOf, type Table } from "./table";

const POSTED = ["debit", "credit", "amount", "moneyIn", "moneyOut"] as const;

const COPY = /\(\d\)$|\b(copy|backup)\b/i;
const HAS_YEAR = /\d{4}|\d\D+\d+\D+\d|\d\W\p{L}+\W\d/u;
const [SEVERAL_FIGURES, MANY_FIGURES] = [5, 10];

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

/** With the dates as they are written, which needs no question answered. */
function writtenFigures(table: Table): Figures {
  const keys = new Set<string>();
  let date = "";
  for (const row of bodyOf(table)) {
    const value = row.value("date");
    if (row.text("date") !== "")
      date = looksLikeDate(value) && HAS_YEAR.test(String(value)) ? row.text("date") : "";
    const isTotal = row.text("date") === "" && row.account() === "";
    if (date === "" || isTotal) continue;
    const amounts = POSTED.map((role) => magnitude(roughAmount(row.value(role))));
    for (const amount of amounts) if (amount !== 0n) keys.add(`${date} ${amount}`);
  }
  return { table, keys: [...keys] };
}

/** Two tenants may pay one rent on one day, so it takes more than the same figures to make a copy. */
function isCopy({ table, other, keys, shared }: Overlap): boolean {
  if (shared < keys.length) return false;
  const isDrawn = isDerived(table) !== isDerived(other);
  return COPY.test(table.name) || (isDrawn && (table.layout.grouping === "date" || shared >= MANY_FIGURES));
}

/** Leaves out a copy of another sheet, and a ledger or a cashbook that is drawn from a journal. */
export function withoutCopies(
  tables: readonly Table[],
  isWanted: (table: Table) => boolean,
  found: Collector,
): Table[] {
  const dated = tables.filter(({ layout }) => layout.shape === "journal" || layout.shape === "cashbook");
  const overlaps = dated.length < 2 ? [] : overlapsOf(dated.map(writtenFigures));
  const copies = overlaps.filter((overlap) => isCopy(overlap) && !isWanted(overlap.table));
  for (const { table, other } of copies) {
    const message = `This sheet is left out: each of its dates and amounts is also on ${other.name}.`;
    found.report("warning", message, headerPlaceOf(table));
  }
  return tables.filter((table) => !copies.some((copy) => copy.table === table));
}

/** A sheet whose entries often repeat another's can be neither added nor left out without the user. */
export function reportOverlaps(
  tables: readonly Table[],
  isWanted: (table: Table) => boolean,
  found: Collector,
): void {
  if (tables.length < 2) return;
  const sheets = groupsOf(found.entries, ({ place }) => place.sheet);
  const overlapsBy = (keysOf: (entry: SourceEntry) => string[]): Overlap[] =>
    overlapsOf(
      sheets.flatMap((entries) => {
        const table = tables.find(({ name }) => name === entries[0].place.sheet);
        return table ? { table, keys: [...new Set(entries.flatMap(keysOf))] } : [];
      }),
    ).filter(({ table, keys, shared }) => shared * 3 > keys.length && !isWanted(table));
  // Two tenants' rents differ in their words. Two sheets may also spell their accounts differently.
  const isOnlyCashbooks = tables.every(({ layout }) => layout.shape !== "journal");
  const wordsOf = ({ memo, name = "" }: SourceEntry): string => (isOnlyCashbooks ? memo + name : "");
  const same = overlapsBy((entry) => [
    [entry.date, wordsOf(entry), ...entry.lines.map(({ account, amount }) => account + amount).sort()].join(),
  ]);
  const alike = overlapsBy((entry) =>
    entry.lines.map(({ amount }) => [entry.date, wordsOf(entry), amount.replace("-", "")].join()),
  );
  const overlaps = [...same, ...alike.filter(({ shared }) => shared >= SEVERAL_FIGURES)];
  for (const [{ table, other }] of groupsOf(overlaps, (overlap) => overlap.table.name)) {
    const message = `Much of this sheet is also on ${other.name}, and would be posted twice. Choose which sheets to import.`;
    found.report("problem", message, headerPlaceOf(table), "sheets");
  }
}
