import { expect, test } from "vitest";
import { divisionNamed } from "../../../src/books/dimensions/divisions";
import { readFilter } from "../../../src/books/dimensions/filter";
import { booksAfter, STARTED } from "../../support/books";

const PROJECTS = { p1: "Patio", P1: "Pond", w1: "Wall", w2: "Wall" };
const books = booksAfter([
  ...STARTED,
  ...Object.entries(PROJECTS).map(([id, name]) => ({ do: "addProject", id, name })),
]);

test.each([
  ["p1", "p1"],
  ["P1", "P1"],
  ["W2", "w2"],
  ["pond", "P1"],
])("Project=%s is the project %s", (text, id) => {
  expect(readFilter(books, `Project=${text}`)).toEqual([{ name: "Project", values: [id] }]);
});

test.each(["Wall", "Shed"])("Project=%s fits no one project", (text) => {
  expect(() => readFilter(books, `Project=${text}`)).toThrow(`There is no project “${text}”`);
});

test("a report by project has each, under its name", () => {
  const { valuesOf, labelOf } = divisionNamed(books, "Project");
  expect(valuesOf(books).map((id) => [id, labelOf(books, id)])).toEqual(Object.entries(PROJECTS));
});
