import { describe, expect, test } from "vitest";
import { append, appendAsRecorded, MOST_ROWS } from "../../src/journal/append";
import { auditWorkbook } from "../../src/journal/audit";
import { readBooksNote, writeBooksNote } from "../../src/journal/books-note";
import { checkpointText } from "../../src/journal/checkpoint";
import { signCommand } from "../../src/subjects/signatures/acts";
import { signNote } from "../../src/subjects/signatures/signed-note";
import { canonicalJson } from "../../src/values/json";
import { finish } from "../../src/values/progress";
import {
  after,
  ANN,
  BOB,
  codesAfter,
  JANUARY,
  LOCK,
  PREPARED,
  replacing,
  REQUIRE,
  WORKED,
} from "../subjects/signatures/example";
import { openNote } from "../subjects/signatures/independent";
import { entry, journalAfter, STARTED, steadyClerk, workbookOf } from "../support/books";
import { forged } from "../support/workbooks";

const SIGNED = after(WORKED, [LOCK, ANN]);
const audit = (journal) => finish(auditWorkbook(workbookOf(journal)));
const change = (rows, where, changes) =>
  rows.filter(where).forEach((row) => Object.assign(row, changes(row)));
const isSale = ({ entry }) => entry === 1;
const isSignature = ({ kind }) => kind === "sign";

test("a signed Journal verifies", () => expect(audit(SIGNED).status).toBe("verified"));

