import * as v from "valibot";
import { Refused } from "../../books/refusal";
import { parseJson } from "../../values/json";

const FORMAT = "Witness Books TIN file 1";
/** OWASP's figure for PBKDF2 with HMAC-SHA-256. */
const ITERATIONS = 600_000;
const SHORTEST_PASSPHRASE = 12;

const tinsShape = v.array(
  v.object({
    name: v.string(),
    type: v.picklist(["SSN", "EIN"]),
    digits: v.pipe(v.string(), v.regex(/^\d{9}$/)),
  }),
);
/** One person's or business's full taxpayer number. */
export type Tin = v.InferOutput<typeof tinsShape>[number];

const base64 = v.pipe(v.string(), v.base64());
const fileShape = v.object({
  format: v.literal(FORMAT),
  kdf: v.literal("PBKDF2-SHA-256"),
  iterations: v.literal(ITERATIONS),
  cipher: v.literal("AES-256-GCM"),
  salt: base64,
  iv: base64,
  data: base64,
});

type Bytes = Uint8Array<ArrayBuffer>;

const toBase64 = (bytes: Bytes): string =>
  btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
const fromBase64 = (text: string): Bytes => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
const utf8 = (text: string): Bytes => new TextEncoder().encode(text);

async function keyOf(passphrase: string, salt: Bytes): ReturnType<typeof crypto.subtle.deriveKey> {
  // The same accented letter may be typed as one character or as two.
  const secret = await crypto.subtle.importKey("raw", utf8(passphrase.normalize()), "PBKDF2", false, [
    "deriveKey",
  ]);
  const derivation = { name: "PBKDF2", hash: "SHA-256", salt, iterations: ITERATIONS };
  return crypto.subtle.deriveKey(derivation, secret, { name: "AES-GCM", length: 256 }, false, [
    "encrypt",
    "decrypt",
  ]);
}

/** The file's bytes. Names are encrypted along with the numbers. */
export async function sealTins(tins: readonly Tin[], passphrase: string): Promise<Bytes> {
  if (passphrase.length < SHORTEST_PASSPHRASE) {
    const message = `A passphrase needs at least ${SHORTEST_PASSPHRASE} characters. Use several unrelated words.`;
    throw new Refused("short-passphrase", message);
  }
  const salt = crypto.getRandomValues(new Uint8Array(16));
  const iv = crypto.getRandomValues(new Uint8Array(12));
  const key = await keyOf(passphrase, salt);
  const data = await crypto.subtle.encrypt({ name: "AES-GCM", iv }, key, utf8(JSON.stringify(tins)));
  const file: v.InferOutput<typeof fileShape> = {
    format: FORMAT,
    kdf: "PBKDF2-SHA-256",
    iterations: ITERATIONS,
    cipher: "AES-256-GCM",
    salt: toBase64(salt),
    iv: toBase64(iv),
    data: toBase64(new Uint8Array(data)),
  };
  return utf8(JSON.stringify(file, null, 2));
}

export async function openTins(bytes: Uint8Array, passphrase: string): Promise<Tin[]> {
  const file = v.safeParse(fileShape, parseJson(new TextDecoder().decode(bytes)));
  if (!file.success) {
    throw new Refused(
      "not-a-tin-file",
      "This isn't a TIN file that Witness Books saved. Choose another file.",
    );
  }
  const { salt, iv, data } = file.output;
  const key = await keyOf(passphrase, fromBase64(salt));
  try {
    const plain = await crypto.subtle.decrypt({ name: "AES-GCM", iv: fromBase64(iv) }, key, fromBase64(data));
    return v.parse(tinsShape, JSON.parse(new TextDecoder().decode(plain)));
  } catch {
    const message =
      "The passphrase is wrong, or the file was changed. Type it again, or use another copy of the file.";
    throw new Refused("wrong-passphrase", message);
  }
}
