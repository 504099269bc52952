import { lacksEarlierAmount, worksheetOf, type PayeeLine } from "./worksheet";
import { countOf } from "../../values/text";
import { doneIf, someOf, type Item, type ItemProvider } from "../checklist-item";

const TOPICS = {
  w9: "Forms W-9",
  undetermined: "Undetermined payments",
  decisions: "1099 decisions",
  paidEarlier: "Amounts paid before these books",
};

function itemOf(
  key: keyof typeof TOPICS,
  title: string,
  problem: string,
  payees: readonly PayeeLine[],
): Item {
  const names = someOf(payees.map(({ party }) => party.name));
  const detail = payees.length === 0 ? "" : `${problem}: ${names}.`;
  return {
    key,
    title,
    topic: TOPICS[key],
    status: doneIf(payees.length === 0),
    detail,
    remedy: { label: "Open the 1099s", screen: "1099" },
  };
}

/** Each month looks at its calendar year so far, since a W-9 is hard to get once the payee has moved on. */
export const payeesAreReady: ItemProvider = {
  heading: { title: "Forms 1099", order: 70 },
  items({ books, through }) {
    const { lines, unlisted } = worksheetOf(books, through);
    if (lines.length + unlisted.length === 0) return [];
    const payments = countOf(lines.flatMap(({ openPayments }) => openPayments).length, "payment");
    const w9s = lines.filter(({ lacksW9 }) => lacksW9);
    const undetermined = lines.filter(({ openPayments }) => openPayments.length > 0);
    const undecided = [...lines.filter(({ undecided: amount }) => amount !== 0n), ...unlisted];
    const unstarted = lines.filter(lacksEarlierAmount);
    const earlier = itemOf(
      "paidEarlier",
      "What was paid before these books is recorded",
      "None for",
      unstarted,
    );
    return [
      itemOf("w9", "Every payee's W-9 is on file", "None from", w9s),
      itemOf(
        "undetermined",
        "No payment is undetermined",
        `Check or card isn't known for ${payments} to`,
        undetermined,
      ),
      itemOf("decisions", "Every payee has a 1099 decision", "None for", undecided),
      ...(unstarted.length > 0 ? [earlier] : []),
    ];
  },
};
