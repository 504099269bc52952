import { expect, test } from "vitest";
import { signedFileOf } from "../../../src/tasks/audit/signatures/evidence";
import { Keyring } from "../../../src/tasks/audit/signatures/keyring";
import { after, ANN, BOB, LOCK, WORKED } from "../../subjects/signatures/example";

const filesOf = (...steps) => [signedFileOf({ sheets: [] }, after(WORKED, ...steps), [])];
const EMPTY = new Keyring("");
const REWRITTEN = [expect.stringContaining("may have been rewritten")];

test("a keyring takes a key as it was mailed, once, and nothing that is no key", () => {
  const mailed = ` ${ANN.verifier.slice(0, 30)}\r\n${ANN.verifier.slice(30)}\n`;
  const keyring = new Keyring("rubbish")
    .accepting(BOB.verifier, "Acme Ltd")
    .accepting(mailed)
    .accepting(ANN.verifier, "Acme Ltd");
  expect(new Keyring(keyring.text).keys).toEqual([BOB.verifier, ANN.verifier]);
  expect(keyring.forgetting(ANN.verifier).keys).toEqual([BOB.verifier]);
  expect(() => keyring.accepting(ANN.verifier.replace("ann", "Ann"))).toThrow("isn't a verifier key");
});

test("a key is missed only in the books of a company that it was accepted for", () => {
  const reportFor = (company) =>
    new Keyring(EMPTY.accepting(ANN.verifier, company).text).reportOn(filesOf(LOCK));
  expect(reportFor("EXAMPLE Co.")).toMatchObject({ warnings: REWRITTEN, remarks: [] });
  for (const company of ["Acme Ltd", undefined]) {
    expect(reportFor(company)).toMatchObject({
      warnings: [],
      remarks: [expect.stringContaining("none for this company")],
    });
  }
});

test("a key is believed in any company's books, and is then expected there", () => {
  const keyring = EMPTY.accepting(ANN.verifier, "Acme Ltd");
  const signed = filesOf([LOCK, ANN]);
  expect(keyring.reportOn(signed)).toMatchObject({ warnings: [], remarks: [], signers: [{ tone: "good" }] });
  expect(keyring.learningFrom(signed).reportOn(filesOf(LOCK)).warnings).toEqual(REWRITTEN);
});

test("another client's key doesn't stand in for the one that is expected", () => {
  const keyring = EMPTY.accepting(ANN.verifier, "Example Co").accepting(BOB.verifier, "Acme Ltd");
  const rewritten = filesOf([LOCK, BOB]);
  expect(keyring.learningFrom(rewritten).reportOn(rewritten).warnings).toEqual(REWRITTEN);
});
