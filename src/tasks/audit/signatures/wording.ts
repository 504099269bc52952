import { labelOfKey, type VerifierKey } from "../../../subjects/signatures/rules/keys";
import { areNamesakes } from "../../../subjects/signatures/rules/names";
import { signatureCautions } from "./cautions";
import { forgedSignatures, remarksOnSignatures } from "./remarks";
import { wordedSigners, type WordedSigner } from "./signer-wording";
import { signersOf, type ChainFile, type Signer } from "./signers";
import { notesOf } from "./signings";
import { trustOf } from "./trust";
import { warningsOn } from "./warnings";

/** All that a reader is told of signatures. The command line, the offline verifier and the pane only lay it out. */
export interface SignatureReport {
  /** Signatures that fail. */
  readonly problems: readonly string[];
  /** These and the problems belong with the headline. */
  readonly warnings: readonly string[];
  readonly signers: readonly WordedSigner[];
  readonly remarks: readonly string[];
}

function sharedNames(signers: readonly Signer[]): string[] {
  return signers.flatMap(({ key }, index) => {
    const first = signers.slice(0, index).find((other) => areNamesakes(key, other.key) && !other.successor);
    return first ? `Two keys have signed in one name: ${labelOfKey(first.key)} and ${labelOfKey(key)}.` : [];
  });
}

function isUnsigned(file: ChainFile): boolean {
  const { made, requirements } = file.tip.books.signatures;
  return made.isEmpty() && requirements.isEmpty() && notesOf(file).length === 0;
}

const NONE_EXPECTED =
  "None of the keys that you have accepted has signed these books, and you accepted none for this company.";

/**
 * The oldest file comes first. `expected` are those of the accepted keys that the reader knows to sign for this
 * company. It is undefined for unsigned books and a reader who has accepted no key.
 */
export function signatureReport(
  files: readonly ChainFile[],
  accepted: readonly VerifierKey[],
  expected = accepted,
): SignatureReport | undefined {
  const isAllUnsigned = files.every(isUnsigned);
  if (isAllUnsigned && accepted.length === 0) return undefined;
  const signers = signersOf(files, accepted);
  // The latest file's cautions stand under the headline, and a roll-forward carries some of them.
  const told = signatureCautions(files.at(-1));
  const inFile = (file: ChainFile): string[] =>
    [
      ...signatureCautions(file).filter((line) => !told.includes(line)),
      ...remarksOnSignatures(file, accepted),
    ].map((remark) => (file.name ? `${file.name}: ${remark}` : remark));
  const isOfOthers = expected.length === 0 && !trustOf(accepted, signers).isMet;
  return {
    problems: files.flatMap((file) => forgedSignatures(file, accepted)),
    warnings: warningsOn(files, signers, accepted, expected),
    signers: wordedSigners(signers),
    remarks: [
      ...(isOfOthers ? [NONE_EXPECTED] : []),
      ...sharedNames(signers),
      ...(isAllUnsigned ? [] : files.flatMap(inFile)),
    ],
  };
}
