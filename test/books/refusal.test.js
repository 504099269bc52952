import { expect, test } from "vitest";
import { complaintIn, labelOfField, pathOfField } from "../../src/books/fields";
import { distinct, refusal } from "../../src/books/refusal";

test("a refusal is said once for each field", () => {
  const [first, second, third, fourth] = [
    refusal("bad-field", "Wrong.", "date"),
    refusal("bad-field", "Wrong.", "memo"),
    refusal("bad-field", "Worse.", "memo"),
    refusal("bad-date", "Wrong.", "date"),
  ];
  expect(distinct([first, second, { ...first }, third, fourth])).toEqual([first, second, third, fourth]);
});

test.each([
  [refusal("bad-field", "Last4 must be short.", "last4"), "must be short."],
  [refusal("bad-date", "Due on line 12 is blank.", "items.11.due"), "is blank."],
  [refusal("full-tin", "Memo holds a number.", "memo"), "holds a number."],
  [refusal("bad-field", "Memos are short.", "memo"), undefined],
  [refusal("duplicate", "Name Ann is taken.", "name"), undefined],
  [refusal("bad-field", "The command is wrong."), undefined],
])("what follows the field's name in %j is %s", (given, complaint) => {
  expect(complaintIn(given)).toBe(complaint);
});

test("a field can be called by other words", () => {
  const names = new Map([["last4", "last four digits"]]);
  expect(labelOfField(pathOfField("cards.1.last4"), names)).toBe("Last four digits on line 2");
  expect(pathOfField("4a.a4.10")).toEqual(["4a", "a4", 10]);
});
