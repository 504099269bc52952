import { Refused } from "../../../books/refusal";
import { isVerifierKey, type VerifierKey } from "../../../subjects/signatures/rules/keys";
import { plainName } from "../../../subjects/signatures/rules/names";
import { signersOf, type ChainFile } from "./signers";
import { trustOf } from "./trust";
import { signatureReport, type SignatureReport } from "./wording";

/** A key has no spaces, so any that mailing put in can go. Throws Refused. */
export function readVerifierKey(pasted: string): VerifierKey {
  const key = pasted.replace(/\s/g, "");
  if (isVerifierKey(key)) return key;
  const message =
    "That isn't a verifier key, or part of it is wrong. Copy all of it and nothing else: a name, a plus, eight letters and digits, a plus, and 44 characters.";
  throw new Refused("bad-key", message);
}

interface Acceptance {
  readonly key: VerifierKey;
  /** Its plain name. Empty for a key that isn't known to sign any company's books, such as one just made. */
  readonly company: string;
}

const companyOf = (files: readonly ChainFile[]): string => files.at(-1)?.tip.books.company.name ?? "";

function textOf(acceptances: readonly Acceptance[]): string {
  return [...new Set(acceptances.map(({ key, company }) => `${key} ${company}`.trim()))].join("\n");
}

/**
 * The keys that a reader has accepted, as a value. It is kept on their device as text, with a line for each key
 * and company. A key is believed in any company's books, and is missed only in those that it is known to sign.
 */
export class Keyring {
  readonly keys: readonly VerifierKey[];
  private readonly acceptances: readonly Acceptance[];

  constructor(readonly text: string) {
    this.acceptances = text.split("\n").flatMap((line) => {
      const [key = "", company = ""] = line.split(" ");
      return isVerifierKey(key) ? { key, company } : [];
    });
    this.keys = [...new Set(this.acceptances.map(({ key }) => key))];
  }

  /** Throws Refused. */
  accepting(pasted: string, company = ""): Keyring {
    return new Keyring(
      textOf([...this.acceptances, { key: readVerifierKey(pasted), company: plainName(company) }]),
    );
  }

  forgetting(key: VerifierKey): Keyring {
    return new Keyring(textOf(this.acceptances.filter((each) => each.key !== key)));
  }

  /** The oldest file comes first. */
  reportOn(files: readonly ChainFile[]): SignatureReport | undefined {
    return signatureReport(files, this.keys, this.keysFor(companyOf(files)));
  }

  /**
   * Learns which accepted keys sign for this company, so that a later rewrite is noticed. Books that lack the
   * keys which were expected teach nothing, or another client's key could make a rewrite look usual.
   */
  learningFrom(files: readonly ChainFile[]): Keyring {
    const company = companyOf(files);
    const [signers, expected] = [signersOf(files, this.keys), this.keysFor(company)];
    if (!trustOf(expected, signers).isMet) return this;
    return signers
      .filter(({ key, standing }) => standing === "accepted" && !expected.includes(key))
      .reduce((now: Keyring, { key }) => now.accepting(key, company), this);
  }

  private keysFor(company: string): VerifierKey[] {
    return this.acceptances.filter((each) => each.company === plainName(company)).map(({ key }) => key);
  }
}
