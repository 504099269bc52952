import type { Sha256 } from "../../journal/sha256";
import type { Work } from "../../values/progress";
import type { NamedFile } from "./chain";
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
  /** An earlier workbook whose Journal doesn't verify, and which therefore leads nowhere. */
  readonly unsound?: NamedVerdict;
  readonly signatures?: SignatureCheck;
}

export function* answerTo(
  { latest, previous = [], witnesses, demand }: Inquiry,
  sha256?: Sha256,
): Work<Answer> {
  const files: NamedFile[] = [];
  let unsound: NamedVerdict | undefined;
  for (const { name, open } of previous) {
    const verdict = yield* verdictOn(open(), [], sha256);
    if (verdict.signed) files.push({ ...verdict.signed, name, problems: verdict.problems });
    else unsound ??= { name, verdict };
  }
  const all = demand.note ? [...witnesses, demand.note] : witnesses;
  const verdict = yield* verdictOn({ ...latest.open(), name: latest.name }, all, sha256, files);
  const { signed, status, chain } = verdict;
  const signatures = signed && checkSignatures([...chain.files, signed], demand);
  return { ok: status === "verified" && !unsound && signatures?.ok !== false, verdict, unsound, signatures };
}
