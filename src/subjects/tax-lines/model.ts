export interface FormLine {
  /** As printed, such as "16a". */
  readonly number: string;
  /** Unique on its form and the same in every year, since accounts are mapped by it. */
  readonly label: string;
  /** Taken off its part's total, as a deduction or accumulated depreciation is. */
  readonly isSubtracted: boolean;
}

export type Holding = "earnings" | "assets" | "claims";

export interface FormPart {
  readonly title: string;
  /** The letter of its schedule, unless it is the form's first page. */
  readonly schedule?: string;
  readonly holds: Holding;
  readonly total: string;
  readonly lines: readonly FormLine[];
}

/** One year's printing of a form. */
export interface Edition {
  readonly year: number;
  readonly parts: readonly FormPart[];
}

export interface TaxForm {
  /** What an account's tax line starts with. */
  readonly id: string;
  readonly title: string;
  /** Oldest first. */
  readonly editions: readonly [Edition, ...Edition[]];
  /** The label of the balance sheet's line that takes earnings not yet closed. */
  readonly earningsLine?: string;
}

export const plus = (number: string, label: string): FormLine => ({ number, label, isSubtracted: false });
export const less = (number: string, label: string): FormLine => ({ number, label, isSubtracted: true });
