import { describe, expect, test } from "vitest";
import { checkpointText } from "../../../src/journal/checkpoint";
import { checklistOf } from "../../../src/subjects/checklist/checklist";
import { signCommand } from "../../../src/subjects/signatures/acts";
import { labelOfKey, partsOfKey } from "../../../src/subjects/signatures/rules/keys";
import { booksAfter, codesOf, entry, faultsOf, messageOf, STAMP } from "../../support/books";
import { after, ANN, attempt, BOB, codesAfter, JANUARY, LOCK, PREPARED, REVIEWED, WORKED } from "./example";
import { openNote } from "./independent";

const CLOSE = { do: "close", through: JANUARY };
const PLACE = { after: `WB-9-${"a".repeat(64)}`, ...STAMP };

describe("a key signs", () => {
  test.each([
    [PREPARED, "preparer's sign-off", "signOff through 2026-01-31 as preparer"],
    [LOCK, "lock", "lock through 2026-01-31"],
    [CLOSE, "close", "close through 2026-01-31"],
  ])("%j in its own posting, as a note that any tool can check", (command, inWords, signs) => {
    const { rows } = attempt(WORKED, [command, ANN]);
    const [before, own] = rows.slice(-2);
    expect([before.end, own.end, own.kind]).toEqual(["step", "done", "sign"]);
    expect(own.memo).toBe(
      `The key ${labelOfKey(ANN.verifier)} signed the ${inWords} through January 31, 2026`,
    );

    const checkpoint = checkpointText({ rows: before.seq, hash: before.hash });
    const text = `Witness Books record\n${checkpoint}\nSigns: ${signs}\nRecorded: ${STAMP.at}\nBy: Tester\n`;
    const { signer, signature } = JSON.parse(own.data);
    const bytes = Buffer.concat([
      Buffer.from(partsOfKey(signer).id, "hex"),
      Buffer.from(signature, "base64"),
    ]);
    expect(openNote(`${text}\n— ann ${bytes.toString("base64")}\n`, ANN.verifier)).toBe(text);
  });

  test("and the books know what, and the name that was typed", () => {
    const { books } = after(WORKED, [PREPARED, ANN], { ...LOCK, through: "2026-01-15" }, [LOCK, BOB]).tip;
    expect(books.signatures.made.toArray()).toMatchObject([
      { act: { of: "signOff", role: "preparer" }, signer: ANN.verifier, typedName: "Ann" },
      { act: { of: "lock", through: JANUARY }, signer: BOB.verifier, typedName: "Tester", event: 1 },
    ]);
    const { detail } = checklistOf(books, JANUARY).items.find(({ key }) => key === "preparer");
    expect(detail).toBe("Signed with a key.");
  });

  test("nothing else, and nothing that recorded nothing", () => {
    const kindsOf = (journal, step) => attempt(journal, step).rows.map(({ kind }) => kind);
    expect(kindsOf(WORKED, [entry(JANUARY, "6000", "1000", "5"), ANN])).toEqual(["entry", "entry"]);
    const locked = after(WORKED, [LOCK, ANN]);
    expect(kindsOf(locked, [LOCK, ANN])).toEqual([]);
    expect(kindsOf(locked, [{ do: "unlock", reason: "Late bill" }, ANN])).toEqual(["unlock"]);
  });
});

describe("the rule", () => {
  const locked = booksAfter([LOCK], WORKED.tip.books);
  const prepared = booksAfter([PREPARED], WORKED.tip.books);
  const OF_LOCK = { of: "lock", through: JANUARY };
  const OF_PREPARER = { of: "signOff", through: JANUARY, role: "preparer" };
  const signed = signCommand(OF_LOCK, PLACE, ANN);

  test.each([
    ["key", { signer: BOB.verifier }],
    ["act", { act: { ...OF_LOCK, of: "close" } }],
    ["day", { act: { ...OF_LOCK, through: "2026-02-28" } }],
    ["checkpoint", { place: { ...PLACE, after: PLACE.after.replace("9", "8") } }],
    ["time", { place: { ...PLACE, at: "2026-06-30T12:00:01Z" } }],
    ["poster", { place: { ...PLACE, by: "" } }],
  ])("refuses a signature with another %s", (_, changes) => {
    expect(codesOf(locked, signed)).toEqual([]);
    expect(faultsOf(locked, { ...signed, ...changes })).toEqual(["bad-signature at signature"]);
    expect(messageOf(locked, { ...signed, ...changes })).toContain("didn't make this signature");
  });

  test("takes each part in one spelling only", () => {
    const { signature } = signed;
    const lastBitsSet = `${signature.slice(0, 85)}B==`;
    for (const other of [lastBitsSet, `A${signature}`, `${signature}=`]) {
      expect(messageOf(locked, { ...signed, signature: other })).toBe("Signature isn't 64 bytes in base64.");
    }
    for (const other of [
      ` ${PLACE.after}`,
      `${PLACE.after}0`,
      PLACE.after.toUpperCase(),
      PLACE.after.replace("9", "09"),
    ]) {
      expect(messageOf(locked, { ...signed, place: { ...PLACE, after: other } })).toBe(
        "After isn't a checkpoint.",
      );
    }
  });

  test.each([
    ["a lock that there isn't", WORKED.tip.books, OF_LOCK],
    ["a lock through another day", locked, { ...OF_LOCK, through: "2026-01-30" }],
    ["a lock as a close", locked, { ...OF_LOCK, of: "close" }],
    ["a sign-off that there isn't", locked, OF_PREPARER],
    ["a sign-off in the other role", prepared, { ...OF_PREPARER, role: "reviewer" }],
    ["a sign-off before the latest", booksAfter([REVIEWED], prepared), OF_PREPARER],
    ["a sign-off that is signed", after(WORKED, [PREPARED, BOB]).tip.books, OF_PREPARER],
  ])("won't sign %s", (_, books, act) => {
    expect(codesOf(books, signCommand(act, PLACE, ANN))).toEqual(["nothing-to-sign"]);
    expect(messageOf(books, signCommand(act, PLACE, ANN))).toContain("no such record waiting");
  });

  test("isn't for giving by hand, which would take a signature from other books", () => {
    expect(codesAfter(after(WORKED, LOCK), signed)).toEqual(["bad-signature"]);
  });
});
