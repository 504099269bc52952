import { extendsNote } from "../../journal/books-note";
import type { Sha256 } from "../../journal/sha256";
import type { Work } from "../../values/progress";
import { brokenChain, verifyChain, type Chain, type NamedFile } from "./chain";
import type { Delivery } from "./delivery";
import { checkSignatures, type Demand, type SignatureCheck } from "./signatures/check";
import { verdictOn, type Verdict } from "./verdict";
import type { Witness } from "./witness";

export interface NamedDelivery {
  readonly name: string;
  /** Each is read only when its turn comes, since workbooks that were outgrown are large. */
  readonly open: () => Delivery;
}

/** All that a reader can ask about one workbook. */
export interface Inquiry {
  readonly latest: NamedDelivery;
  /** Those that it was rolled forward from, in any order. */
  readonly previous?: readonly NamedDelivery[];
  readonly witnesses: readonly Witness[];
  readonly demand: Demand;
}

export interface NamedVerdict {
  readonly name: string;
  readonly verdict: Verdict;
}

export interface Answer {
  /** The workbook verifies, and so does all else that was asked. */
  readonly ok: boolean;
  readonly verdict: Verdict;
  /** When earlier workbooks were given, and this one verifies. */
  readonly chain?: Chain;
  /** The earlier workbook that broke the chain by not verifying. It must pass all that the latest does. */
  readonly unsound?: NamedVerdict;
  readonly signatures?: SignatureCheck;
}

function filesOf(earlier: readonly NamedVerdict[], { note }: Demand): NamedFile[] {
  return earlier.flatMap(({ name, verdict: { signed } }) => {
    if (!signed) return [];
    return { ...signed, name, givenNotes: note && extendsNote(signed, note.note) ? [note.note] : [] };
  });
}

export function* answerTo({ latest, previous, witnesses, demand }: Inquiry, sha256?: Sha256): Work<Answer> {
  const earlier: NamedVerdict[] = [];
  for (const { name, open } of previous ?? [])
    earlier.push({ name, verdict: yield* verdictOn(open(), [], sha256) });
  const files = filesOf(earlier, demand);
  // A note is a witness of these books, unless it is one of a workbook that they were rolled forward from.
  const isOfEarlier = files.some(({ givenNotes }) => givenNotes.length > 0);
  const notes = demand.note && !isOfEarlier ? [demand.note] : [];
  const verdict = yield* verdictOn(latest.open(), [...witnesses, ...notes], sha256);
  const { signed, status } = verdict;
  if (!signed) return { ok: false, verdict };
  if (!previous || status !== "verified") {
    const signatures = checkSignatures([signed], demand);
    return { ok: status === "verified" && signatures?.ok !== false, verdict, signatures };
  }

  const unsound = earlier.find((each) => each.verdict.status !== "verified");
  const chain = unsound
    ? brokenChain(`${unsound.name} doesn't verify.`)
    : yield* verifyChain({ ...signed, name: latest.name }, files);
  const signatures = checkSignatures([...chain.files, signed], demand);
  return { ok: chain.ok && signatures?.ok !== false, verdict, chain, unsound, signatures };
}
