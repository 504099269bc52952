// Ed25519 keys and signatures, as c2sp.org/signed-note has them.
import { ed25519 } from "@noble/curves/ed25519.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, concatBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import { base64 } from "@scure/base";

/** A key's public half, as the text `name+id+key`. Each key has only one such spelling. */
export type VerifierKey = string;

export interface SigningKey {
  readonly verifier: VerifierKey;
  /** The 32 bytes that RFC 8032 calls the private key. */
  readonly secret: Uint8Array;
}

/** The byte that marks a key as Ed25519. */
const ED25519 = Uint8Array.of(1);
export const ID_BYTES = 4;
const SIGNATURE_BYTES = 64;

const KEY_NAME = /^[^+\p{White_Space}\p{Cc}\p{Cs}]+$/u;
const VERIFIER_KEY = /^([^+]*)\+([0-9a-f]{8})\+([A-Za-z0-9+/]{44})$/;

export function isKeyName(name: string): boolean {
  return KEY_NAME.test(name);
}

export function verifierKeyOf(name: string, publicKey: Uint8Array): VerifierKey {
  const typed = concatBytes(ED25519, publicKey);
  const id = sha256(concatBytes(utf8ToBytes(`${name}\n`), typed)).subarray(0, ID_BYTES);
  return `${name}+${bytesToHex(id)}+${base64.encode(typed)}`;
}

export function signingKeyOf(name: string, secret: Uint8Array): SigningKey {
  return { verifier: verifierKeyOf(name, ed25519.getPublicKey(secret)), secret };
}

export function partsOfKey(key: VerifierKey): { name: string; id: string; material: string } {
  const [, name = "", id = "", material = ""] = VERIFIER_KEY.exec(key) ?? [];
  return { name, id, material };
}

function publicKeyOf(key: VerifierKey): Uint8Array {
  return base64.decode(partsOfKey(key).material).subarray(ED25519.length);
}

/** Whether the text is an Ed25519 verifier key whose id is that of its name and its key. */
export function isVerifierKey(text: string): boolean {
  const { name } = partsOfKey(text);
  return isKeyName(name) && text === verifierKeyOf(name, publicKeyOf(text));
}

/** "reviewer+530d903a". It tells honest keys apart, but is too short to accept a key by. */
export function labelOfKey(key: VerifierKey): string {
  const { name, id } = partsOfKey(key);
  return `${name}+${id}`;
}

export function signText(text: string, { secret }: SigningKey): Uint8Array {
  return ed25519.sign(utf8ToBytes(text), secret);
}

/**
 * Replay depends on this answer, so the edge cases are fixed: RFC 8032's encodings only, S below the group's
 * order, the cofactored equation, and no key of small order, for which anyone could sign.
 */
export function isSignatureOf(text: string, signature: Uint8Array, key: VerifierKey): boolean {
  if (signature.length !== SIGNATURE_BYTES) return false;
  return ed25519.verify(signature, utf8ToBytes(text), publicKeyOf(key), { zip215: false });
}
