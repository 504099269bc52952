import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import * as v from "valibot";
import { canonicalJson } from "../../../values/json";
import * as field from "../../../books/fields";
import { refusal } from "../../../books/refusal";
import { defineRule, NOTHING_DUE } from "../../../books/rule";
import { coveredFigures } from "./figures";
import { latestSignOff, standingSignOff } from "./lapse";
import { SIGNERS, withWork, workOn, type SignOff } from "./model";
import { checkAttestable, checkPeriodEnd, periodName, periodThrough } from "./period";
import * as say from "./wording";

function digestOf(figures: SignOff["figures"]): string {
  const rows = [...figures].map(([code, { ever, year, period }]) => [code, ever, year, period].map(String));
  return bytesToHex(sha256(utf8ToBytes(canonicalJson(rows))));
}

type Signature = Pick<SignOff, "name" | "note" | "drafts" | "open">;
const wordsOf = ({ name, note, drafts, open }: Signature): string =>
  canonicalJson([name, note, drafts, open]);

export const signOff = defineRule(
  "signOff",
  {
    through: field.day,
    role: v.picklist(SIGNERS),
    name: field.name,
    note: field.optionalMemo,
    drafts: v.optional(
      v.pipe(v.number(), v.safeInteger("must be a count."), v.minValue(0, "must be a count.")),
    ),
    open: v.optional(v.array(field.memo)),
  },
  (books, { through, ...signature }) => {
    const refusals = checkAttestable(books, through);
    if (refusals.length > 0) return refusals;
    const { role, name, note } = signature;
    const period = periodName(books.company, through);
    if (role === "reviewer" && !standingSignOff(books, through, "preparer")) {
      const message = `No preparer has signed the figures of ${period} as they now stand. Sign as the preparer first.`;
      return [refusal("not-prepared", message, "role")];
    }
    const standing = standingSignOff(books, through, role);
    const needsKey = books.checklists.requiresKeys;
    const isEnough = standing && (standing.signature || !needsKey);
    if (isEnough && wordsOf(standing) === wordsOf(signature)) return NOTHING_DUE;
    const figures = coveredFigures(books, through);
    const lastEntry = books.entries.size;
    return {
      sentence: say.signedOff(books, { name, role, period: periodThrough(books, through), note }),
      attest: () => ({ figures: digestOf(figures), accounts: figures.size, lastEntry }),
      apply: (now, { stamp }) => {
        const signOffs = workOn(now.checklists, through).signOffs.push({
          ...signature,
          chart: books.chart,
          figures,
          lastEntry,
          stamp,
          needsKey,
        });
        return { ...now, checklists: withWork(now.checklists, through, { signOffs }) };
      },
    };
  },
);

/** A review rests on the preparer's sign-off, so it goes when that does. */
export const withdrawSignOff = defineRule(
  "withdrawSignOff",
  { through: field.day, role: v.picklist(SIGNERS), reason: field.reason },
  (books, { through, role, reason }) => {
    const refusals = checkPeriodEnd(books, through);
    if (refusals.length > 0) return refusals;
    if (!latestSignOff(books, through, role)) return NOTHING_DUE;
    const signOffs = workOn(books.checklists, through).signOffs.filter(
      (kept) => role === "reviewer" && kept.role === "preparer",
    );
    return {
      sentence: say.signOffWithdrawn(books, { role, period: periodThrough(books, through), reason }),
      apply: (now) => ({ ...now, checklists: withWork(now.checklists, through, { signOffs }) }),
    };
  },
);
