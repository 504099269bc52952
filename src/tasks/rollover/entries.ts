import type { Books } from "../../books/books";
import { accountsOf } from "../../books/chart/model";
import type { Line } from "../../books/entries/model";
import { netDebitOf } from "../../books/ledger/queries";
import { movedEntryOf } from "../../subjects/reclassification/rules/moves";
import { BROUGHT_FORWARD } from "../../books/rollover/model";
import { columns, sum } from "../../kernel/balance";
import { longDay, type Day } from "../../values/day";
import type { Fields } from "../../values/json";
import { toDecimal, type Money } from "../../values/money";
import type { PastRecord } from "./history";

/** The command that posts one old entry by itself, with the entries that it names under their new numbers. */
export function entryCommand({ command, entry }: PastRecord, numbers: ReadonlyMap<number, number>): Fields {
  if (!entry) return command;
  const named = [entry.reverses, movedEntryOf(entry)];
  const memo = entry.memo.replace(/(?<=\bentry )\d+/, (digits) =>
    named.includes(Number(digits))
      ? String(numbers.get(Number(digits)))
      : `${digits} of the earlier workbook`,
  );
  if (entry.reverses !== undefined) {
    return { do: "reverse", entry: numbers.get(entry.reverses), date: entry.date, memo };
  }
  const moved = movedEntryOf(entry);
  if (moved === undefined) return { ...command, do: "carryEntry" };
  const origin = entry.origin?.replace(String(moved), String(numbers.get(moved)));
  return { ...command, do: "carryEntry", memo, origin };
}

function linesLacking(old: Books, now: Books, code: string, to: Day): Line[] {
  const lacking = (project?: string): Money =>
    netDebitOf(old, code, { to, project }) - netDebitOf(now, code, { to, project });
  const parts = [...old.projects.keys()].map((project) => ({ project, amount: lacking(project) }));
  return [{ project: undefined, amount: lacking() - sum(parts.map(({ amount }) => amount)) }, ...parts]
    .filter(({ amount }) => amount !== 0n)
    .map(({ project, amount }) => ({ ...columns(code, amount), project }));
}

/** What the entries that stay behind add up to, by account and project. Undefined when that is nothing. */
export function openingCommand(old: Books, now: Books, through: Day): Fields | undefined {
  const { digits } = old.company;
  const lines = accountsOf(old.chart)
    .flatMap(({ code }) => linesLacking(old, now, code, through))
    .map(({ account, debit, credit, project }) =>
      debit > 0n
        ? { account, project, debit: toDecimal(debit, digits) }
        : { account, project, credit: toDecimal(credit, digits) },
    );
  if (lines.length === 0) return undefined;
  const memo = `Balances brought forward at ${longDay(through)}, less the entries that were carried whole`;
  return { do: "carryEntry", date: through, memo, lines, opening: true, origin: BROUGHT_FORWARD };
}
