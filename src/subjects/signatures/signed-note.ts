// Notes, as c2sp.org/signed-note has them.
import { bytesToHex, concatBytes, hexToBytes } from "@noble/hashes/utils.js";
import { base64 } from "@scure/base";
import { Refused } from "../../books/refusal";
import {
  ID_BYTES,
  isKeyName,
  isSignatureOf,
  partsOfKey,
  signText,
  type SigningKey,
  type VerifierKey,
} from "./rules/keys";

export interface NoteSignature {
  readonly name: string;
  readonly id: string;
  readonly signature: Uint8Array;
}

export interface SignedNote {
  /** With its final newline. It means nothing until a key that the reader trusts is found to have signed it. */
  readonly text: string;
  readonly signatures: readonly NoteSignature[];
}

const MOST_SIGNATURES = 100;
/** Room for that many of the longest signatures that the specification foresees. */
const MOST_CHARACTERS = 1_000_000;

const SIGNATURE_LINE = /^— ([^ ]*) ([^ ]*)$/;
const FORBIDDEN = /[^\n -\u{10FFFF}]|\p{Cs}/u;

function notANote(why: string): Refused {
  return new Refused(
    "bad-note",
    `This isn't a signed note: ${why}. Even an added space spoils one, so ask for it again as a file.`,
  );
}

export function signNote(text: string, key: SigningKey): string {
  const { name, id } = partsOfKey(key.verifier);
  return `${text}\n— ${name} ${base64.encode(concatBytes(hexToBytes(id), signText(text, key)))}\n`;
}

function bytesIn(encoded: string): Uint8Array {
  try {
    return base64.decode(encoded);
  } catch {
    throw notANote("a signature was cut short or changed");
  }
}

function readSignature(line: string): NoteSignature {
  const [, name = "", encoded = ""] = SIGNATURE_LINE.exec(line) ?? [];
  if (!isKeyName(name)) {
    throw notANote("each line after the last empty one must have a long dash, a key's name and a signature");
  }
  const bytes = bytesIn(encoded);
  if (bytes.length <= ID_BYTES) throw notANote("a signature was cut short");
  return { name, id: bytesToHex(bytes.subarray(0, ID_BYTES)), signature: bytes.subarray(ID_BYTES) };
}

/** Undoes what saving or mailing does to a note: a byte-order mark, other line endings, and spaces at its end. */
function asSigned(saved: string): string {
  const text = saved.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
  return `${text.trimEnd()}\n`;
}

/** Checks the form, and no signature. Throws Refused. */
export function parseNote(saved: string): SignedNote {
  if (saved.length > MOST_CHARACTERS) throw notANote("it is far too long");
  const note = asSigned(saved);
  if (FORBIDDEN.test(note)) throw notANote("it holds a control character");
  const textEnd = note.lastIndexOf("\n\n") + 1;
  if (textEnd === 0) throw notANote("it has no empty line with signatures after it");
  const lines = note.slice(textEnd + 1, -1).split("\n");
  if (lines.length > MOST_SIGNATURES) throw notANote(`it has more than ${MOST_SIGNATURES} signatures`);
  return { text: note.slice(0, textEnd), signatures: lines.map(readSignature) };
}

/** A signature that shares only the key's name, or only its id, is another key's, and counts as absent. */
export function signatureBy(note: SignedNote, key: VerifierKey): "valid" | "invalid" | "absent" {
  const { name, id } = partsOfKey(key);
  const own = note.signatures.filter((each) => each.name === name && each.id === id);
  if (own.length === 0) return "absent";
  return own.every(({ signature }) => isSignatureOf(note.text, signature, key)) ? "valid" : "invalid";
}
