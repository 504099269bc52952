// c2sp.org/signed-note on Node's own Ed25519, without the product's code.
import { createHash, createPublicKey, generateKeyPairSync, sign, verify } from "node:crypto";

const idOf = (name, typed) => createHash("sha256").update(`${name}\n`).update(typed).digest().subarray(0, 4);

/** The note's text if that verifier key signed it, or else undefined. */
export function openNote(note, verifierKey) {
  const [name, id, ...rest] = verifierKey.split("+");
  const typed = Buffer.from(rest.join("+"), "base64");
  if (typed[0] !== 1 || idOf(name, typed).toString("hex") !== id) throw new Error("Not a verifier key");
  const x = typed.subarray(1).toString("base64url");
  const key = createPublicKey({ format: "jwk", key: { kty: "OKP", crv: "Ed25519", x } });
  const end = note.lastIndexOf("\n\n") + 1;
  const text = note.slice(0, end);
  const isSigned = note
    .slice(end + 1, -1)
    .split("\n")
    .filter((line) => line.startsWith(`\u2014 ${name} `))
    .map((line) => Buffer.from(line.split(" ")[2], "base64"))
    .some(
      (bytes) =>
        bytes.toString("hex", 0, 4) === id && verify(null, Buffer.from(text), key, bytes.subarray(4)),
    );
  return isSigned ? text : undefined;
}

/** A new key, as another program would have it. */
export function foreignKey(name) {
  const { publicKey, privateKey } = generateKeyPairSync("ed25519");
  const typed = Buffer.concat([
    Buffer.of(1),
    Buffer.from(publicKey.export({ format: "jwk" }).x, "base64url"),
  ]);
  const id = idOf(name, typed);
  return {
    verifier: `${name}+${id.toString("hex")}+${typed.toString("base64")}`,
    lineFor: (text) =>
      `\u2014 ${name} ${Buffer.concat([id, sign(null, Buffer.from(text), privateKey)]).toString("base64")}\n`,
  };
}
