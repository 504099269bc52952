import type { Value } from "../../values/cell";
import { groupsOf } from "../../values/lists";
import { countOf, shorten } from "../../values/text";
import type { Place } from "../source";
import { reportUnreadBalances } from "./lists/chart";
import type { Collector } from "./collector";
import { roughAmount } from "./guess/contents";
import type { Roles } from "./headings";
import { textOf } from "./layout";
import { NON_POSTING, NOT_A_POSTING } from "./lines";
import { spellAccount, type Table } from "./table";

const ROLES: Roles = [
  "entry",
  "date",
  "account",
  "amount",
  "memo",
  "ref",
  "name",
  "transactionType",
  "dimension",
];
const HEADINGS = ROLES.map((role) => (role === "dimension" ? "Class" : ""));
const READ_KINDS = ["HDR", "ACCNT", "TRNS", "SPL"];

interface IifRecord {
  readonly kind: string;
  readonly index: number;
  readonly place: Place;
  readonly field: (name: string) => Value;
}

/** The file's records. "!" rows name the columns of each kind, and END rows close a transaction or a group. */
function recordsOf(table: Table, found: Collector): IifRecord[] {
  const headings = new Map<string, string[]>();
  return table.rows.flatMap((cells, index) => {
    const kind = textOf(cells[0]).toUpperCase();
    const place = { sheet: table.name, row: table.origin.row + index };
    const names = headings.get(kind);
    if (kind.startsWith("!"))
      headings.set(
        kind.slice(1),
        cells.map((cell) => textOf(cell).toUpperCase()),
      );
    else if (names || kind.startsWith("END")) {
      return { kind, index, place, field: (name: string) => cells[names?.indexOf(name) ?? -1] ?? "" };
    } else if (cells.some((cell) => textOf(cell) !== "")) {
      const message = `No "!${shorten(kind, 20)}" row names this row's columns. Export the file again.`;
      found.report(
        kind === "" ? "warning" : "problem",
        kind === "" ? "This row names no kind of record, so it is left out." : message,
        place,
      );
    }
    return [];
  });
}

/** Declares the account list, and gives the spelling of an account's name with the numbers of all its levels. */
function readAccounts(records: readonly IifRecord[], found: Collector): (name: Value) => string {
  const accounts = records.filter(
    ({ kind, field }) => kind === "ACCNT" && textOf(field("ACCNTTYPE")) !== "NONPOSTING",
  );
  const listed = accounts.map(({ field }) => [textOf(field("NAME")), textOf(field("ACCNUM"))] as const);
  // A number that two accounts share, or that is another's name, would merge them.
  const shared = groupsOf(listed.flat(), String).flatMap(([text, again]) => (again ? text : []));
  const numbers = new Map(listed.filter(([, number]) => /^\S+$/.test(number) && !shared.includes(number)));
  const spell = (name: Value): string =>
    textOf(name)
      .split(":")
      .map((level, at, path) => spellAccount(numbers.get(path.slice(0, at + 1).join(":")) ?? "", level))
      .join(":");
  for (const { field, place } of accounts) {
    found.declare({ account: spell(field("NAME")), type: textOf(field("ACCNTTYPE")) || undefined, place });
  }
  const withBalance = accounts.find(({ field }) => roughAmount(field("OBAMOUNT")) !== 0n);
  if (withBalance) reportUnreadBalances("OBAMOUNT", withBalance.place, found);
  return spell;
}

function reportOtherLists(records: readonly IifRecord[], found: Collector): void {
  const others = records.filter(({ kind }) => !READ_KINDS.includes(kind) && !kind.startsWith("END"));
  const kinds = [...new Set(others.map(({ kind }) => shorten(kind, 20)))].slice(0, 20);
  if (others.length === 0) return;
  const message = `Left out, since they are neither accounts nor transactions: ${countOf(others.length, "row")} of ${kinds.join(", ")}.`;
  found.report("notice", message, others[0]?.place);
}

/** Rearranges an IIF file into a journal table with the same row numbers. Its accounts go to the collector. */
export function journalOfIif(table: Table, found: Collector): Table {
  const records = recordsOf(table, found);
  const spell = readAccounts(records, found);
  reportOtherLists(records, found);
  const rows = table.rows.map((): Value[] => []);
  let isPosting = true;
  for (const { kind, index, place, field } of records) {
    if (kind === "TRNS" || kind === "ENDTRNS") isPosting = !NON_POSTING.test(textOf(field("TRNSTYPE")));
    if (kind === "TRNS" && !isPosting) {
      found.report("notice", NOT_A_POSTING, place);
    }
    if (!isPosting || (kind !== "TRNS" && kind !== "SPL")) continue;
    const isFirst = kind === "TRNS";
    if (isFirst && textOf(field("DATE")) === "")
      found.report("problem", "This entry has no date. Give it one.", place);
    const [id, date, type] = ["TRNSID", "DATE", "TRNSTYPE"].map((name) => (isFirst ? field(name) : ""));
    const words = ["MEMO", "DOCNUM", "NAME"].map(field);
    rows[index] = [
      id ?? "",
      date ?? "",
      spell(field("ACCNT")),
      field("AMOUNT"),
      ...words,
      type ?? "",
      field("CLASS"),
    ];
  }
  const layout = { shape: "iif", headerRow: -1, roles: ROLES, grouping: "entry" } as const;
  return { name: table.name, rows, layout, headings: HEADINGS, origin: { row: table.origin.row } };
}
