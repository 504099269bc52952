import { makeCommand } from "../../subjects/make-command";
import type { CommandNamed } from "../../subjects/registry";
import { toDecimal, type Money } from "../../values/money";
import { monthOf } from "../../values/month";
import { inSeason, MONTHS, on, type Dated } from "./year";

type Lines = CommandNamed<"setBudget">["lines"];

const NAME = "Budget 2025";

/** By account, for a month that is as busy as usual. */
const SEASONAL = {
  4010: 14_500_00n,
  4020: 3_000_00n,
  5010: 3_300_00n,
  6010: 300_00n,
  6030: 100_00n,
  6170: 250_00n,
};

/** By account, for every month. */
const STEADY = {
  6040: 500_00n,
  6050: 300_00n,
  6060: 200_00n,
  6080: 75_00n,
  6090: 100_00n,
  6100: 1_800_00n,
  6110: 50_00n,
  6120: 130_00n,
  6130: 185_00n,
  6160: 220_00n,
  8010: 120_00n,
};

/** By account, for each month of the growing season. */
const CREW = { 5020: 2_600_00n, 7010: 800_00n, 7020: 90_00n };

const monthsBetween = (first: number, last: number): number[] => MONTHS.slice(first - 1, last);

function linesOf(
  usual: Readonly<Record<string, Money>>,
  months: readonly number[],
  inMonth: (amount: Money, month: number) => Money = (amount) => amount,
): Lines {
  return Object.entries(usual).flatMap(([account, amount]) =>
    months.map((month) => ({
      account,
      month: monthOf(on(month, 1)),
      amount: toDecimal(inMonth(amount, month), 2),
    })),
  );
}

/** The plan that the bank was given, and its revision after a strong spring. */
export function budget(): Dated[] {
  const lines = [
    ...linesOf(SEASONAL, MONTHS, inSeason),
    ...linesOf(STEADY, MONTHS),
    ...linesOf(CREW, monthsBetween(4, 10)),
  ];
  const revised = linesOf({ 4010: 15_500_00n, 5010: 3_500_00n }, monthsBetween(7, 12), inSeason);
  return [
    {
      day: on(1, 10),
      command: makeCommand({ do: "setBudget", name: NAME, lines, note: "As given to the bank" }),
    },
    {
      day: on(6, 27),
      command: makeCommand({
        do: "setBudget",
        name: NAME,
        lines: revised,
        note: "Raised after a strong spring",
      }),
    },
  ];
}
