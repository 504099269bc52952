import { Refused } from "../../../src/books/refusal";
import { append } from "../../../src/journal/append";
import { runReport } from "../../../src/reports/catalog";
import { retired, rollForward } from "../../../src/tasks/rollover/roll-forward";
import { finish } from "../../../src/values/progress";
import { steadyClerk } from "../../support/books";

/** The Journal after more commands, all of which must be accepted. */
export function goOn({ tip, rows }, commands) {
  const posted = finish(append(tip, commands, steadyClerk()));
  if (!posted.ok) throw new Error(posted.refusals.map(({ message }) => message).join(" "));
  return { tip: posted.tip, rows: [...rows, ...posted.rows] };
}

export function roll(journal) {
  const old = finish(retired(journal, steadyClerk()));
  return { old, rolled: finish(rollForward(old, steadyClerk())) };
}

/** A report's figures without the zeros, since what is over and done with isn't carried, or why it is refused. */
export function figuresOf(books, request) {
  try {
    const figures = [...runReport(books, request).figures];
    return Object.fromEntries(figures.filter(([, figure]) => figure !== 0n));
  } catch (error) {
    if (error instanceof Refused) return error.code;
    throw error;
  }
}
