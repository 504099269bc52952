import * as v from "valibot";
import type { Books } from "../../books/books";
import { proveBalance, provesBalance, type SealedBalance } from "../../books/periods/seal";
import { Refused } from "../../books/refusal";
import { isDay, longDay, type Day } from "../../values/day";
import { parseJson } from "../../values/json";
import { isDecimal } from "../../values/money";

const count = v.pipe(v.number(), v.integer());

const proofFile = v.object({
  witnessBooksProof: v.literal(1),
  seal: v.string(),
  balance: v.strictObject({
    company: v.string(),
    currency: v.string(),
    through: v.pipe(v.string(), v.check(isDay)),
    account: v.string(),
    name: v.string(),
    netDebit: v.pipe(v.string(), v.check(isDecimal)),
  }),
  salt: v.string(),
  index: count,
  size: count,
  path: v.array(v.string()),
});

/** One account's balance at a close, with its Merkle proof and nothing else of the books, as JSON. Throws Refused. */
export function exportProof({ seals }: Books, account: string, through?: Day): string {
  const seal = seals.findLast((each) => through === undefined || each.through === through);
  if (!seal) {
    const closes = seals.map((each) => each.through).join(", ");
    throw new Refused(
      "not-closed",
      closes
        ? `No close ends on that day. Choose one of: ${closes}.`
        : "Only a close seals the balances, and these books have none yet.",
    );
  }
  const proof = proveBalance(seal, account);
  if (!proof)
    throw new Refused(
      "unknown-account",
      `There was no account ${account} at the close through ${longDay(seal.through)}.`,
    );
  return JSON.stringify({ witnessBooksProof: 1, seal: seal.root, ...proof }, undefined, 2);
}

export interface ProofVerdict {
  /** "unwitnessed" leads to the seal that the file itself names, which anyone could make up. */
  readonly status: "proved" | "unwitnessed" | "false";
  readonly headline: string;
  readonly lines: readonly string[];
}

function claimOf({ company, currency, through, account, name, netDebit }: SealedBalance): string {
  const amount = netDebit.startsWith("-") ? `${netDebit.slice(1)} credit` : `${netDebit} debit`;
  return `${company}, account ${account} (${name}), at the close through ${longDay(through)}: ${currency} ${amount}.`;
}

/** Checks a proof against a seal that the reader got by another way. Throws Refused when the text is no proof. */
export function checkProof(text: string, sealText = ""): ProofVerdict {
  const read = v.safeParse(proofFile, parseJson(text));
  if (!read.success)
    throw new Refused("bad-proof", "That isn't a balance proof from Witness Books. Ask for the file again.");
  const proof = read.output;
  const given = /[0-9a-f]{64}/i.exec(sealText)?.[0].toLowerCase();
  if (!given && sealText.trim() !== "")
    throw new Refused("bad-seal", "That isn't a seal. Copy all of its 64 letters and digits.");
  const seal = given ?? proof.seal;
  const claim = claimOf(proof.balance);
  if (!provesBalance(proof, seal)) {
    return {
      status: "false",
      headline: "This balance is not the one that was sealed",
      lines: [`The file claims: ${claim}`, `It doesn't lead to the seal ${seal}. Don't rely on it.`],
    };
  }
  if (given)
    return {
      status: "proved",
      headline: "This balance was sealed",
      lines: [claim, `It leads to the seal that you gave, ${seal}.`],
    };
  const advice = `It leads to the seal ${seal}, which came in the same file. Check it against the seal that you were given at the close.`;
  return {
    status: "unwitnessed",
    headline: "Now give the seal to check it against",
    lines: [`The file claims: ${claim}`, advice],
  };
}
