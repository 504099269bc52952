import { scale } from "../../kernel/rounding";
import { makeCommand } from "../../subjects/make-command";
import { toDecimal } from "../../values/money";
import { CHECK, DEBIT_CARD, STONEWORK } from "./parties";
import { CHECKING, inSeason, MONTHS, on, pair, post, roughly, type Dated } from "./year";

const PROCESSOR = "Example Card Processing";

function plantSales(month: number): Dated {
  const sold = roughly(inSeason(2_600_00n, month), month);
  const fee = scale(sold, 29n, 1_000n);
  const amounts = { net: toDecimal(sold - fee, 2), fees: toDecimal(fee, 2), gross: toDecimal(sold, 2) };
  const accounts = { depositTo: CHECKING, revenueAccount: "4020", feeAccount: "6030" };
  const day = on(month, 27);
  return {
    day,
    command: makeCommand({ do: "recordPayout", date: day, party: PROCESSOR, ...amounts, ...accounts }),
  };
}

function costs(month: number): Dated[] {
  if (month < 4 || month > 10) return [];
  const labor = roughly(inSeason(2_200_00n, month), month);
  const dealing = { party: STONEWORK, method: month === 8 ? DEBIT_CARD : CHECK };
  return [post(on(month, 20), `${STONEWORK}, paths and walls`, pair("5020", CHECKING, labor), dealing)];
}

export function sales(): Dated[] {
  const processor = {
    day: on(1, 2),
    command: makeCommand({ do: "addParty", name: PROCESSOR, roles: ["platform"] }),
  };
  return [processor, ...MONTHS.flatMap((month) => [plantSales(month), ...costs(month)])];
}
