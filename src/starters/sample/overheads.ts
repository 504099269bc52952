import { makeCommand } from "../../subjects/make-command";
import { LANDLORD } from "./parties";
import {
  CHECKING,
  credit,
  MONTHS,
  nameOf,
  on,
  pair,
  post,
  roughly,
  type Dated,
  type GivenLine,
} from "./year";

const RENT = 1_650_00n;

function monthly(month: number): Dated[] {
  const isCold = month <= 3 || month >= 11;
  const power = roughly(isCold ? 290_00n : 150_00n, month);
  return [
    post(on(month, 3), `Studio rent for ${nameOf(month)}`, pair("6100", CHECKING, RENT), { party: LANDLORD }),
    post(on(month, 18), "Anytown Power and Water", pair("6160", CHECKING, power)),
  ];
}

function foreignPurchase(): Dated {
  const bulbs: GivenLine = {
    account: "5010",
    side: "debit",
    foreign: { amount: "1250.00", currency: "EUR", rate: "1.17" },
  };
  return post(on(9, 9), "Voorbeeld Bulbs, tulips from the Netherlands", [bulbs, credit(CHECKING, 1_462_50n)]);
}

function correctedMistake(): Dated[] {
  const [day, key, memo] = [on(7, 16), "sample-truck-repair", "Truck brakes and tires"];
  const reversal = makeCommand({
    do: "reverse",
    entry: key,
    date: day,
    memo: "Truck repair was posted to office supplies",
  });
  return [
    post(day, memo, pair("6090", CHECKING, 864_20n), { key }),
    { day, command: reversal },
    post(day, `${memo}, corrected`, pair("6110", CHECKING, 864_20n)),
  ];
}

export function overheads(): Dated[] {
  return [
    post(on(1, 3), "Security deposit on the studio", pair("1800", CHECKING, RENT)),
    post(on(1, 8), "State filing fee and business license", pair("6070", CHECKING, 425_00n)),
    post(on(1, 21), "Operating agreement, legal fees", pair("6060", CHECKING, 1_200_00n)),
    ...MONTHS.flatMap(monthly),
    foreignPurchase(),
    ...correctedMistake(),
    post(on(12, 31), "Year-end accounting fee, accrued", pair("6060", "2200", 1_400_00n), {
      adjusting: true,
    }),
  ];
}
