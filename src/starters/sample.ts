import { makeCommand } from "../subjects/make-command";
import type { Command } from "../subjects/registry";
import { addDays, compareDays, daysBetween, type Day } from "../values/day";
import { groupsOf } from "../values/lists";
import { starterChart } from "./charts";
import { banking } from "./sample/banking";
import { budget } from "./sample/budget";
import { card } from "./sample/card";
import { checklist } from "./sample/checklist";
import { withDepartments } from "./sample/departments";
import { documents } from "./sample/documents";
import { equipment } from "./sample/equipment";
import { evidence } from "./sample/evidence";
import { holds } from "./sample/holds";
import { members } from "./sample/members";
import { monthEnds } from "./sample/month-ends";
import { overheads } from "./sample/overheads";
import { pack } from "./sample/pack";
import { parties } from "./sample/parties";
import { payroll } from "./sample/payroll";
import { periods } from "./sample/periods";
import { reconciliations } from "./sample/reconciliations";
import { sales } from "./sample/sales";
import { taxLines } from "./sample/tax-lines";
import { givenOn, on, type Dated } from "./sample/year";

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
  budget,
  evidence,
  holds,
  periods,
];

/** These post nothing, and are worked out from the year's commands. */
const REVIEWS = [taxLines, reconciliations, checklist, pack];

const A_FRIDAY = on(1, 3);

const inOrderOfDays = (given: readonly Dated[]): Dated[] =>
  given.toSorted((a, b) => compareDays(a.day, b.day));

/** Every command, on the day on which it was given. */
function sampleYear(): Dated[] {
  const setUp = [
    makeCommand({ do: "create", name: "Sample Gardens LLC (fictional)", currency: "USD" }),
    ...starterChart("partnership"),
  ];
  const year = [
    ...givenOn(on(1, 1), setUp),
    ...inOrderOfDays(withDepartments(SUBJECTS.flatMap((subject) => subject()))),
  ];
  const commands = year.map(({ command }) => command);
  return inOrderOfDays([...year, ...REVIEWS.flatMap((review) => review(commands))]);
}

/** The first year, 2025, of a garden design studio that doesn't exist. Every name and figure is made up. */
export function sampleCompany(): Command[] {
  return sampleYear().map(({ command }) => command);
}

/** The same commands, by the Friday on which the bookkeeper came in to record them. */
export function samplePostings(): { day: Day; commands: Command[] }[] {
  const fridayFrom = (day: Day): Day => addDays(A_FRIDAY, Math.ceil(daysBetween(A_FRIDAY, day) / 7) * 7);
  return groupsOf(sampleYear(), ({ day }) => fridayFrom(day)).map((week) => ({
    day: fridayFrom(week[0].day),
    commands: week.map(({ command }) => command),
  }));
}
