import Papa from "papaparse";
import type { Books } from "../../books/books";
import type { Day } from "../../values/day";
import { isDecimal } from "../../values/money";
import type { Work } from "../../values/progress";
import { countOf } from "../../values/text";
import { companionsOf, type Companion } from "../package/companions";
import { isSignatureFile, VERIFIER_FILE } from "../package/package";
import { cited, type Addition, type Finding } from "./findings";

export interface FilesAudit {
  readonly problems: readonly Finding[];
  readonly checked: readonly string[];
  readonly unchecked: readonly string[];
  readonly additions: readonly Addition[];
}

function rowsOf(text: string, { separator }: Companion): string[][] {
  // IIF has no quoting, so a quotation mark in it must not join its lines.
  const { data } = Papa.parse<string[]>(text.trimEnd(), {
    delimiter: separator,
    fastMode: separator === "\t" || undefined,
  });
  return data;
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

function compareFile(name: string, bytes: Uint8Array, companion: Companion): Finding[] {
  const [found, expected] = [
    rowsOf(new TextDecoder().decode(bytes), companion),
    rowsOf(companion.text, companion),
  ];
  const differing = Array.from({ length: Math.max(found.length, expected.length) }, (_, line) => line).filter(
    (line) => {
      const [theirs = [], ours = []] = [found[line], expected[line]];
      return (theirs.length > ours.length ? theirs : ours).some(
        (_, field) => !isSameField(theirs[field], ours[field]),
      );
    },
  );
  const [line] = differing;
  if (line === undefined) return [];
  const inWords = (fields: readonly string[] = []): string =>
    fields.join("") === "" ? "nothing" : cited(fields.join(", "), 120);
  const more =
    differing.length > 1
      ? ` After it, ${countOf(differing.length - 1, "more line differs", "more lines differ")}.`
      : "";
  const message = `This line holds ${inWords(found[line])}, but the books give ${inWords(expected[line])}.${more} Don't import this file. Ask for the package again.`;
  return [{ sheet: name, row: line + 1, message, isFile: true }];
}

/** Checks the files that a package's zip holds beside its workbook against what the package was `made` of, if it is one. */
export function* auditFiles(
  files: ReadonlyMap<string, Uint8Array>,
  made?: { readonly books: Books; readonly to: Day },
): Work<FilesAudit> {
  const others = new Map(files);
  const problems: Finding[] = [];
  const checked: string[] = [];
  for (const companion of made ? yield* companionsOf(made.books, made.to) : []) {
    const own = [...files].filter(([name]) => name.toLowerCase().endsWith(companion.ending));
    if (own.length === 0) {
      const message = "This file of the package is missing from the zip. Ask for the package again.";
      problems.push({ sheet: companion.ending.trim(), row: 1, message, isFile: true });
    }
    for (const [name, bytes] of own) {
      const found = compareFile(name, bytes, companion);
      if (found.length === 0) checked.push(name);
      problems.push(...found);
      others.delete(name);
    }
  }
  const isVerifier = (name: string): boolean => name.split("/").at(-1) === VERIFIER_FILE;
  // A signed note is checked with the other signatures.
  const names = [...others.keys()].filter((name) => !isSignatureFile(name));
  return {
    problems,
    checked,
    unchecked: names
      .filter(isVerifier)
      .map((name) => `${name} (the sender's copy: use one from the add-in's site)`),
    additions: names
      .filter((name) => !isVerifier(name))
      .map((sheet) => ({ sheet, what: "a file that isn't of the package" })),
  };
}
