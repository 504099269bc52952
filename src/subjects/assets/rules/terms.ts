import * as v from "valibot";
import { depreciable } from "../../../kernel/depreciation";
import { longDay } from "../../../values/day";
import { moneyOf, type Books } from "../../../books/books";
import { checkPostable } from "../../../books/chart/checks";
import { labelOf } from "../../../books/chart/model";
import type { AmountReader } from "../../../books/entries/amounts";
import * as field from "../../../books/fields";
import { checkSpan } from "../../../books/proration";
import { refusal, type Refusal } from "../../../books/refusal";
import { spanOf } from "./figures";
import { assetsOf } from "./lookup";
import { BASIS_RULES, type Asset, type Basis, type PriorDepreciation } from "./model";

const LONGEST_LIFE = 1_200;

export const life = v.pipe(
  field.oneOrMore,
  v.maxValue(
    LONGEST_LIFE,
    "can be at most 1,200. For something that doesn't wear out, make its salvage value its cost.",
  ),
);

export const givenBasis = v.strictObject({
  rule: v.picklist(BASIS_RULES),
  adjustedBasis: v.optional(field.decimal),
  fairValue: v.optional(field.decimal),
});

export const givenPrior = v.strictObject({ amount: field.decimal, through: field.day });

export function readBasis(given: v.InferOutput<typeof givenBasis>, amounts: AmountReader): Basis {
  const { rule } = given;
  if ((rule === "purchase") !== (given.adjustedBasis === undefined)) {
    const message =
      rule === "purchase"
        ? "A purchase's basis is its cost. Leave out the adjusted basis, or choose a rule for contributed property."
        : "Contributed property keeps the member's adjusted basis. Enter it.";
    amounts.refuse(refusal("bad-field", message, "basis.adjustedBasis"));
  }
  const [adjustedBasis, fairValue] = (["adjustedBasis", "fairValue"] as const).map((name) => {
    const text = given[name];
    return text === undefined ? undefined : amounts.zeroOrMore(text, `basis.${name}`);
  });
  return { rule, adjustedBasis, fairValue };
}

export function readPrior(given: v.InferOutput<typeof givenPrior>, amounts: AmountReader): PriorDepreciation {
  return { amount: amounts.zeroOrMore(given.amount, "depreciated.amount"), through: given.through };
}

/** Whether the cost, salvage value, life and prior depreciation make a schedule. */
export function checkTerms(books: Books, asset: Asset): Refusal[] {
  const { cost, salvage, depreciated, inService } = asset;
  if (salvage > cost) {
    const message = `The salvage value is more than the cost of ${moneyOf(books, cost)}. Enter that much or less.`;
    return [refusal("salvage-above-cost", message, "salvage")];
  }
  const refusals = checkSpan(spanOf(asset));
  if (depreciated && depreciated.amount > depreciable(cost, salvage)) {
    const message = `Only ${moneyOf(books, depreciable(cost, salvage))}, the cost less the salvage value, can ever be depreciated. Enter that much or less.`;
    refusals.push(refusal("over-depreciated", message, "depreciated.amount"));
  }
  if (depreciated && depreciated.through < inService) {
    const message = `Depreciation starts on ${longDay(inService)}, when the asset goes into service. Enter that day or a later one.`;
    refusals.push(refusal("bad-date", message, "depreciated.through"));
  }
  return refusals;
}

const OPPOSITE = { costAccount: "accumulatedAccount", accumulatedAccount: "costAccount" } as const;

function checkRegisterAccount(books: Books, asset: Asset, name: keyof typeof OPPOSITE): Refusal[] {
  const refusals = checkPostable(books.chart, asset[name], name, "asset");
  const account = books.chart.get(asset[name]);
  if (!account || refusals.length > 0) return refusals;
  if (account.flow === "cash") {
    const message = `${labelOf(account)} is a cash account. Choose an account for fixed assets.`;
    return [refusal("account-type", message, name)];
  }
  const others = assetsOf(books).filter(({ id }) => id !== asset.id);
  const holders = name === "accumulatedAccount" ? [asset, ...others] : others;
  if (!holders.some((holder) => holder[OPPOSITE[name]] === account.code)) return [];
  const message = `${labelOf(account)} would hold both cost and accumulated depreciation, and the register ties to each apart. Choose another account.`;
  return [refusal("account-type", message, name)];
}

export function checkAccounts(books: Books, asset: Asset): Refusal[] {
  return [
    ...checkRegisterAccount(books, asset, "costAccount"),
    ...checkRegisterAccount(books, asset, "accumulatedAccount"),
    ...checkPostable(books.chart, asset.expenseAccount, "expenseAccount", "expense"),
  ];
}
