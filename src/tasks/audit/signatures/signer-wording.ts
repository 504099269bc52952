import { labelOfKey } from "../../../subjects/signatures/rules/keys";
import { isNameOfKey } from "../../../subjects/signatures/rules/names";
import { longDay } from "../../../values/day";
import { countOf } from "../../../values/text";
import type { Passage } from "../passage";
import type { Summary } from "../wording";
import type { FiledSigning, Signer, Unvouched } from "./signers";
import { undoneSignOffs, type Signing } from "./signings";

/** A key and what it signed, in words. */
export interface WordedSigner extends Signer, Passage {
  readonly tone: Summary["tone"];
  /** What the key is worth to this reader. */
  readonly advice: string;
  /** What the key's signatures don't cover. */
  readonly reach: string;
}

const STANDINGS: Record<Signer["standing"], Pick<WordedSigner, "tone" | "title" | "advice">> = {
  accepted: { tone: "good", title: "a key that you have accepted", advice: "" },
  replaced: {
    tone: "doubtful",
    title: "an earlier key of someone whose key you have accepted",
    advice: "You have only the newer key's word that this one was theirs.",
  },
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
  const when = at ? `, signed on ${longDay(at.slice(0, 10))}` : ", signed";
  return [
    `${subjectOf(signing)}${when} when the Journal${file ? ` of ${file}` : ""} had ${countOf(rows, "row")}.`,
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

function successionOf({ successor }: Signer): string {
  if (!successor) return "";
  const { key, at, isAccepted } = successor;
  return `It was replaced on ${longDay(at.slice(0, 10))} by ${labelOfKey(key)}, which you ${isAccepted ? "have" : "haven't"} accepted.`;
}

/** Why an accepted key's signatures give no comfort for the figures as they now are. */
function lapseOf({ standing, signings }: Signer, believed: readonly Signing[]): string {
  if (standing !== "accepted") return "";
  if (signings.every(({ since }) => since)) return "Nothing that it signed still stands.";
  const isUndone = undoneSignOffs(signings, believed).length > 0;
  return isUndone
    ? "One of its sign-offs no longer stands, and no key that you have accepted has signed it again."
    : "";
}

export function wordedSigners(signers: readonly Signer[]): WordedSigner[] {
  const believed = signers.flatMap(({ standing, signings }) => (standing === "accepted" ? signings : []));
  return signers.map((signer) => {
    const { tone, title, advice } = STANDINGS[signer.standing];
    const lapse = lapseOf(signer, believed);
    return {
      ...signer,
      tone: tone === "good" && (lapse || signer.after.datedBack > 0) ? "doubtful" : tone,
      title: `Signed by ${signer.name}: ${title}${signer.standing === "accepted" && signer.successor ? ", since replaced" : ""}`,
      advice: [successionOf(signer), lapse, advice].filter(Boolean).join(" "),
      lines: signer.signings.map(signingLine),
      reach: reachOf(signer.after),
    };
  });
}
