import type { ReactElement } from "react";
import { moneyOf, net, totalCredits, totalDebits, type Books, type Money } from "../../src/api";
import { INTENT_ICONS } from "../kit/layout";
import { useRefusal } from "../kit/refusals";
import { useBooks } from "../kit/session";
import { bookedLine, hasAmount, type TypedLine } from "./typed-entry";

export interface Totals {
  readonly debits: Money;
  readonly credits: Money;
  readonly difference: Money;
}

/** Undefined while an amount can't be read, since any total would then mislead. */
export function totalsOf(books: Books, typed: readonly TypedLine[]): Totals | undefined {
  const read = typed.filter(hasAmount).map((line) => bookedLine(books, line));
  const lines = read.filter((line) => line !== undefined);
  if (lines.length < read.length) return undefined;
  return { debits: totalDebits(lines), credits: totalCredits(lines), difference: net(lines) };
}

function verdictOn(books: Books, totals?: Totals): [keyof typeof INTENT_ICONS, string] {
  if (!totals) return ["warning", "An amount is unfinished"];
  const { debits, difference } = totals;
  if (difference > 0n) return ["warning", `Debits exceed credits by ${moneyOf(books, difference)}`];
  if (difference < 0n) return ["warning", `Credits exceed debits by ${moneyOf(books, -difference)}`];
  return debits > 0n ? ["success", "Balanced"] : ["info", "No amounts yet"];
}

export function Difference({ totals }: { readonly totals?: Totals }): ReactElement {
  const books = useBooks();
  const refusal = useRefusal("lines");
  const [intent, words] = refusal ? (["error", refusal] as const) : verdictOn(books, totals);
  const shown = (amount?: Money): string => (amount === undefined ? "–" : moneyOf(books, amount));
  return (
    <div className="difference">
      {INTENT_ICONS[intent]}
      <div className="row-text">
        <strong role="status" className={refusal && "error"}>
          {words}
        </strong>
        <span className="quiet">{`Debits ${shown(totals?.debits)} · Credits ${shown(totals?.credits)}`}</span>
      </div>
    </div>
  );
}
