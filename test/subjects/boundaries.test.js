// What dependency-cruiser can't see: it finds circles of files but not of folders, and `Books` has every subject's
// state whether or not a file imports that subject.
import { describe, expect, test } from "vitest";

const SOURCES = import.meta.glob("../../src/{books,subjects/*}/**/*.ts", { eager: true, query: "?raw" });
const DECLARED = import.meta.glob("../../src/subjects/*/subject.ts", { eager: true });

/** A subject's folder, or "books" for the core. */
const folderOf = (path) => /src\/(?:subjects\/)?([^/]+)\//.exec(path)?.[1];

const FOLDERS = [...new Set(Object.keys(SOURCES).map(folderOf))];

const filesOf = (folder) => Object.entries(SOURCES).filter(([path]) => folderOf(path) === folder);

function subjectsImportedBy(folder) {
  const targets = filesOf(folder).flatMap(([path, { default: text }]) =>
    [...text.matchAll(/from "(\.[^"]*)"/g)].map(([, target]) => new URL(target, `file:///${path}`).pathname),
  );
  const imported = targets.filter((target) => /^\/src\/subjects\/[^/]+\//.test(target)).map(folderOf);
  return [...new Set(imported)].filter((other) => other !== folder);
}

const IMPORTS = new Map(FOLDERS.map((folder) => [folder, subjectsImportedBy(folder)]));

/** Each way from the first folder of the trail back to itself. */
function circlesAlong(imports, trail) {
  return imports.get(trail.at(-1)).flatMap((next) => {
    if (next === trail[0]) return [[...trail, next].join(" → ")];
    return trail.includes(next) ? [] : circlesAlong(imports, [...trail, next]);
  });
}

const OWNERS = Object.entries(DECLARED).flatMap(([path, exported]) =>
  Object.values(exported).flatMap(({ state = {} }) =>
    Object.keys(state).map((name) => [name, folderOf(path)]),
  ),
);

function readsField(text, name) {
  const destructured = `\\{[^{}]*\\b${name}\\b[^{}]*\\}(: Books| = books\\b[^.])`;
  return new RegExp(`\\b(books|now|old)\\.${name}\\b|${destructured}`).test(text);
}

describe("subjects", () => {
  test("don't import each other in circles", () => {
    expect(IMPORTS.get("form1099")).toContain("parties");
    expect(FOLDERS.flatMap((folder) => circlesAlong(IMPORTS, [folder]))).toEqual([]);
  });

  test("would be caught in one", () => {
    const imports = new Map([...IMPORTS, ["parties", ["payroll"]]]);
    expect(circlesAlong(imports, ["parties"])).toEqual(["parties → payroll → parties"]);
  });

  test("read another's state only if they import it, and the core reads none", () => {
    const reads = FOLDERS.flatMap((folder) =>
      filesOf(folder).flatMap(([path, { default: text }]) =>
        OWNERS.filter(([name]) => readsField(text, name)).map(([, owner]) => ({ path, folder, owner })),
      ),
    );
    expect(reads).toContainEqual(expect.objectContaining({ folder: "assets", owner: "assets" }));
    const isDeclared = ({ folder, owner }) => folder === owner || IMPORTS.get(folder).includes(owner);
    expect(reads.filter((read) => !isDeclared(read))).toEqual([]);
  });
});
