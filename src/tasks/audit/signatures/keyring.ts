import { Refused } from "../../../books/refusal";
import { isVerifierKey, type VerifierKey } from "../../../subjects/signatures/rules/keys";

/** A key has no spaces, so any that mailing put in can go. Throws Refused. */
export function readVerifierKey(pasted: string): VerifierKey {
  const key = pasted.replace(/\s/g, "");
  if (isVerifierKey(key)) return key;
  const message =
    "That isn't a verifier key, or part of it is wrong. Copy all of it and nothing else: a name, a plus, eight letters and digits, a plus, and 44 characters.";
  throw new Refused("bad-key", message);
}

/** The keys that a reader has accepted, as a value. It is kept on their device as text, a key to a line. */
export class Keyring {
  readonly keys: readonly VerifierKey[];

  constructor(readonly text: string) {
    this.keys = [...new Set(text.split("\n").filter(isVerifierKey))];
  }

  /** Throws Refused. */
  accepting(pasted: string): Keyring {
    const key = readVerifierKey(pasted);
    return new Keyring([...this.forgetting(key).keys, key].join("\n"));
  }

  forgetting(key: VerifierKey): Keyring {
    return new Keyring(this.keys.filter((each) => each !== key).join("\n"));
  }
}
