import { sameIgnoringCase, shorten } from "../../values/text";
import type { Collector } from "./collector";
import { lastDayOfMonthIn } from "./dates";
import { roughAmount } from "./guess/contents";
import { AMOUNT_ROLES, pairsOfSides, partWords, PERIOD, type Role, yearsIn } from "./headings";
import { textOf } from "./layout";
import { bodyOf, headerPlaceOf, headingsOf, letterOf, type Table, titlesOf } from "./table";

/** A pair of columns for debits and credits, or one column of balances. */
interface FigureSet {
  readonly label: string;
  readonly columns: readonly (readonly [number, Role])[];
}

const SIDE_WORD = /\b(debits?|credits?|dr|cr)\b\.?|\(\s*\)/gi;
const FINAL = /\b(closing|ending|end|final|c\/f|per audit|audited|adjusted|ytd|year to date)\b/i;
const COMPARATIVE = /\b(last|prior|py|budget|previous (year|period))\b/i;
const OF_MOVEMENTS = /\b(net change|movements?|activity) by\b/i;
const BALANCE = /\bbal(ance)?s?\b/i;

const saysFinal = (label: string): boolean => FINAL.test(label.replace(/un-adjusted/gi, "unadjusted"));

function setsIn(table: Table): FigureSet[] {
  const headings = headingsOf(table).map(textOf);
  const words = (column: number): string => partWords(headings[column] ?? "");
  const pairs = pairsOfSides(headings).map(({ debit, credit }): FigureSet => {
    const label = words(debit)
      .replace(SIDE_WORD, "")
      .replace(/^[\s(:-]+|[\s):-]+$/g, "");
    return {
      label,
      columns: [
        [debit, "debit"],
        [credit, "credit"],
      ],
    };
  });
  // A journal's balances are running ones, and no other way to read it.
  if (table.layout.shape === "journal") return pairs.filter(({ label }) => !BALANCE.test(label));
  const paired = pairs.flatMap(({ columns }) => columns.map(([column]) => column));
  const singles = headings.flatMap((_, column): FigureSet[] => {
    const label = words(column);
    const isNamed = BALANCE.test(label) || saysFinal(label) || (pairs.length === 0 && PERIOD.test(label));
    const isBalance = table.layout.roles[column] === "amount" || isNamed;
    return isBalance && !paired.includes(column) ? [{ label, columns: [[column, "amount"]] }] : [];
  });
  return [...pairs, ...singles];
}

/** Each row's figure in a set, without its sign, which one column may write in several ways. */
function figuresOf(table: Table, { columns }: FigureSet): string {
  const nets = [...bodyOf(table)].flatMap((row) => {
    if (row.account() === "" || /total/i.test(row.account())) return [];
    const [first = 0n, second = 0n] = columns.map(([column]) => roughAmount(row.cells[column]));
    return String(first - second).replace("-", "");
  });
  return nets.some((net) => net !== "0") ? nets.join() : "";
}

/** The column that is another plus the debits less the credits on every row, whatever its heading. */
function closingColumnOf(table: Table): FigureSet | undefined {
  const { roles, shape } = table.layout;
  if (shape !== "trialBalance" || !roles.includes("debit")) return undefined;
  const rows = [...bodyOf(table)].filter((row) => row.account() !== "" && !/total/i.test(row.account()));
  const moved = rows.map((row) => roughAmount(row.value("debit")) - roughAmount(row.value("credit")));
  const free = [...roles.keys()].filter((column) => !roles[column] || roles[column] === "balance");
  const columns = free.map((column) => rows.map(({ cells }) => roughAmount(cells[column])));
  const openings = columns.filter((figures) => figures.some((figure) => figure !== 0n));
  const follows = (figures: readonly bigint[]): boolean =>
    openings.some(
      (opening) =>
        opening !== figures &&
        figures.every((figure, at) => figure === (opening[at] ?? 0n) + (moved[at] ?? 0n)),
    );
  const column = free[columns.findIndex((figures) => openings.includes(figures) && follows(figures))];
  return column === undefined
    ? undefined
    : { label: textOf(headingsOf(table)[column]), columns: [[column, "amount"]] };
}

/** The sets that differ from one another, each with a label of its own. */
function differingSets(table: Table): FigureSet[] {
  const all = setsIn(table);
  if (all.length < 2) return [];
  const figures = all.map((set) => figuresOf(table, set));
  const isFinal = ({ label }: FigureSet): boolean => saysFinal(label);
  const kept = all.filter(
    (set, at) => figures[at] !== "" && (figures.indexOf(figures[at] ?? "") === at || isFinal(set)),
  );
  return kept.map((set) => {
    const isShared = set.label === "" || kept.some((other) => other !== set && other.label === set.label);
    const letters = set.columns.map(([column]) => letterOf(table, column));
    return isShared ? { ...set, label: letters.join(" and ") } : set;
  });
}

/** The closing balances, or the last of a run of months. */
function evidentSet(table: Table, sets: readonly FigureSet[]): FigureSet | undefined {
  if (sets.length === 1) return sets[0];
  if (table.layout.shape === "journal" || OF_MOVEMENTS.test(titlesOf(table).join(" "))) return undefined;
  const yearOf = ({ label }: FigureSet): number => Number(yearsIn(label)[0] ?? Infinity);
  const latest = Math.max(...sets.map(yearOf).filter(Number.isFinite));
  const current = sets.filter((set) => !COMPARATIVE.test(set.label) && yearOf(set) >= latest);
  const finals = current.filter(({ label }) => saysFinal(label));
  if (finals.length === 1 || current.length === 1) return finals[0] ?? current[0];
  const ends = sets.map(
    ({ label }) => lastDayOfMonthIn(/^\d{4}$/.test(label) ? `Dec ${label}` : label) ?? "",
  );
  return ends.includes("") ? undefined : sets[ends.indexOf(ends.toSorted().at(-1) ?? "")];
}

function withSet(table: Table, { label, columns }: FigureSet): Table {
  const isReplaced = (role: Role | undefined): boolean =>
    !!role && AMOUNT_ROLES.includes(role) && (role !== "balance" || table.layout.shape !== "journal");
  const roles = table.layout.roles.map((role) => (isReplaced(role) ? undefined : role));
  for (const [column, role] of columns) roles[column] = role;
  return { ...table, figures: label, layout: { ...table.layout, roles } };
}

/**
 * A trial balance may give each month, or the opening balances, the movements and the closing balances. This is
 * the table with the set that is meant, and it asks which when the headings don't show that.
 */
export function withOneFigureSet(
  table: Table,
  chosen: string | undefined,
  found: Collector,
): Table | undefined {
  const closing = chosen === undefined && closingColumnOf(table);
  if (closing) return withSet(table, closing);
  const sets = differingSets(table);
  if (sets.length === 0) return table;
  const set =
    chosen === undefined
      ? evidentSet(table, sets)
      : sets.find(({ label }) => sameIgnoringCase(label, chosen));
  if (set) return withSet(table, set);
  found.ask({
    choice: "figures",
    message: "This table has several sets of amounts. Which is to be read?",
    answers: sets.map(({ label, columns }) => ({
      value: label,
      label: columns.map(([column]) => shorten(textOf(headingsOf(table)[column]), 40)).join(" and "),
    })),
    place: headerPlaceOf(table),
  });
  return undefined;
}
