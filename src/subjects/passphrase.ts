// Encrypts a file's contents under a passphrase, for the TIN file and for key files.
import { utf8ToBytes } from "@noble/hashes/utils.js";
import { base64 } from "@scure/base";
import * as v from "valibot";
import { Refused } from "../books/refusal";

/** OWASP's figure for PBKDF2 with HMAC-SHA-256. A file names its own count, so this one can rise. */
const ITERATIONS = 600_000;
/** A file that asked for more would keep its reader waiting for minutes. */
const MOST_ITERATIONS = 20_000_000;
const SHORTEST_PASSPHRASE = 12;

const WRONG_FOR_FILE =
  "The passphrase is wrong, or the file was changed. Type it again, or use another copy of the file.";

const encoded = v.pipe(v.string(), v.base64());

export const encryptedFields = {
  kdf: v.literal("PBKDF2-SHA-256"),
  iterations: v.pipe(v.number(), v.integer(), v.minValue(1)),
  cipher: v.literal("AES-256-GCM"),
  salt: encoded,
  iv: encoded,
  data: encoded,
};

export type Encrypted = v.InferOutput<v.ObjectSchema<typeof encryptedFields, undefined>>;

type Bytes = Uint8Array<ArrayBuffer>;

const bytesOf = (text: string): Bytes => new Uint8Array(base64.decode(text));

async function keyOf(passphrase: string, salt: Bytes, iterations: number): Promise<CryptoKey> {
  // The same accented letter may be typed as one character or as two.
  const typed = utf8ToBytes(passphrase.normalize());
  const secret = await crypto.subtle.importKey("raw", typed, "PBKDF2", false, ["deriveKey"]);
  const derivation = { name: "PBKDF2", hash: "SHA-256", salt, iterations };
  const cipher = { name: "AES-GCM", length: 256 };
  return crypto.subtle.deriveKey(derivation, secret, cipher, false, ["encrypt", "decrypt"]);
}

/** What is wrong with a new passphrase, if anything. */
export function weaknessOf(passphrase: string): string | undefined {
  if (passphrase.length >= SHORTEST_PASSPHRASE) return undefined;
  return `A passphrase needs at least ${SHORTEST_PASSPHRASE} characters. Use several unrelated words.`;
}

/** `contents` is anything that JSON holds. */
export async function encrypt(contents: unknown, passphrase: string): Promise<Encrypted> {
  const salt = crypto.getRandomValues(new Uint8Array(16));
  const iv = crypto.getRandomValues(new Uint8Array(12));
  const key = await keyOf(passphrase, salt, ITERATIONS);
  const data = await crypto.subtle.encrypt(
    { name: "AES-GCM", iv },
    key,
    utf8ToBytes(JSON.stringify(contents)),
  );
  return {
    kdf: "PBKDF2-SHA-256",
    iterations: ITERATIONS,
    cipher: "AES-256-GCM",
    salt: base64.encode(salt),
    iv: base64.encode(iv),
    data: base64.encode(new Uint8Array(data)),
  };
}

/** Throws Refused. */
export async function decrypt<Contents>(
  { iterations, salt, iv, data }: Encrypted,
  passphrase: string,
  shape: v.GenericSchema<Contents>,
  ifWrong = WRONG_FOR_FILE,
): Promise<Contents> {
  if (iterations > MOST_ITERATIONS) {
    const message =
      "This file asks for more work on its passphrase than this version will do. Update Witness Books, or use another copy of the file.";
    throw new Refused("too-many-iterations", message);
  }
  try {
    const key = await keyOf(passphrase, bytesOf(salt), iterations);
    const plain = await crypto.subtle.decrypt({ name: "AES-GCM", iv: bytesOf(iv) }, key, bytesOf(data));
    return v.parse(shape, JSON.parse(new TextDecoder().decode(plain)));
  } catch {
    throw new Refused("wrong-passphrase", ifWrong);
  }
}
