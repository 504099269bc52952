import { expect, test } from "vitest";
import { extendsNote, isPackageNote, readBooksNote, writeBooksNote } from "../../src/journal/books-note";
import { parseNote, signNote } from "../../src/subjects/signatures/signed-note";
import { after, ANN, BOB, JANUARY, LOCK, WORKED } from "../subjects/signatures/example";

const NOTE = writeBooksNote(WORKED.tip, ANN, JANUARY);
const { text } = parseNote(NOTE);
const isOurs = (note, company = "Example Co") => isPackageNote(readBooksNote(note), company);

test("a package's note is ours however it was saved, but only for its company", () => {
  const saved = `\uFEFF${NOTE.replaceAll("\n", "\r\n")}\r\n`;
  expect([isOurs(NOTE), isOurs(saved), isOurs(NOTE, " Example Co "), isOurs(NOTE, "Sample Co")]).toEqual([
    true,
    true,
    true,
    false,
  ]);
});

test.each([
  ["has a line more", signNote(`${text}Audited\n`, ANN)],
  ["has a second signature", NOTE + signNote(text, BOB).slice(text.length + 1)],
  ["is signed by another key than it names", signNote(text, BOB)],
  ["names no package", writeBooksNote(WORKED.tip, ANN)],
])("a note that %s isn't a package's", (_, note) => {
  expect(isOurs(note)).toBe(false);
});

test("a Journal extends a note only if it has the row that was signed", () => {
  const locked = after(WORKED, LOCK);
  const other = after(WORKED, { ...LOCK, through: "2026-02-28" });
  const note = readBooksNote(writeBooksNote(locked.tip, ANN));
  const journals = [locked, after(locked, { do: "unlock", reason: "Late bill" }), WORKED, other];
  expect(journals.map((journal) => extendsNote(journal, note))).toEqual([true, true, false, false]);
});
