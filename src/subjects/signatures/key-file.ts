import { bytesToHex, hexToBytes, randomBytes } from "@noble/hashes/utils.js";
import * as v from "valibot";
import { Refused } from "../../books/refusal";
import { parseJson } from "../../values/json";
import { hasPrintedTin } from "../../values/tin";
import { decrypt, encrypt, encryptedFields } from "../passphrase";
import { keyField } from "./rules/key-field";
import { isKeyName, labelOfKey, partsOfKey, signingKeyOf, type SigningKey } from "./rules/keys";

const FORMAT = "Witness Books key file 1";
const SECRET_BYTES = 32;
const LONGEST_NAME = 100;
const UNSEEN = /[\p{C}\p{Default_Ignorable_Code_Point}]/u;

const fileShape = v.object({ format: v.literal(FORMAT), verifier: keyField, ...encryptedFields });
const secretShape = v.pipe(v.string(), v.regex(/^[0-9a-f]{64}$/));

/** A key whose secret half is encrypted. Its public half can be read without the passphrase. */
export type KeyFile = v.InferOutput<typeof fileShape>;

/** "Ann Lee" gives "Ann-Lee". */
export function suggestKeyName(name: string): string {
  return name.trim().replace(/[\s+]+/g, "-");
}

/** Throws Refused for a name that a note or the Journal can't hold. */
export function newKey(name: string): SigningKey {
  const refuse = (message: string): Refused => new Refused("bad-key-name", message);
  if (name.length > LONGEST_NAME)
    throw refuse(`A key's name has at most ${LONGEST_NAME} characters. Shorten it.`);
  if (!isKeyName(name) || UNSEEN.test(name)) {
    throw refuse(
      "A key needs a name with no spaces, plus signs or invisible characters. Use your email address, or join the words of your name with hyphens.",
    );
  }
  if (hasPrintedTin(name)) throw refuse("A key's name is public, so it can't hold a taxpayer number.");
  return signingKeyOf(name.normalize(), randomBytes(SECRET_BYTES));
}

export async function lockKey({ verifier, secret }: SigningKey, passphrase: string): Promise<KeyFile> {
  return { format: FORMAT, verifier, ...(await encrypt(bytesToHex(secret), passphrase)) };
}

/** Throws Refused. */
export async function unlockKey(file: KeyFile, passphrase: string): Promise<SigningKey> {
  const ifWrong = `The passphrase is wrong for the key ${labelOfKey(file.verifier)}. Type it again. If you are sure of it, the key is damaged, so use a backup.`;
  const secret = await decrypt(file, passphrase, secretShape, ifWrong);
  const key = signingKeyOf(partsOfKey(file.verifier).name, hexToBytes(secret));
  if (key.verifier === file.verifier) return key;
  throw new Refused(
    "not-a-key-file",
    "This key file was changed: it names another key than it holds. Use a backup.",
  );
}

export function keyFileText(file: KeyFile): string {
  return `${JSON.stringify(file, null, 2)}\n`;
}

/** Those of a JSON list of key files that can be read. */
export function readKeyFiles(text: string): KeyFile[] {
  const list = parseJson(text);
  return Array.isArray(list) ? list.filter((each) => v.is(fileShape, each)) : [];
}

/** Throws Refused. */
export function readKeyFile(text: string): KeyFile {
  // A backup that was kept in a note or an email may come back with no-break spaces.
  const file = v.safeParse(fileShape, parseJson(text.replace(/\s+/g, " ")));
  if (file.success) return file.output;
  throw new Refused(
    "not-a-key-file",
    "This isn't a key that Witness Books saved, or not all of one. Use the file that was saved when the key was made.",
  );
}
