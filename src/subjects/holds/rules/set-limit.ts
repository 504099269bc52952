import * as v from "valibot";
import type { Books } from "../../../books/books";
import { unknownAccount } from "../../../books/chart/checks";
import { findDimension, spellingKey } from "../../../books/dimensions/lookup";
import { PROJECT } from "../../../books/dimensions/model";
import { AmountReader } from "../../../books/entries/amounts";
import * as field from "../../../books/fields";
import { refusal } from "../../../books/refusal";
import { defineRule, NOTHING_DUE } from "../../../books/rule";
import { withLimits } from "./count";
import { boundsOf, type Limit } from "./model";
import * as say from "./wording";

function dimensionToLimitBy(books: Books, name: string): string | undefined {
  return spellingKey(name) === spellingKey(PROJECT) ? PROJECT : findDimension(books, name)?.name;
}

function withLimit(books: Books, limit: Limit): Books {
  const earlier = books.limits.get(limit.account);
  // Counting goes through the whole Journal, and a new amount needs none of it.
  const isCounted =
    earlier && earlier.per === limit.per && String(boundsOf(earlier)) === String(boundsOf(limit));
  if (!isCounted) return withLimits(books, [limit]);
  return { ...books, limits: books.limits.set(limit.account, { ...limit, courses: earlier.courses }) };
}

/** An account has one limit, which this replaces. With neither a floor nor a ceiling, it removes the limit. */
export const setLimit = defineRule(
  "setLimit",
  {
    account: field.name,
    floor: v.nullish(field.decimal),
    ceiling: v.nullish(field.decimal),
    per: field.optionalName,
  },
  (books, command) => {
    const account = books.chart.get(command.account);
    if (!account) return [unknownAccount(command.account, "account")];
    const amounts = new AmountReader(books);
    const [floor, ceiling] = (["floor", "ceiling"] as const).map((bound) => {
      const given = command[bound];
      return typeof given === "string" ? amounts.signed(given, bound) : undefined;
    });
    if (amounts.refusals.length > 0) return amounts.refusals;
    const per = command.per && dimensionToLimitBy(books, command.per);
    if (command.per !== undefined && per === undefined) {
      const message = `There is no dimension “${command.per}” to limit by. Give Project, or a dimension that is listed under Dimensions.`;
      return [refusal("unknown-dimension", message, "per")];
    }
    if (floor !== undefined && ceiling !== undefined && floor > ceiling) {
      return [
        refusal("bad-field", "The ceiling is below the floor. Raise it, or lower the floor.", "ceiling"),
      ];
    }

    const limit: Limit = { account: account.code, floor, ceiling, per };
    const earlier = books.limits.get(account.code);
    if (boundsOf(limit).length === 0) {
      if (!earlier) return NOTHING_DUE;
      return {
        sentence: say.limitRemoved(books, account),
        apply: (now) => ({ ...now, limits: now.limits.delete(account.code) }),
      };
    }
    if (earlier && earlier.floor === floor && earlier.ceiling === ceiling && earlier.per === per)
      return NOTHING_DUE;
    return { sentence: say.limitSet(books, { account, limit }), apply: (now) => withLimit(now, limit) };
  },
  { since: 2 },
);
