import * as v from "valibot";
import type { Day } from "../../../values/day";
import { toDecimal, type Money } from "../../../values/money";
import type { Books } from "../../../books/books";
import { unknownAccount } from "../../../books/chart/checks";
import type { Account } from "../../../books/chart/model";
import { AmountReader } from "../../../books/entries/amounts";
import * as field from "../../../books/fields";
import { defineRule, NOTHING_DUE } from "../../../books/rule";
import { withVersion } from "../../../values/versions";
import { movementOf, statementFigure } from "./figures";
import { TOPICS, withWork, workOn, type Topic } from "./model";
import { checkAttestable, periodEnd, periodThrough } from "./period";
import * as say from "./wording";

function amountExplained(books: Books, account: Account, about: Topic, through: Day): Money {
  if (about === "side") return statementFigure(books, account, through);
  const { prior, now } = movementOf(books, account, through);
  return now - prior;
}

/** A later explanation of the same thing takes the earlier one's place. */
export const explain = defineRule(
  "explain",
  { through: field.day, account: field.name, about: v.picklist(TOPICS), text: field.reason },
  (books, { through, account: code, about, text }) => {
    const account = books.chart.get(code);
    const refusals = checkAttestable(books, through);
    if (!account) return [...refusals, unknownAccount(code, "account")];
    if (refusals.length > 0) return refusals;
    const amount = amountExplained(books, account, about, through);
    const { explanations: all } = workOn(books.checklists, through);
    const earlier = all[about].get(code);
    if (earlier?.text === text && earlier.amount === amount) return NOTHING_DUE;
    return {
      sentence: say.explained(books, { about, code, amount, period: periodThrough(books, through), text }),
      attest: () => ({ amount: toDecimal(amount, books.company.digits) }),
      apply: (now, { stamp }) => {
        const explanations = { ...all, [about]: all[about].set(code, { text, amount, stamp }) };
        return { ...now, checklists: withWork(now.checklists, through, { explanations }) };
      },
    };
  },
);

export const markContra = defineRule(
  "markContra",
  { account: field.name, contra: v.boolean() },
  (books, { account, contra: isContra }) => {
    const { chart, checklists } = books;
    if (!chart.has(account)) return [unknownAccount(account, "account")];
    if (checklists.contra.has(account) === isContra) return NOTHING_DUE;
    const contra = isContra ? checklists.contra.add(account) : checklists.contra.delete(account);
    return {
      sentence: say.contraMarked(books, { account, isContra }),
      apply: (now) => ({ ...now, checklists: { ...now.checklists, contra } }),
    };
  },
);

const A_PERCENTAGE = "must be a whole number from 0 to 1,000.";

export const setMovementThreshold = defineRule(
  "setMovementThreshold",
  {
    from: field.day,
    amount: field.decimal,
    percent: v.pipe(
      v.number(),
      v.integer(A_PERCENTAGE),
      v.minValue(0, A_PERCENTAGE),
      v.maxValue(1_000, A_PERCENTAGE),
    ),
  },
  (books, { from, amount: text, percent }) => {
    const amounts = new AmountReader(books);
    const amount = amounts.positive(text, "amount");
    if (amounts.refusals.length > 0) return amounts.refusals;
    const first = periodEnd(books.company, from);
    const thresholds = withVersion(books.checklists.thresholds, first, { amount, percent });
    return {
      sentence: say.thresholdSet(books, { amount, percent, period: periodThrough(books, first) }),
      apply: (now) => ({ ...now, checklists: { ...now.checklists, thresholds } }),
    };
  },
);
