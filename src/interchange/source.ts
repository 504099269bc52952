import type { Day } from "../values/day";

/** Where something stands in the source. Rows and columns count from 0, so a text file's first line is row 0. */
export interface Place {
  /** The sheet's name, or the file's for a text file. */
  readonly sheet: string;
  readonly row: number;
  readonly column?: number;
}

/** A line's value of a class, a location or the like, in the source's words. */
export interface SourceTag {
  readonly name: string;
  readonly value: string;
}

export interface SourceLine {
  /** As the source spells it: "Assets:Bank", "12000 · Cash", a name or a code. Case matters. */
  readonly account: string;
  /** An exact plain decimal. Debits are positive. Zeros and fractions of a cent are left for the plan to judge. */
  readonly amount: string;
  readonly memo?: string;
  /** The payee or customer that a column of names gives it. */
  readonly name?: string;
  readonly tags?: readonly SourceTag[];
  /** What the line was in another currency: a positive amount, and the books' currency for one unit of it. */
  readonly foreign?: { readonly amount: string; readonly currency: string; readonly rate: string };
  readonly place: Place;
}

export interface SourceEntry {
  readonly date: Day;
  readonly memo: string;
  /** A check, invoice or document number. */
  readonly ref?: string;
  /** The first payee or customer that it names, which is part of how it is known again. */
  readonly name?: string;
  /** Balances brought forward. */
  readonly opening?: boolean;
  /** It holds every account's balance on its day, so it repeats whatever came before. */
  readonly isTrialBalance?: boolean;
  /** The number that the source's program gave it, such as `Trans #`. Never one that was counted while reading. */
  readonly id?: string;
  /** The kind of transaction, in the source's words: "Bill", "Check", "closing". */
  readonly type?: string;
  readonly lines: readonly SourceLine[];
  readonly place: Place;
}

/** What the source says about an account, whether or not it has postings. */
export interface SourceAccount {
  /** Spelled as the lines spell it. */
  readonly account: string;
  /** In the source's own words, such as "asset", "Bank", "Cash" or "Cost of Goods Sold". */
  readonly type?: string;
  /** What its use suggests, for when neither its name nor its code tells the type. */
  readonly likelyType?: "cash" | "revenue" | "expense";
  /** The account above it, where its name is not a path that says so. */
  readonly parent?: string;
  readonly place: Place;
}

/** A total that the source prints, beside the sum of the rows that it covers. All are plain decimals. */
export interface SourceTotal {
  readonly label: string;
  readonly stated: { readonly debits: string; readonly credits: string };
  readonly found: { readonly debits: string; readonly credits: string };
  /** It is a running or closing balance, so each has only one side. */
  readonly isBalance?: true;
  readonly place: Place;
}

/** A problem stops the import. A warning asks for a look, and a notice only tells; neither stops it. */
export type Severity = "problem" | "warning" | "notice";

export interface Finding {
  readonly severity: Severity;
  /** What is wrong and what to do, without the place. */
  readonly message: string;
  readonly place?: Place;
  /** The choice that may settle it, for the command line to name its flags. */
  readonly remedy?: "columns" | "sheets" | "cashAccount" | "sections";
}

/** Something that the source leaves open. The import waits until the choice named by `choice` is made. */
export interface Question {
  readonly choice:
    | "dayOrder"
    | "decimalMark"
    | "year"
    | "openingDate"
    | "outflows"
    | "debits"
    | "figures"
    | "fractions"
    | "realDates"
    | "trialBalance"
    | "summaries"
    | "voids";
  readonly message: string;
  /** The possible answers. Empty when the user must type one. */
  readonly answers: readonly { readonly value: string; readonly label: string }[];
  readonly place: Place;
}

/** Someone else's journal, as every reader hands it to the import plan. */
export interface SourceJournal {
  readonly entries: readonly SourceEntry[];
  readonly accounts: readonly SourceAccount[];
  /** The ISO 4217 code of the amounts, when the source says. */
  readonly currency?: string;
  readonly totals: readonly SourceTotal[];
  readonly findings: readonly Finding[];
  readonly questions: readonly Question[];
}

/** "January, row 12". */
export function describePlace({ sheet, row }: Place): string {
  return `${sheet}, row ${row + 1}`;
}
