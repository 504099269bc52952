import type { Books } from "../../books/books";
import type { Source } from "../../interchange/open-file";
import type { TableChoices } from "../../interchange/table/reading";
import type { Day } from "../../values/day";
import type { AccountChoice } from "./accounts/plan";
import type { Answer, RowOfSource } from "./doubts";
import type { DimensionChoices } from "./tags";

export interface ImportChoices extends TableChoices {
  /** For new books. */
  readonly company?: {
    readonly name?: string;
    readonly currency?: string;
    readonly fiscalYearStart?: string;
  };
  /** By a planned account's `source`. */
  readonly accounts?: ReadonlyMap<string, AccountChoice>;
  readonly dimensions?: DimensionChoices;
  /** The first rows of entries to leave out. */
  readonly leftOut?: readonly RowOfSource[];
  /** To the plan's doubts. */
  readonly answers?: readonly Answer[];
}

export interface ImportRequest {
  readonly source: Source;
  /** A separate chart of accounts. */
  readonly chart?: Source;
  /** NO_BOOKS, to start new books. */
  readonly books: Books;
  readonly choices?: ImportChoices;
  /** To judge the dates by, when neither the books nor the source have others. */
  readonly today?: Day;
}
