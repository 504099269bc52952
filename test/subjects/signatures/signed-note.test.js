import { describe, expect, test } from "vitest";
import { parseNote, signatureBy, signNote } from "../../../src/subjects/signatures/signed-note";
import { ANN, BOB, keyNamed } from "./example";
import { foreignKey, openNote } from "./independent";

// The example of c2sp.org/signed-note.
const KEY = "example.com/foo+530d903a+AekyeRrm56hApGFkyQR4ZCbV54Id2LKaANYcrnKv3U2k";
const TEXT = "This is an example message.\n";
const LINE =
  "— example.com/foo Uw2QOkn8srV1yJGh2VYRlL1Tnagv1YEq6TfXppzi2ONncAlTgK7Ztg1ERYNZXsYjOBH3mFXmRKuwHjG1Yu72IneyaQM=\n";
const NOTE = `${TEXT}\n${LINE}`;

const check = (note, key = KEY) => signatureBy(parseNote(note), key);

test("the specification's example verifies, until a letter changes", () => {
  expect([parseNote(NOTE).text, check(NOTE), openNote(NOTE, KEY)]).toEqual([TEXT, "valid", TEXT]);
  expect(check(NOTE.replace("example m", "Example m"))).toBe("invalid");
  expect(check(NOTE.replace("message.", "message. "))).toBe("invalid");
  expect(check(NOTE, ANN.verifier)).toBe("absent");
});

test("another implementation opens our notes, and we open its, with empty lines in the text", () => {
  const text = "Café\n\n— not a signature\n";
  expect(openNote(signNote(text, ANN), ANN.verifier)).toBe(text);
  expect(openNote(signNote(text, ANN), BOB.verifier)).toBeUndefined();
  const other = foreignKey("example.org/é");
  expect(check(`${text}\n${other.lineFor(text)}`, other.verifier)).toBe("valid");
});

describe("signatures of unknown keys are ignored", () => {
  const lineOf = (name, id, length) =>
    `— ${name} ${Buffer.concat([Buffer.from(id, "hex"), Buffer.alloc(length)]).toString("base64")}\n`;

  test("even if they share the key's name or its id", () => {
    const namesake = signNote(TEXT, keyNamed("example.com/foo"));
    expect(check(namesake)).toBe("absent");
    expect(check(namesake + lineOf("other", "530d903a", 64) + LINE)).toBe("valid");
  });

  test("and may be many, and as long as post-quantum ones", () => {
    const others = lineOf("witness", "00000000", 5_000).repeat(99);
    expect(check(NOTE + others)).toBe("valid");
    expect(() => parseNote(NOTE + others + LINE)).toThrow("more than 100 signatures");
    expect(() => parseNote("x".repeat(1_000_000) + NOTE)).toThrow("far too long");
  });

  test("but a known key's that fails spoils its good one", () => {
    expect(check(NOTE + lineOf("example.com/foo", "530d903a", 64))).toBe("invalid");
  });
});

test.each([
  ["Windows line endings", NOTE.replaceAll("\n", "\r\n")],
  ["a byte-order mark", `\uFEFF${NOTE}`],
  ["no last newline", NOTE.trimEnd()],
  ["empty lines at its end", `${NOTE} \n\n`],
])("a note that was saved with %s still verifies", (_, note) => expect(check(note)).toBe("valid"));

test.each([
  ["no signature", TEXT, "no empty line"],
  ["no empty line", TEXT + LINE, "no empty line"],
  ["a hyphen for the dash", NOTE.replace("—", "-"), "a long dash"],
  ["a plus in the name", NOTE.replace("/foo", "+foo"), "a long dash"],
  ["text after the signature", `${NOTE}Regards\n`, "a long dash"],
  ["a tab", NOTE.replace(" is", "\tis"), "control character"],
  ["broken Unicode", `\uD800${NOTE}`, "control character"],
  ["base64 without its padding", NOTE.replace("=", ""), "cut short or changed"],
  ["only a key's id", `${TEXT}\n— a AAAAAA==\n`, "cut short"],
])("a note with %s is refused", (_, note, why) => expect(() => parseNote(note)).toThrow(why));
