import * as v from "valibot";
import { expect, test } from "vitest";
import { changeMarked, findMarked } from "../../src/books/field-marks";
import * as field from "../../src/books/fields";

const schema = v.strictObject({
  paidBy: v.optional(field.entryReference),
  acquiredBy: v.nullish(field.entryReference),
  months: field.wholeNumber,
  cleared: v.pipe(
    v.array(v.union([field.entryReference, v.strictObject({ entry: field.entryNumber, line: v.number() })])),
    v.nonEmpty(),
  ),
});
const command = { paidBy: "rent", acquiredBy: null, months: 12, cleared: [3, { entry: 4, line: 1 }] };

test("every reference to an entry is found by its field's type, at any depth", () => {
  expect(findMarked(schema, command, "namesEntry").map(({ path, value }) => [path.join("."), value])).toEqual(
    [
      ["paidBy", "rent"],
      ["cleared.0", 3],
      ["cleared.1.entry", 4],
    ],
  );
});

test("changing them leaves other numbers, and a null, as they were", () => {
  expect(changeMarked(schema, command, "namesEntry", (value) => `new ${value}`)).toEqual({
    paidBy: "new rent",
    acquiredBy: null,
    months: 12,
    cleared: ["new 3", { entry: "new 4", line: 1 }],
  });
});

test("another mark finds nothing", () => {
  expect(findMarked(schema, command, "describesParty")).toEqual([]);
});
