/** What a screen is opened on. Each screen gets it as its props, and reads what it knows. */
export interface Target {
  readonly entry?: number;
  readonly account?: string;
  /** The id of anything else, such as a report, an asset or an invoice. */
  readonly id?: string;
  /** Which of the screen's views or forms to show, such as "add" or "correct". */
  readonly action?: string;
}

/** A place in the pane. */
export interface Destination {
  /** An id from taskpane/screens.ts. */
  readonly screen: string;
  readonly target?: Target;
}
