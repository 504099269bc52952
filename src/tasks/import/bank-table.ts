import { isBankTable } from "../../interchange/bank/is-bank-table";
import type { Source } from "../../interchange/open-file";
import { sum } from "../../kernel/balance";
import { amountOf } from "../../interchange/movements";
import type { PlannedEntry } from "./entries";
import type { ImportPlan } from "./plan";

/** Whether the import has stopped because its source is a bank's table, which has only one side of each entry. */
export function isForBankFiles(source: Source, { commands, sheets, entries, digits }: ImportPlan): boolean {
  const isBalanced = ({ lines }: PlannedEntry): boolean =>
    lines.length > 1 && sum(lines.map((line) => amountOf(line, digits))) === 0n;
  if (commands || !("tables" in source) || entries.some(isBalanced)) return false;
  const shapes = sheets.map(({ shape }) => shape);
  return shapes.includes("bank") || (!shapes.includes("ledgerReport") && isBankTable(source.tables));
}
