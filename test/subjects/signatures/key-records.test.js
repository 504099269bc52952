import { describe, expect, test } from "vitest";
import { decideAsRecorded } from "../../../src/books/decide";
import { append } from "../../../src/journal/append";
import { checklistOf } from "../../../src/subjects/checklist/checklist";
import { signCommand } from "../../../src/subjects/signatures/acts";
import { keyDisclosures } from "../../../src/subjects/signatures/disclosures";
import { isSignatureOf, labelOfKey } from "../../../src/subjects/signatures/rules/keys";
import { finish } from "../../../src/values/progress";
import {
  booksAfter,
  codesOf,
  faultsOf,
  journalAfter,
  messageOf,
  sentenceOf,
  STAMP,
  STARTED,
  steadyClerk,
} from "../../support/books";
import {
  after,
  ANN,
  attempt,
  BOB,
  CAROL,
  codesAfter,
  JANUARY,
  keyNamed,
  LIFT,
  LOCK,
  PREPARED,
  replacing,
  REQUIRE,
  REVIEWED,
  signOff,
  WORKED,
} from "./example";

const [ann, bob, carol] = [ANN, BOB, CAROL].map(({ verifier }) => labelOfKey(verifier));
const messageAfter = (journal, step) => attempt(journal, step).refusals[0].message;
const told = ({ tip }) => keyDisclosures(tip.books);

