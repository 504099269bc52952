import { describeProblem } from "../../journal/problem";
import { NOTHING, type CorrectedFigure } from "./compare-figures";
import { comparisonPassages } from "./comparison-wording";
import type { Passage } from "./passage";
import type { CorrectedSheet } from "./sheets";
import type { Verdict } from "./verdict";

export const HEADLINES: Record<Verdict["status"], string> = {
  verified: "Verified",
  altered: "The Journal verifies, but another sheet was changed",
  unwitnessed: "These books don't extend what you were given before",
  damaged: "The books don't verify",
  newer: "These books need a newer version of Witness Books",
};

/** What a reader sees first. */
export interface Summary {
  readonly tone: "good" | "doubtful" | "bad";
  readonly headline: string;
  /** What must stand right under the headline, whatever its tone. */
  readonly cautions: readonly Passage[];
}

/** What stands right under the headline when figures have since been corrected. */
export function correctionNotice({ corrected }: Verdict): string | undefined {
  if (corrected.length === 0) return undefined;
  const names = corrected.map(({ sheet }) => sheet).join(", ");
  const [sheets, them] =
    corrected.length === 1 ? ["One sheet shows", "it"] : [`${corrected.length} sheets show`, "them"];
  return `${sheets} figures that Witness Books has since corrected: ${names}. That is just how an earlier version made ${them}. Have ${them} made again before you rely on ${them}.`;
}

export function summaryOf(verdict: Verdict): Summary {
  const tones: Partial<Record<Verdict["status"], Summary["tone"]>> = { verified: "good", newer: "doubtful" };
  const notice = correctionNotice(verdict);
  return {
    tone: tones[verdict.status] ?? "bad",
    headline: HEADLINES[verdict.status],
    cautions: notice ? [{ title: "Figures since corrected", lines: [notice] }] : [],
  };
}

function figureLine({ figure, shown, corrected }: CorrectedFigure): string {
  const cited = (text: string): string => (/^[-()\d,.]+$/.test(text) ? text : `“${text.replace(/\.$/, "")}”`);
  if (shown === NOTHING) return `${figure}: missing here, and now ${cited(corrected)}.`;
  if (corrected === NOTHING) return `${figure}: shown as ${cited(shown)}, and now left out.`;
  return `${figure}: shown as ${cited(shown)}, corrected to ${cited(corrected)}.`;
}

function correctionPassage({ sheet, reasons, refusal, figures }: CorrectedSheet): Passage {
  return {
    title: `Since corrected, on the sheet “${sheet}”`,
    lines: [
      ...reasons,
      ...(refusal ? [`This report is no longer made, so don't rely on its figures. ${refusal}`] : []),
      ...figures.map(figureLine),
    ],
  };
}

/** The verdict's findings in the order that a reader needs them. None is empty. */
export function passagesOf(verdict: Verdict): Passage[] {
  const { tip, problems, notices, checked, unchecked, corrected, comparisons } = verdict;
  const isCorrected = (line: string): boolean =>
    corrected.some(({ sheet }) => line === sheet || line.startsWith(`${sheet} (as it stood `));
  const passages = [
    { title: "What is wrong", lines: problems.map(describeProblem) },
    ...corrected.map(correctionPassage),
    ...(tip ? comparisons.flatMap((comparison) => comparisonPassages(tip.books, comparison)) : []),
    { title: "To be aware of", lines: notices },
    {
      title: "Rebuilt from the Journal and found the same",
      lines: checked.map((line) => (isCorrected(line) ? `${line}, in its earlier layout` : line)),
    },
    { title: "Not checked", lines: unchecked },
  ];
  return passages.filter(({ lines }) => lines.length > 0);
}
