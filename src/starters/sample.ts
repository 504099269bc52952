import { makeCommand } from "../subjects/make-command";
import type { Command } from "../subjects/registry";
import { compareDays } from "../values/day";
import { starterChart } from "./charts";
import { banking } from "./sample/banking";
import { card } from "./sample/card";
import { checklist } from "./sample/checklist";
import { documents } from "./sample/documents";
import { equipment } from "./sample/equipment";
import { evidence } from "./sample/evidence";
import { members } from "./sample/members";
import { monthEnds } from "./sample/month-ends";
import { overheads } from "./sample/overheads";
import { parties } from "./sample/parties";
import { payroll } from "./sample/payroll";
import { periods } from "./sample/periods";
import { reconciliations } from "./sample/reconciliations";
import { sales } from "./sample/sales";
import { taxLines } from "./sample/tax-lines";

/** On any one day they come in this order, so set-up is first and a lock is last. */
const SUBJECTS = [
  parties,
  members,
  banking,
  equipment,
  documents,
  sales,
  overheads,
  card,
  payroll,
  monthEnds,
  evidence,
  periods,
];

/** The first year, 2025, of a garden design studio that doesn't exist. Every name and figure is made up. */
export function sampleCompany(): Command[] {
  const year = SUBJECTS.flatMap((subject) => subject()).sort((a, b) => compareDays(a.day, b.day));
  const commands = [
    makeCommand({ do: "create", name: "Sample Gardens LLC (fictional)", currency: "USD" }),
    ...starterChart("partnership"),
    ...year.map(({ command }) => command),
  ];
  return [...commands, ...taxLines(commands), ...reconciliations(commands), ...checklist(commands)];
}
