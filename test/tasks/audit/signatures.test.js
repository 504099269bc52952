import { strToU8 } from "fflate";
import { describe, expect, test } from "vitest";
import { appendAsRecorded } from "../../../src/journal/append";
import { writeBooksNote } from "../../../src/journal/books-note";
import { checkpointText } from "../../../src/journal/checkpoint";
import { redactedIfDue } from "../../../src/journal/redaction";
import { signatureSheet } from "../../../src/sheets/signature-sheet";
import { parseNote, signNote } from "../../../src/subjects/signatures/signed-note";
import { openDelivery } from "../../../src/tasks/audit/delivery";
import { checkSignatures } from "../../../src/tasks/audit/signatures/check";
import { noteWitness } from "../../../src/tasks/audit/signatures/evidence";
import { signatureReport } from "../../../src/tasks/audit/signatures/wording";
import { verdictOn } from "../../../src/tasks/audit/verdict";
import { summaryOf } from "../../../src/tasks/audit/wording";
import { makePackage, zipPackage } from "../../../src/tasks/package/package";
import { continueBeforeClose } from "../../../src/tasks/repair/continuation";
import { planRepair } from "../../../src/tasks/repair/plan";
import { finish } from "../../../src/values/progress";
import {
  after,
  ANN,
  BOB,
  CAROL,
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
} from "../../subjects/signatures/example";
import { foreignKey } from "../../subjects/signatures/independent";
import { entry, journalAfter, STARTED, steadyClerk, workbookOf } from "../../support/books";
import { rowsOf, saved } from "../../support/workbooks";

const SIGNED = after(WORKED, [PREPARED, ANN], [REVIEWED, BOB]);

const verdictOf = (journal, ...notes) => finish(verdictOn(workbookOf(journal), notes.map(noteWitness)));
const reportOn = ({ signed }, ...keys) =>
  signatureReport(
    [signed],
    keys.map(({ verifier }) => verifier),
  );
const reportOf = (journal, ...keys) => reportOn(verdictOf(journal), ...keys);
const standingsOf = ({ signers }) => signers.map(({ name, standing, tone }) => `${name} ${standing} ${tone}`);
const cautionsOf = (verdict) =>
  summaryOf(verdict).cautions.find(({ title }) => /signature/.test(title))?.lines;

