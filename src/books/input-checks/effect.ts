import type { Money } from "../../values/money";
import { caution, type CautionCheck } from "../caution";
import { labelOf } from "../chart/model";
import type { Entry } from "../entries/model";

/** What the entry does to each account, as text to compare, however its lines are ordered, split or described. */
export function effectOf({ lines }: Entry): string {
  const nets = new Map<string, Money>();
  for (const { account, debit, credit } of lines)
    nets.set(account, (nets.get(account) ?? 0n) + debit - credit);
  return [...nets]
    .map(([account, net]) => `${account}\t${net}`)
    .sort()
    .join("\n");
}

/** One account on both sides is of use only to move an amount between projects or parties. */
export const entryWithoutEffect: CautionCheck = ({ after, note, entries: [entry] }) => {
  if (note || !entry || entry.reverses !== undefined || entry.parties) return [];
  const [first] = entry.lines;
  const isInOnePlace = entry.lines.every(
    ({ account, project }) => account === first?.account && project === first.project,
  );
  const account = isInOnePlace && after.chart.get(first?.account ?? "");
  if (!account) return [];
  const message = `This entry debits and credits only ${labelOf(account)}, so it would change no balance. Choose another account for one side.`;
  return [caution("no-effect", message, "lines")];
};
