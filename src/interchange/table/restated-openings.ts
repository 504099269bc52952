import { daysBetween } from "../../values/day";
import { groupsOf } from "../../values/lists";
import { movementsOf } from "../movements";
import type { SourceEntry } from "../source";
import { isOpeningLabel } from "./labels";
import type { Reading } from "./reading";

const OPENING_ENTRY = /^(to record )?(opening|beginning) (entry|balances?)\b/i;

function saysOpening({ memo, opening }: SourceEntry): boolean {
  return !opening && (isOpeningLabel(memo) || OPENING_ENTRY.test(memo));
}

/**
 * A sheet for each year may start with the balances that the sheets before it end on, and a journal with those of the
 * trial balance beside it. Such entries are left out, and those that only say so stop the import.
 */
export function dropRestatedOpenings({ found, typesOf }: Reading): void {
  const sheets = groupsOf(found.entries, ({ place }) => place.sheet);
  for (const own of sheets.length > 1 ? sheets : []) {
    const [first] = own;
    const earlier = found.entries.filter(
      ({ place, date }) => place.sheet !== first.place.sheet && date <= first.date,
    );
    const last = earlier.at(-1);
    const called = own.filter((entry) => entry.date === first.date && saysOpening(entry));
    const followsBalances = last?.isTrialBalance && !first.opening && daysBetween(last.date, first.date) <= 1;
    if (!last || (called.length === 0 && !followsBalances)) continue;

    const openings = called.length > 0 ? called : [first];
    const [reached, stated] = [movementsOf(earlier, found.digits), movementsOf(openings, found.digits)];
    // The year's profit may have gone to equity in between.
    const types = typesOf(openings.flatMap(({ lines }) => lines));
    const compared = [...stated].filter(
      ([account]) => called.length === 0 || types.get(account)?.type !== "equity",
    );
    if (compared.length > 0 && compared.every(([account, amount]) => reached.get(account) === amount)) {
      for (const entry of openings) {
        found.entries.splice(found.entries.indexOf(entry), 1);
        const message = `This entry repeats the balances that ${last.place.sheet} ends on, so it is left out.`;
        found.report("warning", message, entry.place);
      }
    } else if (called.length > 0) {
      const message = `These opening balances differ from those that ${last.place.sheet} ends on, and would be added to them. Import only one of the sheets, or mend the difference.`;
      found.report("problem", message, first.place, "sheets");
    }
  }
}
