import type { Books } from "../../books/books";
import { caution, type Caution } from "../../books/caution";
import { accountsOf, labelOf, type Account, type Chart } from "../../books/chart/model";
import { withoutTins } from "../../books/input-checks/no-tin";
import { refusal, type Refusal } from "../../books/refusal";
import { makeCommand } from "../../subjects/make-command";
import type { Command, CommandNamed } from "../../subjects/registry";
import type { Value } from "../../values/cell";
import { cleanText } from "../../values/text";
import type { TypedAmount } from "../../values/typed-amount";
import { readTags } from "../typed-tags";
import { readKind, type DraftKind } from "./kind";
import { textOf, wordsOf, type DraftRow, type DraftRows } from "./read";

/** Finds the accounts that a cell may mean: by code, as the drop-down has it, or by name. */
export type AccountFinder = (typed: Value) => readonly Account[];

export function accountFinder(chart: Chart): AccountFinder {
  const spellings = new Map<Value, Set<Account>>();
  for (const account of accountsOf(chart)) {
    const words = [account.code, labelOf(account), account.name].map((text) => text.toLowerCase());
    // Excel turns a typed 0090 into the number 90.
    const number = /^\d+(\.\d+)?$/.test(account.code) ? [Number(account.code)] : [];
    for (const spelling of [...words, ...number]) {
      spellings.set(spelling, (spellings.get(spelling) ?? new Set()).add(account));
    }
  }
  return (typed) => {
    const exact = typeof typed === "string" ? chart.get(typed.trim()) : undefined;
    if (exact) return [exact];
    return [...(spellings.get(typeof typed === "number" ? typed : textOf(typed).toLowerCase()) ?? [])];
  };
}

/** A `post` command, and whatever stopped a cell from being read into it. */
export interface DraftCommand {
  readonly command: CommandNamed<"post">;
  readonly kind: DraftKind;
  readonly unread: readonly Refusal[];
  /** Cells that look meant as tags, and that the command doesn't have. */
  readonly strays: readonly Caution[];
}

/** A formula often leaves 0 on the side that isn't used. */
function decimalOf(amount: TypedAmount): string | undefined {
  return amount.kind === "amount" && amount.decimal !== "0" ? amount.decimal : undefined;
}

function unreadCells(row: DraftRow, index: number, matches: readonly Account[]): Refusal[] {
  const unread = (["debit", "credit"] as const).flatMap((side) => {
    const amount = row[side];
    return "message" in amount ? [refusal("bad-field", amount.message, `lines.${index}.${side}`)] : [];
  });
  if (matches.length < 2) return unread;
  const message = `“${textOf(row.values.account)}” could be ${matches.slice(0, 3).map(labelOf).join(" or ")}. Choose one from the list.`;
  return [refusal("unknown-account", message, `lines.${index}.account`), ...unread];
}

function mixedCells(rows: DraftRows, field: "party" | "method", many: string): Refusal[] {
  const names = new Set(rows.map(({ values }) => wordsOf(values[field])).filter(Boolean));
  if (names.size < 2) return [];
  return [
    refusal("bad-field", `This entry's lines name different ${many}. Keep one, or split the entry.`, field),
  ];
}

export function commandOf(books: Books, rows: DraftRows, findAccounts: AccountFinder): DraftCommand {
  const [{ day }] = rows;
  const unread =
    "message" in day ? [refusal("bad-date", `${day.message} Write it like 2026-01-31.`, "date")] : [];
  const firstOf = (field: "memo" | "ref" | "key" | "party" | "method"): string =>
    String(rows.find((row) => textOf(row.values[field]) !== "")?.values[field] ?? "");
  const memo = firstOf("memo");
  const strays = new Map<number, Caution>();
  const lines = rows.map((row, index) => {
    const matches = findAccounts(row.values.account);
    unread.push(...unreadCells(row, index, matches));
    const tags = readTags(books, row.others);
    const at = (column: number): string => `lines.${index}.dimensions.${column}`;
    unread.push(
      ...tags.faults.map(({ column, message }) => refusal("unknown-dimension", message, at(column))),
    );
    for (const { column, message } of tags.strays) {
      if (!strays.has(column)) strays.set(column, caution("not-posted", message, at(column)));
    }
    const ownMemo = wordsOf(row.values.memo) === wordsOf(memo) ? "" : row.values.memo;
    return {
      account: matches[0]?.code ?? textOf(row.values.account),
      debit: decimalOf(row.debit),
      credit: decimalOf(row.credit),
      memo: [ownMemo, row.values.lineMemo].filter((text) => text !== "").join("; "),
      project: textOf(row.values.project),
      dimensions: tags.dimensions,
    };
  });
  unread.push(...mixedCells(rows, "party", "parties"), ...mixedCells(rows, "method", "payment methods"));
  const dealing = { party: firstOf("party") || undefined, method: firstOf("method") || undefined };
  const kind = readKind(rows.map(({ values }) => textOf(values.kind)));
  unread.push(...kind.unread);
  const date = day.kind === "day" ? day.day : "";
  return {
    command: makeCommand({
      do: "post",
      date,
      memo,
      ref: firstOf("ref"),
      ...dealing,
      adjusting: kind.adjusting,
      opening: kind.opening,
      corrects: kind.corrects,
      lines,
      // As the books record it, since a posted entry is found again by its key.
      key: cleanText(firstOf("key")).trim() || undefined,
    }),
    kind,
    unread: unread.map(withoutTins),
    strays: [...strays.values()],
  };
}

/** The command that posts a draft. A reversal takes its lines from the entry that it undoes. */
export function postingOf({ command, kind }: Pick<DraftCommand, "command" | "kind">): Command {
  if (kind.reverses === undefined) return command;
  const { date, memo, key } = command;
  return makeCommand({ do: "reverse", entry: kind.reverses, date, memo: memo || undefined, key });
}
