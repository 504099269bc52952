import * as v from "valibot";
import * as field from "../fields";
import { defineRule, NOTHING_DUE } from "../rule";
import * as say from "./wording";

export const addDimension = defineRule(
  "addDimension",
  { name: field.name, values: v.array(field.name) },
  (books, { name, values }) => {
    const known = books.dimensions.get(name);
    const added = [...new Set(values)].filter((value) => !known?.values.includes(value));
    if (known && added.length === 0) return NOTHING_DUE;
    const dimension = { name, values: [...(known?.values ?? []), ...added] };
    return {
      sentence: say.added(books, { name, values: added }),
      apply: (now) => ({ ...now, dimensions: now.dimensions.set(name, dimension) }),
    };
  },
  { since: 2 },
);
