import { createInterface } from "node:readline/promises";
import { Writable } from "node:stream";
import { weaknessOf } from "../subjects/passphrase";
import { EXIT, Failure } from "./failure";
import { tell } from "./terminal";

const NONE = "A key needs its passphrase. Put it in WB_PASSPHRASE, or run this in a terminal to be asked.";

/** Asks on standard error, and shows nothing of what is typed. */
async function ask(question: string): Promise<string> {
  if (!process.stdin.isTTY) throw new Failure(EXIT.unusable, NONE);
  const unseen = new Writable({ write: (_chunk, _encoding, done) => done() });
  const terminal = createInterface({ input: process.stdin, output: unseen, terminal: true, historySize: 0 });
  process.stderr.write(question);
  try {
    // Ctrl+C and Ctrl+D close it without an answer.
    for await (const line of terminal) return line;
    throw new Failure(EXIT.unusable, "No passphrase was given, so nothing was done.");
  } finally {
    terminal.close();
    process.stderr.write("\n");
  }
}

export async function passphraseOf(keyPath: string): Promise<string> {
  return process.env.WB_PASSPHRASE || (await ask(`Passphrase of ${keyPath}: `));
}

/** A person is asked twice, and held to the pane's length. A script's own choice gets a warning. */
export async function newPassphrase(): Promise<string> {
  const given = process.env.WB_PASSPHRASE;
  const passphrase = given || (await ask("New passphrase: "));
  const weakness = weaknessOf(passphrase);
  if (given) {
    if (weakness) tell(`Warning: WB_PASSPHRASE is short enough to be guessed. ${weakness}`);
    return given;
  }
  if (weakness) throw new Failure(EXIT.unusable, weakness);
  if (passphrase === (await ask("The same again: "))) return passphrase;
  throw new Failure(EXIT.unusable, "The passphrases differ, so no key was made. Try again.");
}
