import { generateCustomFunctionsMetadata } from "custom-functions-metadata";
import { expect, test } from "vitest";
import { FUNCTION_FILES } from "../../scripts/build/addin.js";
import { FORMULAS } from "../../src/formulas/evaluate";

const { metadataJson, errors } = await generateCustomFunctionsMetadata(FUNCTION_FILES);
const { functions } = JSON.parse(metadataJson);

test("Excel is told of every function and argument, with help for each", () => {
  expect(errors).toEqual([]);
  expect(functions.map(({ id, parameters }) => [id, parameters.length]).sort()).toEqual(
    Object.entries(FORMULAS)
      .map(([name, { mostArguments }]) => [name, mostArguments])
      .sort(),
  );
  const undescribed = functions
    .flatMap((each) => [each, ...each.parameters])
    .filter((each) => !each.description);
  expect(undescribed).toEqual([]);
});

test("all but the date functions stream", () => {
  expect(functions.filter(({ options }) => !options?.stream).map(({ id }) => id)).toEqual([
    "DUEDATE",
    "AGING",
  ]);
});

test("BALANCE takes a range of accounts unconverted, and may leave out the rest", () => {
  expect(functions[0]).toMatchObject({
    parameters: [{ type: "any", dimensionality: "matrix" }, { optional: true }, { optional: true }],
    result: { dimensionality: "matrix" },
  });
});
