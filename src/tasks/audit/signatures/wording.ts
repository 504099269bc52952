import { labelOfKey, type VerifierKey } from "../../../subjects/signatures/rules/keys";
import { areNamesakes, isNameOfKey } from "../../../subjects/signatures/rules/names";
import { longDay } from "../../../values/day";
import { countOf } from "../../../values/text";
import type { Passage } from "../passage";
import { signatureCautions } from "./cautions";
import { forgedSignatures, remarksOnSignatures } from "./remarks";
import { signersOf, type ChainFile, type FiledSigning, type Signer, type Unvouched } from "./signers";
import { notesOf } from "./signings";
import { warningsOn } from "./warnings";
import type { Summary } from "../wording";

/** A key and what it signed, in words. */
export interface WordedSigner extends Signer, Passage {
  readonly tone: Summary["tone"];
  /** What the key is worth to this reader. */
  readonly advice: string;
  /** What the key's signatures don't cover. */
  readonly reach: string;
}

/** All that a reader is told of signatures. The command line, the offline verifier and the pane only lay it out. */
export interface SignatureReport {
  /** Signatures that fail. */
  readonly problems: readonly string[];
  /** These and the problems belong with the headline. */
  readonly warnings: readonly string[];
  readonly signers: readonly WordedSigner[];
  readonly remarks: readonly string[];
}

const STANDINGS: Record<Signer["standing"], Pick<WordedSigner, "tone" | "title" | "advice">> = {
  accepted: { tone: "good", title: "a key that you have accepted", advice: "" },
  unknown: {
    tone: "doubtful",
    title: "a key that you haven't accepted",
    advice:
      "A key that merely stands in the file proves nothing, since anyone can make one in any name. Get the verifier key from its holder by another way than this file, and compare all of it.",
  },
  namesake: {
    tone: "bad",
    title: "not the key that you accepted for that name",
    advice:
      "Someone else may be signing in this name, and these signatures prove nothing. Ask the person, by another way than this file, whether they have a new key.",
  },
};

const UNDONE = {
  withdrawn: "It has since been withdrawn.",
  lapsed: "It has lapsed: its figures have changed since.",
  unlocked: "The period was unlocked afterwards.",
};

function subjectOf({ of, through = "", role }: FiledSigning): string {
  if (of === "note")
    return through
      ? `The note of a package to ${longDay(through)} that isn't this workbook`
      : "A note of the Journal";
  if (of === "replaceKey") return "The record that names it as another key's replacement";
  if (of === "package") return `The package to ${longDay(through)}`;
  return `The ${of === "signOff" ? `${role}'s sign-off` : of} through ${longDay(through)}`;
}

function signingLine(signing: FiledSigning): string {
  const { key, at, rows, file, typedName, since } = signing;
  const when = at ? `, on ${longDay(at.slice(0, 10))}` : "";
  return [
    `${subjectOf(signing)}${when}, with the first ${countOf(rows, "Journal row")}${file ? ` of ${file}` : ""}.`,
    typedName && !isNameOfKey(typedName, key) && `The name typed was “${typedName}”, which isn't the key's.`,
    since && UNDONE[since],
  ]
    .filter(Boolean)
    .join(" ");
}

function reachOf({ rows, entries, first = "", last = "", through = "", datedBack }: Unvouched): string {
  if (rows === 0) return "Nothing was recorded after its last signature.";
  const start = `It doesn't vouch for the ${countOf(rows, "row")} recorded after its last signature`;
  if (entries === 0) return `${start}, with no entry among them.`;
  const dates = first === last ? longDay(first) : `${longDay(first)} to ${longDay(last)}`;
  const back =
    datedBack > 0
      ? ` ${countOf(datedBack, "is", "are")} dated back into the period that it signed, through ${longDay(through)}.`
      : "";
  return `${start}, with ${countOf(entries, "entry", "entries")} dated ${dates}.${back}`;
}

function worded(signer: Signer): WordedSigner {
  const { tone, title, advice } = STANDINGS[signer.standing];
  return {
    ...signer,
    tone: tone === "good" && signer.after.datedBack > 0 ? "doubtful" : tone,
    title: `Signed by ${signer.name}: ${title}`,
    advice,
    lines: signer.signings.map(signingLine),
    reach: reachOf(signer.after),
  };
}

function sharedNames(signers: readonly Signer[]): string[] {
  return signers.flatMap(({ key }, index) => {
    const first = signers.slice(0, index).find((other) => areNamesakes(key, other.key));
    return first ? `Two keys have signed in one name: ${labelOfKey(first.key)} and ${labelOfKey(key)}.` : [];
  });
}

function isUnsigned(file: ChainFile): boolean {
  const { made, requirements } = file.tip.books.signatures;
  return made.isEmpty() && requirements.isEmpty() && notesOf(file).length === 0;
}

/** The oldest file comes first. It is undefined for unsigned books and a reader who has accepted no key. */
export function signatureReport(
  files: readonly ChainFile[],
  accepted: readonly VerifierKey[],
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
  return {
    problems: files.flatMap((file) => forgedSignatures(file, accepted)),
    warnings: warningsOn(files, signers, accepted),
    signers: signers.map(worded),
    remarks: [...sharedNames(signers), ...(isAllUnsigned ? [] : files.flatMap(inFile))],
  };
}
