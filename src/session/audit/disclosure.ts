import { signatureCautions } from "../../tasks/audit/signatures/cautions";
import type { Verdict } from "../../tasks/audit/verdict";
import type { Summary } from "../../tasks/audit/wording";
import { countOf } from "../../values/text";

/** A verdict's cautions in one sentence, for Home. Undefined when it has none. */
export function disclosureOf(verdict: Verdict, { cautions }: Summary): string | undefined {
  if (cautions.length === 0) return undefined;
  const { restatements, corrected, stale, signed, additions } = verdict;
  const points = [
    restatements.length > 0 && `${countOf(restatements.length, "change")} to locked or closed figures`,
    corrected.length > 0 && `${countOf(corrected.length, "sheet")} with figures since corrected`,
    stale.length > 0 && countOf(stale.length, "out-of-date statement"),
    signatureCautions(signed).length > 0 && "a caution about the signatures",
    additions.length > 0 && "notes or sheets that were added",
  ].filter((point) => point !== false);
  const others = cautions.length - points.length;
  if (others > 0) points.push(countOf(others, points.length > 0 ? "other point" : "point"));
  return `Whoever verifies this workbook is also told of ${new Intl.ListFormat("en-GB").format(points)}.`;
}
