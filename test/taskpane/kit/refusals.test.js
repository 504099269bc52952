import { describe, expect, test } from "vitest";
import { labelOfField } from "../../../src/books/fields";
import { formRefusalOf, messagesOf, refusalsInWords } from "../../../taskpane/kit/refusals";
import { booksAfter, refusalsOf, STARTED } from "../../support/books";

const BOOKS = booksAfter(STARTED);
const BAD_VALUES = ["", "x".repeat(1_001), "123-45-6789", -0.5, []];
/** A name that only a programmer would write, whether or not it was split into words. */
const JARGON = /\b([a-z]+[A-Z]\w*|[A-Za-z]+\d+|Pl|Tin|Id|Text)\b/;

/** The path of every field within a schema, with 0 for a list's items. */
function pathsIn(schema) {
  if (schema.wrapped) return pathsIn(schema.wrapped);
  const parts = schema.item ? [[0, schema.item]] : Object.entries(schema.entries ?? {});
  return parts.flatMap(([step, part]) => [[step], ...pathsIn(part).map((path) => [step, ...path])]);
}

const holding = (path, value) =>
  path.reduceRight((inner, step) => (step === 0 ? [inner] : { [step]: inner }), value);

const FAULTS = [...BOOKS.rulebook.rules.values()].flatMap(({ name, schema }) =>
  pathsIn(schema).map((path) => ({
    where: `${name}: ${path.join(".")}`,
    path,
    refusals: BAD_VALUES.flatMap((value) =>
      refusalsOf(BOOKS, { ...holding(path, value), do: name }).filter(
        ({ code, field }) => field === path.join(".") && ["bad-field", "bad-date", "full-tin"].includes(code),
      ),
    ),
  })),
);

describe("a bad value in each field of each command", () => {
  const refused = FAULTS.filter(({ refusals }) => refusals.length > 0);
  const failing = (isWrong) =>
    refused.flatMap(({ where, path, refusals }) =>
      refusals.filter((each) => isWrong(each, path)).map(({ message }) => `${where}: ${message}`),
    );

  test("is refused at that field", () => {
    expect(refused.length).toBeGreaterThan(500);
    expect(FAULTS.filter(({ refusals }) => refusals.length === 0).map(({ where }) => where)).toEqual([]);
  });

  test("is named for a programmer by the rules", () => {
    expect(
      failing(({ message }, path) => !message.toLowerCase().includes(labelOfField(path).toLowerCase())),
    ).toEqual([]);
  });

  test("is named by its label in a form, or by what was typed", () => {
    const isUnlabelled = (each) => !messagesOf([formRefusalOf(each)], "Its label")[0].startsWith("“");
    expect(failing(isUnlabelled)).toEqual([]);
  });

  test("is named in plain words where no label is on show", () => {
    const nameIn = ({ message, complaint }) => message.replace(complaint, "");
    expect(failing((each) => JARGON.test(nameIn(formRefusalOf(each))))).toEqual([]);
  });
});

test("the last four digits are asked for by that name", () => {
  const command = { do: "addMethod", name: "Card", kind: "bank", account: "1000", last4: "12" };
  const refusals = refusalsOf(BOOKS, command);
  expect(refusals).toMatchObject([{ field: "last4", message: expect.stringMatching(/^Last4 must be/) }]);
  expect(refusalsInWords([...refusals, ...refusals])).toBe(
    "Last four digits must be four digits, such as 1234.",
  );
});

test("a field that a message names for the command line is left out in the pane", () => {
  const refusal = { code: "may-be-shared", message: "Confirm it (“evenIfShared”).", field: "evenIfShared" };
  expect(refusalsInWords([refusal])).toBe("Confirm it.");
});
