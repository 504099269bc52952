import { existsSync } from "node:fs";
import type { Command } from "commander";
import { writeBooksNote } from "../journal/books-note";
import { keyFileText, lockKey, newKey, readKeyFile, unlockKey } from "../subjects/signatures/key-file";
import type { SigningKey } from "../subjects/signatures/rules/keys";
import { loadBooks } from "./books-file";
import { asUsage, EXIT, Failure } from "./failure";
import { checkNotInput, readText } from "./files";
import { newPassphrase, passphraseOf } from "./passphrase";
import { print, printExactly, tell } from "./terminal";
import { OWNER_ONLY, writeWhole } from "./write-whole";

export const KEY_HELP = "Its passphrase comes from WB_PASSPHRASE, or is asked for";

export async function loadKey(path: string): Promise<SigningKey> {
  const file = asUsage(() => readKeyFile(readText(path)), path);
  return unlockKey(file, await passphraseOf(path));
}

async function makeKey(name: string, { out }: { readonly out: string }): Promise<void> {
  const key = asUsage(() => newKey(name));
  if (existsSync(out)) {
    const message = `${out} already exists, and a key that is written over is lost. Give --out another name.`;
    throw new Failure(EXIT.unusable, message);
  }
  const text = keyFileText(await lockKey(key, await newPassphrase()));
  writeWhole(out, new TextEncoder().encode(text), OWNER_ONLY);
  print(key.verifier);
  tell(
    `Wrote ${out}. Keep a copy of it, apart from its passphrase. Give the verifier key to whoever checks your signatures, by another way than the books.`,
  );
}

async function signBooks(
  path: string,
  { key, out }: { readonly key: string; readonly out?: string },
): Promise<void> {
  if (out !== undefined) checkNotInput(out, [path, key]);
  const signingKey = await loadKey(key);
  const note = writeBooksNote(loadBooks(path).tip, signingKey);
  if (out === undefined) printExactly(note);
  else writeWhole(out, new TextEncoder().encode(note));
}

export function registerKeys(program: Command): void {
  program
    .command("keygen")
    .description("Make a signing key, and print its verifier key")
    .argument("<name>", "the key's name, with no spaces or plus signs, such as an email address")
    .requiredOption("--out <file>", `where to write the key, encrypted. ${KEY_HELP}`)
    .action(makeKey);
  program
    .command("sign")
    .description("Print a signed note of the books' checkpoint")
    .argument("<books>", "the workbook (.xlsx)")
    .requiredOption("--key <file>", `the key to sign with. ${KEY_HELP}`)
    .option("--out <file>", "write the note to this file instead")
    .action(signBooks);
}
