import type { HomeItemProvider } from "../home-item";
import { isFlagged, lacksReceipt } from "./queries";

/** Home asks after every posting, so older entries are left to the Receipts screen and the checklist. */
const RECENT_ENTRIES = 500;

export const evidenceWanted: HomeItemProvider = {
  order: 170,
  item({ books }) {
    const entry = books.entries
      .takeLast(RECENT_ENTRIES)
      .findLast((one) => lacksReceipt(books, one) || isFlagged(books, one));
    if (!entry) return undefined;
    const [title, id] = lacksReceipt(books, entry)
      ? ["A receipt is missing", "receipts"]
      : ["A large expense may be an asset", "capitalisation"];
    return {
      title,
      detail: `The latest is entry ${entry.number}.`,
      screen: "evidence",
      target: { id },
      isAdvice: true,
    };
  },
};
