import type { Books } from "../../books/books";
import { splitText } from "../../interchange/split-text";
import type { Day } from "../../values/day";
import { isDecimal } from "../../values/money";
import type { Work } from "../../values/progress";
import { countOf } from "../../values/text";
import { companionsOf, type Companion } from "../package/companions";
import { isSignatureFile, VERIFIER_FILE } from "../package/package";
import { cited, ASK_AGAIN, type Addition, type Finding } from "./findings";
import { likenessOf } from "./likeness";

export interface FilesAudit {
  readonly problems: readonly Finding[];
  readonly checked: readonly string[];
  readonly unchecked: readonly string[];
  readonly additions: readonly Addition[];
}

interface Line {
  /** From 1. */
  readonly number: number;
  readonly fields: readonly string[];
}

const baseName = (path: string): string => path.slice(path.lastIndexOf("/") + 1);

const HEADING_SEPARATOR = /[,;\t]/;

/** The lines that hold anything. A spreadsheet that saves the file again may change its separator. */
function linesOf(text: string): Line[] {
  const separator = HEADING_SEPARATOR.exec(text)?.[0] ?? ",";
  return splitText(text.normalize().replace(/\r\n?/g, "\n"), separator)
    .rows.map((fields, index) => ({ number: index + 1, fields: fields.map((field) => field.trim()) }))
    .filter(({ fields }) => fields.some((field) => field !== ""));
}

/** A spreadsheet that saves the file again drops the zeros that end an amount, and pads a short row. */
function isSameField(found = "", expected = ""): boolean {
  const withoutZeros = (amount: string): string => amount.replace(/\.?0*$/, "");
  const isAmount = isDecimal(expected) && expected.includes(".");
  return (
    found === expected ||
    (isAmount && (found.includes(".") ? withoutZeros(found) : found) === withoutZeros(expected))
  );
}

function isSameLine(found: readonly string[] = [], expected: readonly string[] = []): boolean {
  const longer = found.length > expected.length ? found : expected;
  return longer.every((_, field) => isSameField(found[field], expected[field]));
}

function compareFile(name: string, bytes: Uint8Array, companion: Companion): Finding[] {
  const [found, expected] = [linesOf(new TextDecoder().decode(bytes)), linesOf(companion.text)];
  const longer = found.length > expected.length ? found : expected;
  const [first, ...later] = [...longer.keys()].filter(
    (at) => !isSameLine(found[at]?.fields, expected[at]?.fields),
  );
  if (first === undefined) return [];
  const inWords = (line?: Line): string => (line ? cited(line.fields.join(", "), 120) : "nothing");
  const more =
    later.length > 0 ? ` After it, ${countOf(later.length, "more line differs", "more lines differ")}.` : "";
  const message = `This line holds ${inWords(found[first])}, but the books give ${inWords(expected[first])}.${more} Don't import this file. ${ASK_AGAIN}`;
  return [
    { sheet: name, row: found[first]?.number ?? (found.at(-1)?.number ?? 0) + 1, message, isFile: true },
  ];
}

/** Those of its kind that bear the package's date or, if they were renamed, all of its kind. */
function namesOf({ ending }: Companion, names: readonly string[], to: Day): string[] {
  const ofKind = names.filter((name) => likenessOf(name).endsWith(likenessOf(ending)));
  const dated = ofKind.filter((name) => likenessOf(baseName(name)).includes(likenessOf(to)));
  return dated.length > 0 ? dated : ofKind;
}

type Files = ReadonlyMap<string, Uint8Array>;

/** What a package was made of. */
interface Source {
  readonly books: Books;
  readonly to: Day;
}

/** For each file that should be in the zip, by its name, what is wrong with it. */
function* compareFiles(files: Files, { books, to }: Source): Work<Map<string, Finding[]>> {
  const found = new Map<string, Finding[]>();
  for (const companion of yield* companionsOf(books, to)) {
    const own = namesOf(companion, [...files.keys()], to);
    for (const [name, bytes] of files)
      if (own.includes(name)) found.set(name, compareFile(name, bytes, companion));
    if (own.length > 0) continue;
    const sheet = companion.ending.trim();
    const message = `This file of the package is missing from the zip. ${ASK_AGAIN}`;
    found.set(sheet, [{ sheet, row: 1, message, isFile: true }]);
  }
  return found;
}

/** Checks the files that a zip holds beside its workbook. With no `source`, the workbook is no package. */
export function* auditFiles(files: Files, source?: Source): Work<FilesAudit> {
  const compared = source ? yield* compareFiles(files, source) : new Map<string, Finding[]>();
  const isVerifier = (name: string): boolean => baseName(name) === VERIFIER_FILE;
  // A signed note is checked with the other signatures.
  const names = [...files.keys()].filter((name) => !compared.has(name) && !isSignatureFile(name));
  return {
    problems: [...compared.values()].flat(),
    checked: [...compared].filter(([, problems]) => problems.length === 0).map(([name]) => name),
    unchecked: names
      .filter(isVerifier)
      .map((name) => `${name} (the sender's copy: use one from the add-in's site)`),
    additions: names
      .filter((name) => !isVerifier(name))
      .map((sheet) => ({ sheet, what: "a file that isn't of the package" })),
  };
}
