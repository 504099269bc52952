import type { Books } from "../books/books";
import { findAccount } from "../reports/select-accounts";
import { decide } from "../books/decide";
import { Refused } from "../books/refusal";
import { REHEARSAL } from "../books/stamp";
import { makeCommand } from "../subjects/make-command";
import { CELL_CHARACTERS, type Value } from "../values/cell";
import type { DateSystem } from "../values/day";
import { shorten } from "../values/text";
import { readAmount } from "../values/typed-amount";
import { readDay } from "../values/typed-day";
import { badArgument, gridOf, isBlank, singleOf } from "./arguments";
import { booksOf } from "./context";
import type { Formula } from "./formula";

// What can't be read goes to `decide` as it was typed, so that its reason is listed with the others.

function dateText(value: Value, dateSystem: DateSystem): string {
  if (isBlank(value)) return "";
  const typed = readDay(value, { dateSystem });
  return typed.kind === "day" ? typed.day : String(value);
}

function amountText({ company }: Books, value: Value): string | undefined {
  const typed = readAmount(value, { digits: company.digits });
  if (typed.kind === "blank") return undefined;
  if (typed.kind !== "amount") return String(value);
  return Number(typed.decimal) === 0 ? undefined : typed.decimal;
}

/** `advice` is the selector's fuller word on an account that it can't find. */
function accountOf({ chart }: Books, value: Value): { readonly code: string; readonly advice?: string } {
  const text = String(value);
  if (isBlank(value) && !chart.has(text)) return { code: "" };
  try {
    return { code: findAccount(chart, text).code };
  } catch (error) {
    if (error instanceof Refused) return { code: text, advice: error.message };
    throw error;
  }
}

export const check: Formula = {
  compute(context, [date, givenAccounts, givenDebits, givenCredits]) {
    const books = booksOf(context);
    const accounts = gridOf(givenAccounts, "accounts").flat();
    const [debits, credits] = [gridOf(givenDebits, "debits").flat(), gridOf(givenCredits, "credits").flat()];
    if (debits.length !== accounts.length || credits.length !== accounts.length) {
      throw badArgument(
        "The accounts, debits and credits must have as many cells each. Select the same rows of all three.",
      );
    }
    const rows = accounts
      .map((account, index) => ({
        ...accountOf(books, account),
        debit: amountText(books, debits[index] ?? ""),
        credit: amountText(books, credits[index] ?? ""),
      }))
      .filter(({ code, debit, credit }) => code || debit || credit);
    const lines = rows.map(({ code, debit, credit }) => ({ account: code, debit, credit }));
    const command = makeCommand({
      do: "post",
      date: dateText(singleOf(date, "date"), context.dateSystem),
      lines,
    });
    const decision = decide(books, command, REHEARSAL);
    if (decision.ok) return "OK";
    const advice = new Map<string | undefined, string | undefined>(
      rows.map((row, index) => [`lines.${index}.account`, row.advice]),
    );
    const reasons = new Set(decision.refusals.map(({ field, message }) => advice.get(field) ?? message));
    return shorten([...reasons].join(" "), CELL_CHARACTERS);
  },
};
