import type { Day } from "../../../values/day";
import type { Money } from "../../../values/money";
import { wording } from "../../../books/wording";

export const recorded = wording(
  ({ date, net, gross }: { date: Day; net: Money; gross: Money }, spell) =>
    `Recorded a payout of ${spell.money(net)} on ${spell.day(date)}, from sales of ${spell.money(gross)}`,
);

export const payoutMemo = wording((party: string | undefined) =>
  party ? `Payout from ${party}` : "Platform payout",
);
