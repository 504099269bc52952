import { Refused } from "../books/refusal";
import type { Passage } from "../tasks/audit/passage";
import type { Demand, SignatureCheck } from "../tasks/audit/signatures/check";
import { noteWitness } from "../tasks/audit/signatures/evidence";
import { readVerifierKey } from "../tasks/audit/signatures/keyring";
import type { Fields } from "../values/json";
import { asUsage } from "./failure";
import { readText } from "./files";

export interface SignatureOptions {
  readonly note?: string;
  readonly trust?: readonly string[];
}

const SEE_PREVIOUS = "To check what was signed before the roll-forward, add that workbook with --previous.";

export function demandOf({ note, trust = [] }: SignatureOptions): Demand {
  const trusted = [...new Set(trust.map((text) => asUsage(() => readVerifierKey(text), "--trust")))];
  try {
    return { trusted, note: note === undefined ? undefined : noteWitness(readText(note)) };
  } catch (error) {
    if (error instanceof Refused) return { trusted, badNote: `${note}: ${error.message}` };
    throw error;
  }
}

function remarksOf({ remarks, mayBeEarlier }: SignatureCheck): readonly string[] {
  return mayBeEarlier ? [...remarks, SEE_PREVIOUS] : remarks;
}

/** What stands with the headline. */
export function signatureAlarms({ problems, warnings }: SignatureCheck): Passage[] {
  const lines = [...problems, ...warnings];
  return lines.length > 0 ? [{ title: "Check the signatures", lines }] : [];
}

export function signaturePassages(check: SignatureCheck): Passage[] {
  return [
    // The latest signatures come first, since a long list is cut short.
    ...check.signers.map(({ title, key, advice, lines, reach }) => ({
      title,
      lines: [key, advice, reach, ...lines.toReversed()].filter(Boolean),
    })),
    { title: "About the signatures", lines: remarksOf(check) },
  ].filter(({ lines }) => lines.length > 0);
}

export function signaturesJson(check: SignatureCheck): Fields {
  const { ok, problems, warnings, signers } = check;
  return {
    ok,
    problems,
    warnings,
    signers: signers.map(({ key, name, standing, successor, signings, after }) => ({
      key,
      name,
      standing,
      successor,
      signed: signings.map(({ key, ...signing }) => signing),
      after,
    })),
    remarks: remarksOf(check),
  };
}