describe("a reader is told", () => {
  test("nothing of unsigned books, unless they have accepted a key", () => {
    const verdict = verdictOf(after(WORKED, PREPARED, LOCK));
    expect([reportOn(verdict), cautionsOf(verdict)]).toEqual([undefined, undefined]);
    expect(reportOn(verdict, ANN).warnings).toEqual([
      expect.stringMatching(/^No key that you have accepted.*rewritten/),
    ]);
  });

  test("who signed what, and that a key in the file proves nothing", () => {
    const report = reportOf(SIGNED, BOB);
    expect(standingsOf(report)).toEqual(["ann unknown doubtful", "bob accepted good"]);
    const [ann, bob] = report.signers;
    expect(ann.advice).toContain("A key that merely stands in the file proves nothing");
    // Six rows of set-up and two of the sale come before the two sign-offs, each with its signature.
    expect(bob.lines).toEqual([
      "The reviewer's sign-off through January 31, 2026, signed on June 30, 2026 when the Journal had 12 rows.",
    ]);
    expect(bob.reach).toBe("Nothing was recorded after its last signature.");
    expect(ann.reach).toContain("the 2 rows recorded after its last signature, with no entry among them");
  });

  test("of another key in a name that they know, and of a typed name that isn't the key's", () => {
    const posing = after(SIGNED, [signOff("preparer", "Ann", "2026-02-28"), keyNamed("Bob@example.com")]);
    const report = reportOf(posing, ANN, BOB);
    expect(report.warnings).toEqual([
      "The name Bob@example.com is signed with another key than the one that you accepted.",
      expect.stringMatching(/^A record in the name of Ann is signed with someone else's key, Bob@/),
    ]);
    expect(standingsOf(report).at(-1)).toBe("Bob@example.com namesake bad");
    expect(report.signers.at(-1).lines[0]).toContain("The name typed was “Ann”, which isn't the key's.");
    expect(report.remarks).toEqual([
      expect.stringMatching(/^Two keys have signed in one name: bob\+.* Bob@/),
    ]);
  });

  test("what came after a signature, and what has become of the record", () => {
    const steps = [
      [LOCK, BOB],
      { do: "unlock", reason: "Late bill" },
      entry("2026-01-20", "6000", "1000", "5"),
      entry("2026-03-02", "6000", "1000", "7"),
      { do: "withdrawSignOff", through: JANUARY, role: "reviewer", reason: "In error" },
      { do: "close", through: JANUARY },
    ];
    const { signers, warnings, remarks } = reportOf(after(SIGNED, ...steps), BOB);
    expect(warnings).toEqual([
      "Since bob last signed, 1 entry was dated back into the period through January 31, 2026.",
    ]);
    expect(signers.flatMap(({ signings }) => signings.map(({ since }) => since))).toEqual([
      "lapsed",
      "withdrawn",
      "unlocked",
    ]);
    expect(signers[1].tone).toBe("doubtful");
    expect(signers[1].reach).toMatch(
      /with 2 entries dated January 20, 2026 to March 2, 2026\. 1 is dated back into the period that it signed/,
    );
    expect(remarks).toEqual(["The close through January 31, 2026 isn't signed."]);
  });

  test("that a review has lapsed or was withdrawn, until it is signed again", () => {
    const lapsed = after(SIGNED, { do: "updateAccount", code: "4000", type: "liability" }, [LOCK, BOB]);
    const withdrawn = after(SIGNED, {
      do: "withdrawSignOff",
      through: JANUARY,
      role: "reviewer",
      reason: "In error",
    });
    expect([lapsed, withdrawn].flatMap((journal) => cautionsOf(verdictOf(journal)))).toEqual([
      expect.stringMatching(/^The reviewer's signed sign-off through January 31, 2026 has lapsed/),
      expect.stringMatching(/^The reviewer's signed sign-off through January 31, 2026 was withdrawn/),
    ]);
    expect(reportOf(withdrawn, BOB).signers[1]).toMatchObject({
      tone: "doubtful",
      advice: "Nothing that it signed still stands.",
    });

    const again = after(lapsed, [PREPARED, ANN], [REVIEWED, CAROL]);
    expect(cautionsOf(verdictOf(again))).toBeUndefined();
    expect([reportOf(again, BOB), reportOf(again, BOB, CAROL)].map(({ signers }) => signers[1].tone)).toEqual(
      ["doubtful", "good"],
    );
  });

  test("that a key was replaced, with no alarm if an accepted key signed the replacement", () => {
    const NEW = keyNamed("bob", "new laptop");
    const replaced = after(SIGNED, replacing(BOB, NEW));
    const oldKeyTo = (...keys) => reportOf(replaced, ...keys).signers[1];
    expect(oldKeyTo(NEW)).toMatchObject({
      standing: "replaced",
      tone: "doubtful",
      advice: expect.stringMatching(
        /^It was replaced on June 30, 2026 by bob\+\w{8}, which you have accepted/,
      ),
    });
    expect(reportOf(replaced, NEW)).toMatchObject({ warnings: [], remarks: [] });
    expect(oldKeyTo(BOB)).toMatchObject({
      title: "Signed by bob: a key that you have accepted, since replaced",
      advice: expect.stringContaining("which you haven't accepted"),
    });

    // Someone signs in Bob's name, and then records by other means that his real key replaced theirs.
    const posed = after(WORKED, [LOCK, NEW]);
    const { tip, rows } = finish(appendAsRecorded(posed.tip, [replacing(NEW, BOB)[0]], steadyClerk()));
    const unsigned = { tip, rows: [...posed.rows, ...rows] };
    expect(standingsOf(reportOf(unsigned, BOB))).toEqual(["bob namesake bad"]);
  });

  test("of a sign-off with only a typed name in signed books", () => {
    expect(reportOf(after(WORKED, [PREPARED, ANN], REVIEWED, REQUIRE)).remarks).toEqual([
      "Since June 30, 2026, these books require different keys for the preparer and the reviewer.",
      "The reviewer's sign-off through January 31, 2026 has only a typed name, Bob.",
    ]);
  });

  test("under the headline of a replaced key and a lifted requirement, and trust doesn't pass on", () => {
    const verdict = verdictOf(after(SIGNED, REQUIRE, LIFT, replacing(BOB, CAROL), [LOCK, CAROL]));
    expect(cautionsOf(verdict)).toEqual([
      expect.stringContaining("was replaced by carol"),
      expect.stringContaining("switched off"),
    ]);
    expect(standingsOf(reportOn(verdict, BOB)).slice(1)).toEqual([
      "bob accepted good",
      "carol unknown doubtful",
    ]);
  });
});

describe("a note", () => {
  test("is a witness, and shows its signer once the books extend it", () => {
    const note = writeBooksNote(WORKED.tip, CAROL);
    expect(reportOn(verdictOf(SIGNED, note), CAROL).signers[0]).toMatchObject({
      standing: "accepted",
      lines: ["A note of the Journal, signed when the Journal had 8 rows."],
    });
    const shorter = verdictOf(WORKED, writeBooksNote(SIGNED.tip, CAROL));
    expect([shorter.status, reportOn(shorter, CAROL).signers]).toEqual(["unwitnessed", []]);
  });

  test("is doubted unless an accepted key signed it, whoever signed the Journal", () => {
    const note = writeBooksNote(SIGNED.tip, CAROL);
    const { signed } = verdictOf(SIGNED, note);
    const isMet = (...keys) =>
      checkSignatures([signed], { trusted: keys.map(({ verifier }) => verifier), note: noteWitness(note) })
        .ok;
    expect([isMet(BOB), reportOn({ signed }, BOB).warnings]).toEqual([
      false,
      ["No key that you have accepted has signed the note, so it proves nothing."],
    ]);
    expect([isMet(BOB, CAROL), reportOn({ signed }, BOB, CAROL).warnings]).toEqual([true, []]);
  });

  test("of another program is checked only with an accepted key", () => {
    const [key, text] = [foreignKey("cpa.example"), `${checkpointText(WORKED.tip.checkpoint)}\n`];
    const verdict = verdictOf(WORKED, `${text}\n${key.lineFor(text)}`);
    expect(reportOn(verdict).remarks).toEqual([
      expect.stringContaining("can't be checked without that verifier key"),
    ]);
    expect(standingsOf(reportOn(verdict, key))).toEqual(["cpa.example accepted good"]);
    const changed = reportOn(verdictOf(WORKED, `${text}Audited\n\n${key.lineFor(text)}`), key);
    expect([changed.signers, changed.problems]).toEqual([[], [expect.stringContaining("doesn't hold")]]);
  });
});

describe("a signed package", () => {
  const made = finish(makePackage(WORKED.tip, WORKED.rows, JANUARY, ANN));
  const zip = openDelivery(finish(zipPackage(made, strToU8("page"))));
  const NOTE_FILE = "Example Co 2026-01-31 signature.txt";

  test("shows its signature in the zip and in the workbook alone, and adds no row to the books", () => {
    expect(zip.files.get(NOTE_FILE)).toEqual(strToU8(made.note));
    for (const delivery of [zip, { ...zip, files: undefined }]) {
      const verdict = finish(verdictOn(delivery, []));
      expect(summaryOf(verdict)).toEqual({ tone: "good", headline: "Verified", cautions: [] });
      expect(verdict.tip.checkpoint).toEqual(WORKED.tip.checkpoint);
      expect(reportOn(verdict, ANN).signers[0].lines).toEqual([
        "The package to January 31, 2026, signed when the Journal had 8 rows.",
      ]);
    }
  });

  test.each([
    ["was changed", made.note.replace("Example", "Sample"), "doesn't hold"],
    ["names a key that didn't sign it", made.note.replace("— ann", "— bob"), "doesn't hold"],
    ["is of other books", writeBooksNote(SIGNED.tip, ANN, JANUARY), "for other books"],
    ["is of another package", writeBooksNote(WORKED.tip, ANN, "2026-01-15"), "a package to January 15, 2026"],
  ])("fails when its note %s", (_, note, why) => {
    const verdict = finish(
      verdictOn({ ...zip, files: new Map([...zip.files, [NOTE_FILE, strToU8(note)]]) }, []),
    );
    expect(verdict).toMatchObject({
      status: "altered",
      problems: [{ sheet: NOTE_FILE, message: expect.stringContaining(why) }],
    });
  });

  const SHEET = zip.sheets.at(-1);
  const UNSIGNED = zip.sheets.slice(0, -1);
  const verdictWith = (...sheets) => finish(verdictOn({ ...zip, files: undefined, sheets }, []));
  const refusal = (sheet, why) => ({ sheet, message: expect.stringContaining(why) });

  test("can't lend its signature to a later package of the same day, as a sheet or as a note", () => {
    const { tip, rows } = after(WORKED, entry("2026-01-31", "1000", "4000", "50000"));
    const later = openDelivery(finish(makePackage(tip, rows, JANUARY)).workbook);
    const grafted = verdictWith(...later.sheets, SHEET);
    expect(grafted.problems).toMatchObject([
      refusal("Signature", "made from 8 Journal rows. This is another"),
    ]);
    expect(checkSignatures([grafted.signed], { trusted: [ANN.verifier] }).ok).toBe(false);

    const subjectIn = (delivery) =>
      reportOn(finish(verdictOn(delivery, [noteWitness(made.note)])), ANN).signers[0].lines;
    expect([subjectIn(later), subjectIn({ ...zip, files: undefined, sheets: UNSIGNED })]).toEqual([
      [expect.stringMatching(/^The note of a package to January 31, 2026 that isn't this workbook/)],
      [expect.stringMatching(/^The package to January 31, 2026/)],
    ]);
  });

  test("can't lend it to a workbook with no cover, or to rewritten books", () => {
    const rewritten = journalAfter([...STARTED, entry("2026-01-10", "1000", "4000", "9000")]);
    const [bare, other] = [WORKED, rewritten].map((journal) =>
      verdictWith(...workbookOf(journal).sheets, SHEET),
    );
    expect([bare.problems, other.problems]).toMatchObject([
      [refusal("Signature", "has no package's cover")],
      [refusal("Signature", "for other books")],
    ]);
    expect(reportOn(bare, ANN).signers).toEqual([]);
  });

  test("that is worked on stays signed, and says what its signature doesn't cover", () => {
    const books = workbookOf(after(WORKED, entry("2026-03-02", "6000", "1000", "7"))).sheets;
    const statements = zip.sheets.filter(({ name }) => books.every((sheet) => sheet.name !== name));
    const verdict = verdictWith(...statements, ...books);
    expect(verdict.signed.problems).toEqual([]);
    expect(cautionsOf(verdict)).toEqual([expect.stringMatching(/^2 Journal rows were added after/)]);
  });

  const { text } = parseNote(made.note);
  const STATEMENT = "Net income, adjusted: 50,000.00";

  test.each([
    ["has a line more", signNote(`${text}${STATEMENT}\n`, ANN)],
    ["has other words for the company", signNote(text.replace("Example Co", STATEMENT), ANN)],
    ["has words in a second signature", made.note.replace("— ", "— Audited AAAAAAAA\n— ")],
    ["is of the Journal alone", writeBooksNote(WORKED.tip, ANN)],
  ])("fails when a soundly signed note %s, on the sheet or in the zip", (_, note) => {
    const sheet = { name: "Signature", rows: signatureSheet(note).rows };
    const files = new Map([...zip.files, ["Auditor's signature.txt", strToU8(note)]]);
    const { problems } = finish(verdictOn({ ...zip, sheets: [...UNSIGNED, sheet], files }, []));
    expect(problems.map(({ sheet }) => sheet)).toEqual(["Signature", "Auditor's signature.txt"]);
    expect(problems[1].message).toContain("This isn't the note that Witness Books writes");
  });

  test("is told from an unsigned package of signed books", () => {
    const unsigned = openDelivery(finish(makePackage(SIGNED.tip, SIGNED.rows, JANUARY)).workbook);
    expect(reportOn(finish(verdictOn(unsigned, []))).remarks).toEqual(["This package itself isn't signed."]);
    expect(reportOn(verdictWith(...zip.sheets)).remarks).toEqual([]);
  });

  test("has only one signature sheet", () => {
    expect(verdictWith(...zip.sheets, { ...SHEET, name: "Signature (2)" }).problems).toMatchObject([
      refusal("Signature (2)", "one signature sheet"),
    ]);
  });
});

describe("signatures still hold after", () => {
  const signersOf = (journal) =>
    reportOf(journal).signers.map(({ name, signings }) => `${name} ${signings.length}`);

  test("a memo is removed", () => {
    const redacted = after(SIGNED, { do: "redact", entry: 1, reason: "Private" });
    const rows = redacted.rows.map((row) => redactedIfDue(redacted.tip.books, row));
    expect(rows[6].memo).toBe("");
    expect(signersOf({ ...redacted, rows })).toEqual(["ann 1", "bob 1"]);
  });

  test("a repair", () => {
    const workbook = saved(SIGNED);
    rowsOf(workbook, "Journal").splice(8, 3);
    const repaired = finish(planRepair(workbook, [], steadyClerk()));
    expect([repaired.lost, signersOf(repaired)]).toEqual([0, ["ann 1", "bob 1"]]);
  });

  test("going on from before a signed close, which leaves that signature behind", () => {
    const { tip, rows } = after(SIGNED, [{ do: "close", through: JANUARY }, BOB]);
    const continued = finish(continueBeforeClose(tip, rows, "Too early", steadyClerk()));
    expect([continued.toRedo, signersOf(continued)]).toEqual([[], ["ann 1", "bob 1"]]);
  });
});
