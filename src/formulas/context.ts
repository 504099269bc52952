import type { Books } from "../books/books";
import { NO_COMPANY } from "../books/company/model";
import { Refused } from "../books/refusal";
import { describeProblem, type Unverified } from "../journal/problem";
import type { Tip } from "../journal/tip";
import type { DateSystem } from "../values/day";

/** All that a function knows besides its arguments. */
export interface Context {
  readonly dateSystem: DateSystem;
  readonly standing:
    | ({ readonly status: "verified" } & Tip)
    | Unverified
    | { readonly status: "no-books" }
    | { readonly status: "unreadable"; readonly message: string };
  /** Whether a sheet that is made from the books isn't what they give. It stops no figure. */
  readonly hasChangedSheets?: () => boolean;
}

/** The only way to the books, so that no function answers from books that don't verify. */
export function tipOf({ standing }: Context): Tip {
  if (standing.status === "verified") return standing;
  if (standing.status === "unreadable") throw new Refused("unreadable", standing.message);
  if (standing.status === "no-books") {
    throw new Refused("no-books", "This workbook has no books yet. Start them in the Witness Books pane.");
  }
  const lead = standing.status === "newer" ? "The books can't be read." : "The books don't verify.";
  throw new Refused(standing.status, [lead, ...standing.problems.slice(0, 1).map(describeProblem)].join(" "));
}

export function booksOf(context: Context): Books {
  return tipOf(context).books;
}

/** For a function that needs only the currency: the books, or where there are none, empty ones in cents. */
export function booksOrCents(context: Context): Pick<Books, "company"> {
  return context.standing.status === "no-books" ? { company: NO_COMPANY } : booksOf(context);
}
