import * as v from "valibot";
import { FORMATS, LATEST_FORMAT } from "../formats";
import { defineRule, NOTHING_DUE } from "../rule";
import * as words from "./wording";

/**
 * A version that knows neither this Kind nor its `to` calls the books newer, never damaged. It is the one
 * command of a later format that earlier books take, and it is worded as the format that it leads to.
 */
export const upgrade = defineRule(
  "upgrade",
  { to: v.optional(v.picklist(FORMATS), LATEST_FORMAT) },
  (books, { to }) => {
    if (to <= books.format) return NOTHING_DUE;
    return {
      sentence: words.upgraded({ ...books, format: to }, to),
      apply: (now) => ({ ...now, format: to }),
    };
  },
);