describe("replacing a key", () => {
  const replaced = after(WORKED, [PREPARED, ANN], replacing(ANN, CAROL));
  const [command] = replacing(ANN, CAROL);

  test("is recorded, signed by the new key, and told to every reader", () => {
    expect(replaced.rows.slice(-2).map(({ memo }) => memo)).toEqual([
      `Replaced the key ${ann} by ${carol}: Lost laptop`,
      `The key ${carol} signed the record that names it as a replacement`,
    ]);
    const { place, typedName, replacement } = replaced.tip.books.signatures.made.last();
    expect([typedName, replacement]).toEqual(["Tester", 0]);
    expect(told(replaced)).toEqual([
      expect.stringMatching(/was replaced by carol.* June 30, 2026 .*Lost laptop.*Anyone/),
    ]);

    const text = `Witness Books record\n${place.after}\nSigns: replaceKey\nRecorded: ${STAMP.at}\nBy: Tester\n`;
    const { signature } = JSON.parse(replaced.rows.at(-1).data);
    expect(isSignatureOf(text, Buffer.from(signature, "base64"), CAROL.verifier)).toBe(true);
  });

  test("takes the new key, and no other", () => {
    expect(codesAfter(WORKED, command)).toEqual(["key-required"]);
    expect(codesAfter(WORKED, [command, BOB])).toEqual(["wrong-key"]);
    const unasked = signCommand({ of: "replaceKey" }, { after: `WB-9-${"a".repeat(64)}`, ...STAMP }, CAROL);
    expect(messageOf(WORKED.tip.books, unasked)).toContain("Only the new key");
  });

  test("stops the old key, under any name, and no other key", () => {
    const andAnother = after(replaced, replacing(BOB, keyNamed("dan")));
    expect(codesAfter(andAnother, [LOCK, ANN])).toEqual(["key-replaced"]);
    expect(messageAfter(replaced, [LOCK, keyNamed("alias", "ann")])).toContain(`was replaced by ${carol}`);
    expect([CAROL, BOB].flatMap((key) => codesAfter(replaced, [LOCK, key]))).toEqual([]);
    expect(attempt(replaced, replacing(ANN, CAROL)).rows).toEqual([]);
  });

  test("can be undone by the old key's holder, and both records are told", () => {
    const back = after(replaced, replacing(CAROL, ANN));
    expect([codesAfter(back, [LOCK, ANN]), codesAfter(back, [LOCK, CAROL])]).toEqual([[], ["key-replaced"]]);
    expect(told(back)).toHaveLength(2);
  });

  test("is refused for the same key, and for one that is someone else's", () => {
    const [itself] = replacing(ANN, keyNamed("alias", "ann"));
    expect(faultsOf(WORKED.tip.books, itself)).toEqual(["same-key at by"]);
    expect(messageOf(WORKED.tip.books, itself)).toContain("can't replace itself");
    const { books } = after(WORKED, [LOCK, CAROL]).tip;
    expect(faultsOf(books, command)).toEqual(["key-in-use at by"]);
    expect(decideAsRecorded(books, command, STAMP).ok).toBe(true);
  });

  test("takes only verifier keys that a cell can hold", () => {
    const naming = (name) => ({ ...command, old: keyNamed(name).verifier });
    expect(codesOf(WORKED.tip.books, naming("a".repeat(200)))).toEqual([]);
    for (const other of [{ ...command, old: ann }, naming("a".repeat(201)), naming("a\uFFFF")]) {
      expect(messageOf(WORKED.tip.books, other)).toMatch(/^Old isn't a verifier key/);
    }
  });
});

describe("books that require different keys", () => {
  const required = after(WORKED, REQUIRE);
  const prepared = after(required, [PREPARED, ANN]);

  test("take two people's sign-offs, month after month and in either role", () => {
    const february = (role) => signOff(role, "Someone", "2026-02-28");
    const signed = after(
      prepared,
      [REVIEWED, BOB],
      [february("preparer"), BOB],
      [february("reviewer"), ANN],
      LOCK,
    );
    expect(signed.tip.books.signatures.made.size).toBe(4);
    expect(told(signed)).toEqual([]);
    expect(attempt(signed, [REVIEWED, BOB]).rows).toEqual([]);
  });

  test.each([
    ["the preparer's key", [], ANN],
    ["that key under another name", [], keyNamed("bob", "ann")],
    ["another key in its name", [], keyNamed("ann", "second")],
    ["another key in its name, spelled otherwise", [], keyNamed("A.n-n@example.com")],
    ["a key in the name of its replacement", [replacing(ANN, CAROL)], keyNamed("carol", "second")],
    ["its replacement", [replacing(ANN, CAROL)], CAROL],
    ["the replacement of that", [replacing(ANN, CAROL), replacing(CAROL, BOB)], BOB],
    ["that key, once a spare has signed as preparer", [[{ ...PREPARED, note: "Again" }, CAROL]], ANN],
  ])("refuse a review by %s", (_, steps, key) => {
    expect(codesAfter(after(prepared, ...steps), [REVIEWED, key])).toEqual(["same-key"]);
  });

  test("aren't put off by others' replacements, or by an earlier sign-off with no key", () => {
    const mixed = after(WORKED, PREPARED, REVIEWED, REQUIRE, replacing(CAROL, keyNamed("dan")), [
      PREPARED,
      ANN,
    ]);
    expect(codesAfter(mixed, [REVIEWED, BOB])).toEqual([]);
  });

  test("let the preparer sign again, but not with the reviewer's key", () => {
    expect(codesAfter(prepared, [{ ...PREPARED, note: "Again" }, ANN])).toEqual([]);
    const again = [{ ...PREPARED, note: "Again" }, BOB];
    expect(messageAfter(after(prepared, [REVIEWED, BOB]), again)).toContain(
      `${bob} has signed this period as its reviewer`,
    );
  });

  test("refuse a sign-off with no key, also beside one that is signed", () => {
    expect(codesAfter(required, PREPARED)).toEqual(["key-required"]);
    expect(codesAfter(prepared, REVIEWED)).toEqual(["key-required"]);
    const together = finish(append(prepared.tip, [REVIEWED, LOCK], { ...steadyClerk(), key: ANN }));
    expect(together.refusals).toMatchObject([{ code: "key-required" }]);
  });

  test("don't count one that was written by other means, and say so", () => {
    const books = booksAfter([REVIEWED], prepared.tip.books);
    expect(checklistOf(books, JANUARY).open.map(({ key }) => key)).toContain("reviewer");
    expect(keyDisclosures(books)).toEqual([
      expect.stringMatching(/reviewer's sign-off .* Bob, has no signature/),
    ]);
  });

  test("have a preparer who signed without a key sign again", () => {
    const late = after(WORKED, PREPARED, REQUIRE);
    expect(codesAfter(late, [REVIEWED, BOB])).toEqual(["key-required"]);
    expect(messageAfter(late, [REVIEWED, BOB])).toContain("Have the preparer sign off again");
    expect(codesAfter(after(late, [PREPARED, ANN]), [REVIEWED, BOB])).toEqual([]);
  });

  test("tell of a key that withdrew as preparer and came back as reviewer", () => {
    const withdrawal = { do: "withdrawSignOff", through: JANUARY, role: "preparer", reason: "In error" };
    expect(told(after(prepared, withdrawal, [PREPARED, CAROL], [REVIEWED, ANN]))).toEqual([
      `The holder of the key ${ann} signed the period through January 31, 2026 both as preparer and as reviewer.`,
    ]);
  });

  test("stop only for a reason, which every reader is told for good", () => {
    const { books } = required.tip;
    for (const reason of [undefined, " "])
      expect(faultsOf(books, { ...LIFT, reason })).toEqual(["no-reason at reason"]);
    expect(messageOf(books, { ...LIFT, reason: "" })).toContain("Give a reason");
    expect([
      sentenceOf(WORKED.tip.books, REQUIRE),
      sentenceOf(books, REQUIRE),
      sentenceOf(books, LIFT),
    ]).toEqual([
      "Sign-offs must be signed, with different keys for the preparer and the reviewer",
      undefined,
      "Sign-offs no longer need keys: Bob left",
    ]);
    const dodged = after(prepared, LIFT, [REVIEWED, ANN]);
    expect(told(dodged)[0]).toMatch(/switched off on June 30, 2026 \(“Bob left”\), and is still off/);
    expect(told(after(dodged, REQUIRE))).toEqual([
      expect.stringContaining("was switched on again"),
      expect.stringContaining("both as preparer and as reviewer"),
    ]);
  });
});

test("format 1 has none of these records, so its books are upgraded first", () => {
  const released = journalAfter(STARTED, 1);
  const signature = signCommand({ of: "replaceKey" }, { after: `WB-9-${"a".repeat(64)}`, ...STAMP }, ANN);
  const carried = { do: "carrySigner", through: JANUARY, role: "preparer", signer: ANN.verifier };
  for (const command of [REQUIRE, replacing(ANN, BOB)[0], signature, carried]) {
    expect(decideAsRecorded(released.tip.books, command, STAMP).refusals).toMatchObject([
      { code: "unknown-command" },
    ]);
  }
  expect(attempt(released, [LOCK, ANN]).rows.map(({ kind }) => kind)).toEqual(["upgrade", "lock", "sign"]);
});
