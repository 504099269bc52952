import { makeCommand } from "../../subjects/make-command";
import { toDecimal } from "../../values/money";
import { CHECKING, on, pair, post, type Dated } from "./year";

const EQUIPMENT = [
  {
    id: "plotter",
    name: "Plotter and workstations",
    account: "1510",
    month: 1,
    day: 6,
    cost: 5_400_00n,
    months: 36,
  },
  { id: "truck", name: "Pickup truck", account: "1520", month: 2, day: 24, cost: 28_800_00n, months: 60 },
  {
    id: "tiller",
    name: "Walk-behind tiller",
    account: "1510",
    month: 3,
    day: 12,
    cost: 1_800_00n,
    months: 36,
  },
];

function tillerSold(): Dated {
  const day = on(10, 15);
  const sale = {
    asset: "tiller",
    date: day,
    proceeds: "1350.00",
    proceedsAccount: CHECKING,
    gainLossAccount: "4920",
  };
  return { day, command: makeCommand({ do: "dispose", ...sale }) };
}

/** Each goes into service on the first of the month after it was bought. */
export function equipment(): Dated[] {
  const bought = EQUIPMENT.flatMap(({ id, name, account, month, day, cost, months }, index) => {
    const key = `sample-${id}-bought`;
    const command = makeCommand({
      do: "addAsset",
      id,
      name,
      cost: toDecimal(cost, 2),
      salvage: "0",
      months,
      inService: on(month + 1, 1),
      costAccount: account,
      accumulatedAccount: "1590",
      expenseAccount: "6040",
      acquiredBy: key,
      tag: `FA-000${index + 1}`,
      basis: { rule: "purchase" },
    });
    return [
      post(on(month, day), `${name}, bought`, pair(account, CHECKING, cost), { key }),
      { day: on(month, day), command },
    ];
  });
  return [...bought, tillerSold()];
}
