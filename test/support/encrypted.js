import { createCipheriv, pbkdf2Sync } from "node:crypto";

/** The encrypted fields of a TIN file or a key file, made by Node's own cipher with any count of iterations. */
export function encrypted(contents, passphrase, iterations) {
  const [salt, iv] = [Buffer.alloc(16, 1), Buffer.alloc(12, 2)];
  const cipher = createCipheriv("aes-256-gcm", pbkdf2Sync(passphrase, salt, iterations, 32, "sha256"), iv);
  const data = Buffer.concat([cipher.update(JSON.stringify(contents)), cipher.final(), cipher.getAuthTag()]);
  return {
    kdf: "PBKDF2-SHA-256",
    iterations,
    cipher: "AES-256-GCM",
    salt: salt.toString("base64"),
    iv: iv.toString("base64"),
    data: data.toString("base64"),
  };
}
