import * as v from "valibot";
import * as field from "../fields";

/** For the `dimensions` of any command or line. No tags at all are recorded as the field left out. */
export const dimensionsField = v.optional(
  field.since(
    2,
    v.pipe(
      v.record(field.name, field.name),
      v.transform((tags) => (Object.keys(tags).length > 0 ? tags : undefined)),
    ),
  ),
);
