import { makeCommand } from "../../subjects/make-command";
import { on, type Dated } from "./year";

/** Receipts are asked for from December, so that the month left to close has some to find. */
export function evidence(): Dated[] {
  const costsOfSales = ["5010", "5020"].map((account) => ({
    day: on(1, 2),
    command: makeCommand({ do: "flagLargeExpenses", account, flagged: false }),
  }));
  const receipts = ["plotter", "truck", "tiller"].map((id) => ({
    day: on(3, 31),
    command: makeCommand({
      do: "attachReceipt",
      entry: `sample-${id}-bought`,
      name: `Invoice for the ${id}`,
      link: `https://example.com/receipts/${id}.pdf`,
    }),
  }));
  const thresholds = { from: on(12, 1), receiptsOver: "1500", capitalizeOver: "2500" };
  return [
    ...costsOfSales,
    ...receipts,
    { day: on(12, 1), command: makeCommand({ do: "setEvidenceThresholds", ...thresholds }) },
  ];
}