describe("with every hash worked out again, it fails at the signature after", () => {
  test.each([
    ["an amount changes", isSale, ({ debit }) => (debit ? { debit: 901 } : { credit: 901 })],
    ["a date changes", isSale, () => ({ date: "2026-01-11" })],
    ["a memo changes", isSale, () => ({ memo: "Gift" })],
    ["a salt changes", isSale, () => ({ salt: `s${"f".repeat(32)}` })],
    ["the lock's poster changes", ({ kind }) => kind === "lock", () => ({ by: "Ann" })],
    ["its own poster changes", isSignature, () => ({ by: "Ann" })],
    ["its own time changes", isSignature, () => ({ recorded: "2026-02-01T09:00:00Z" })],
    [
      "words are added to it",
      isSignature,
      ({ data }) => ({ data: data.replace('"place"', '"key":"Audited","place"') }),
    ],
  ])("%s", (_, where, changes) => {
    const forge = (rows) => change(rows, where, changes);
    expect(audit(forged(WORKED, forge)).status).toBe("verified");
    expect(audit(forged(SIGNED, forge)).problems).toEqual([
      {
        sheet: "Journal",
        row: SIGNED.rows.length + 1,
        message: expect.stringMatching(/rewritten by other means.*Its signature was made over other rows/),
      },
    ]);
  });

  test("it is moved to other books, or to a later lock of the same day", () => {
    const others = journalAfter([...STARTED, entry("2026-01-10", "1000", "4000", "5"), LOCK]);
    const relocked = after(SIGNED, { do: "unlock", reason: "Plug" }, LOCK);
    for (const journal of [others, relocked]) {
      const moved = forged(journal, (rows) => rows.push({ ...SIGNED.rows.at(-1) }));
      expect(audit(moved).problems).toMatchObject([{ message: expect.stringContaining("over other rows") }]);
    }
  });

  test("the checkpoint in it is brought up to date as well", () => {
    const rewritten = forged(SIGNED, (rows) => change(rows, isSale, () => ({ memo: "Gift" })));
    const { seq, hash } = rewritten.rows.at(-2);
    const renamed = ({ data }) => ({ data: data.replace(/WB-[^"]+/, checkpointText({ rows: seq, hash })) });
    const { problems } = audit(forged(rewritten, (rows) => change(rows, isSignature, renamed)));
    expect(problems).toMatchObject([{ message: expect.stringContaining("didn't make this signature") }]);
  });
});

test("a record whose signature is refused isn't posted either", () => {
  const replaced = after(WORKED, REQUIRE, replacing(ANN, BOB));
  expect([codesAfter(replaced, PREPARED), codesAfter(replaced, [PREPARED, ANN])]).toEqual([
    ["key-required"],
    ["key-replaced"],
  ]);
});

test("only a posting's last command is signed, and a refusal is that command's", () => {
  const post = (journal, commands) => finish(append(journal.tip, commands, { ...steadyClerk(), key: ANN }));
  const { rows, tip } = post(WORKED, [PREPARED, LOCK]);
  expect(rows.map(({ kind, end }) => `${kind} ${end}`)).toEqual(["signOff step", "lock step", "sign done"]);
  expect(tip.checkpoint).toEqual({ rows: WORKED.rows.length + 3, hash: rows[2].hash });
  expect(post(after(WORKED, REQUIRE), [PREPARED, LOCK]).refusals).toMatchObject([
    { code: "key-required", command: 1 },
  ]);
});

test("a carried replacement needs no key", () => {
  const [replacement] = replacing(ANN, BOB);
  expect(finish(appendAsRecorded(WORKED.tip, [replacement], steadyClerk())).rows).toHaveLength(1);
});

test("a full Journal still takes a signed lock", () => {
  const full = { tip: { ...WORKED.tip, checkpoint: { ...WORKED.tip.checkpoint, rows: MOST_ROWS } } };
  expect(codesAfter(full, [LOCK, ANN])).toEqual([]);
});

test("a signature that gives the right hash and another count of rows fails", () => {
  const { act, place } = SIGNED.tip.books.signatures.made.last();
  const { do: name, ...fields } = signCommand(act, { ...place, after: place.after.replace(/\d+/, "3") }, ANN);
  const miscounted = forged(SIGNED, (rows) =>
    change(rows, isSignature, () => ({ data: canonicalJson(fields) })),
  );
  expect(audit(miscounted).problems).toMatchObject([{ message: expect.stringContaining("over other rows") }]);
});

describe("a note of the books", () => {
  const { checkpoint } = WORKED.tip;
  const line = checkpointText(checkpoint);

  test("has the checkpoint as a line, the company, the key, and a package's day", () => {
    const [plain, packaged] = [writeBooksNote(WORKED.tip, ANN), writeBooksNote(WORKED.tip, ANN, JANUARY)];
    const start = `Witness Books checkpoint\n${line}\nCompany: Example Co\n`;
    expect(openNote(plain, ANN.verifier)).toBe(`${start}Key: ${ANN.verifier}\n`);
    expect(openNote(packaged, ANN.verifier)).toBe(`${start}Package to: 2026-01-31\nKey: ${ANN.verifier}\n`);
    expect(readBooksNote(plain)).toMatchObject({ checkpoint, signer: ANN.verifier, packageTo: undefined });
    expect(readBooksNote(packaged).packageTo).toBe(JANUARY);
  });

  test("is refused once changed, and has no signer once another key has signed in its place", () => {
    const note = writeBooksNote(WORKED.tip, ANN);
    expect(() => readBooksNote(note.replace("Example", "Sample"))).toThrow("changed after it was signed");
    expect(readBooksNote(signNote(readBooksNote(note).text, BOB)).signer).toBeUndefined();
    expect(readBooksNote(signNote(`Witness Books checkpoint\n${line}\n`, BOB)).signer).toBeUndefined();
  });

  test("may be another program's, with one line that is a checkpoint", () => {
    const noteOf = (text) => readBooksNote(signNote(text, ANN));
    const foreign = noteOf(`example.com/log\n${line}\nKey: ${ANN.verifier}\n`);
    expect([foreign.checkpoint, foreign.signer]).toEqual([checkpoint, undefined]);
    expect(() => noteOf(`I don't vouch for ${line}\n`)).toThrow("has no line that is a checkpoint");
    expect(() => noteOf(`${line}\n${checkpointText(SIGNED.tip.checkpoint)}\n`)).toThrow("more than one line");
  });

  test("isn't signed with a key that the books have replaced", () => {
    expect(() => writeBooksNote(after(WORKED, replacing(ANN, BOB)).tip, ANN)).toThrow("was replaced by bob");
  });
});
