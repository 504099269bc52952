import type { Day } from "../../../values/day";
import type { Money } from "../../../values/money";
import type { Account } from "../../../books/chart/model";
import { wording } from "../../../books/wording";
import type { Query, Receipt, Thresholds } from "./model";

export const receiptAttached = wording(
  ({ id, name, entry }: Pick<Receipt, "id" | "name" | "entry">) =>
    `Recorded receipt ${id}, ${name}, against entry ${entry}`,
);

export const receiptRemoved = wording(
  ({ receipt, entry, reason }: { receipt: number; entry: number; reason: string }) =>
    `Removed receipt ${receipt} from entry ${entry}: ${reason}`,
);

export const thresholdsSet = wording(
  ({ from, receiptsOver, capitalizeOver }: Thresholds & { from: Day }, spell) => {
    const over = (amount?: Money): string => (amount === undefined ? "never" : `over ${spell.money(amount)}`);
    return `Set the evidence thresholds from ${spell.day(from)} (receipts: ${over(receiptsOver)}; expenses flagged: ${over(capitalizeOver)})`;
  },
);

const QUERIES: Record<Query, string> = { receipt: "missing receipt", expense: "large expense" };

export const explained = wording(
  ({ entry, about, text }: { entry: number; about: Query; text: string | null }) => {
    const what = `the ${QUERIES[about]} of entry ${entry}`;
    return text === null ? `Withdrew the explanation of ${what}` : `Explained ${what}: ${text}`;
  },
);

export const flaggingSet = wording(
  ({ account, flagged }: { account: Account; flagged: boolean }, spell) =>
    `${flagged ? "Started" : "Stopped"} flagging large expenses in ${spell.account(account)}`,
);
