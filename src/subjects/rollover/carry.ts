import { restatementsOf } from "../../reports/restatements/find";
import { finish } from "../../values/progress";
import { BY_ENTRY, CLOSE, LEFT, type Carrier, type Carry } from "../carry";
import { carryRestatement } from "./rules/restatements";

/** The new workbook lacks the entries from which to work out the figures before and after. */
function carryRestatements(carrier: Carrier): void {
  for (const { what, reason, stamp, periods } of finish(restatementsOf(carrier.old))) {
    const given = periods.map((period) => ({
      ...period,
      figures: period.figures.map((figure) => ({
        ...figure,
        before: String(figure.before),
        after: figure.after?.toString(),
      })),
    }));
    carrier.giveNew(carryRestatement.command({ what, why: reason, stamp, periods: given }));
  }
}

export const carry: Carry = {
  commands: {
    retire: LEFT,
    beginCarry: LEFT,
    carryFormat: LEFT,
    carryEntry: BY_ENTRY,
    carryClose: CLOSE,
    carryKeys: LEFT,
    carryRestatement: LEFT,
    finishCarry: LEFT,
  },
  finish: carryRestatements,
};
