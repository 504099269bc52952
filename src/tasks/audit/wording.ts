import { describeProblem } from "../../journal/problem";
import { groupsByKey } from "../../values/lists";
import { countOf, groupThousands } from "../../values/text";
import { chainCautions, chainLines } from "./chain-wording";
import { NOTHING, type CorrectedFigure } from "./compare-figures";
import type { Addition } from "./findings";
import { historyCautions, historyPassages } from "./history-wording";
import type { Passage } from "./passage";
import type { CorrectedSheet, StaleSheet } from "./sheets";
import { signatureCautions } from "./signatures/cautions";
import type { Verdict } from "./verdict";

const HEADLINES: Record<Verdict["status"], string> = {
  verified: "Verified",
  altered: "The Journal verifies, but another sheet was changed",
  unwitnessed: "These books don't extend what you were given before",
  damaged: "The books don't verify",
  newer: "These books need a newer version of Witness Books",
  outdated: "The pack was true when it was made, but the books have changed since",
  unchecked: "This monthly pack can't be verified without its books",
};

const PACK_HEADLINES: Partial<typeof HEADLINES> = {
  verified: "The pack is verified against the books",
  altered: "The books verify, but the pack was changed",
  newer: "This pack needs a newer version of Witness Books",
};

const OF_OTHER_BOOKS = "This pack wasn't made from these books";

const NOT_COMPARED = "These books can't be compared without the retired workbook";

const WHAT_IS_WRONG = "What is wrong";

/** That passage goes right under the headline, before the cautions. */
export const isWrong = ({ title }: Passage): boolean => title === WHAT_IS_WRONG;

const UNSEEN =
  "A number format, a hidden row or a picture could still disguise a figure. To have those checked too, save a copy of the workbook and verify that file.";

const NO_PACKAGE = "Whether a report was left out (only a package has a cover that lists them)";

const [MOST_CELLS, MOST_NOTES] = [5, 6];

/** What a reader sees first. */
export interface Summary {
  readonly tone: "good" | "doubtful" | "bad";
  readonly headline: string;
  /** What must stand right under the headline, whatever its tone. */
  readonly cautions: readonly Passage[];
}

/** What stands right under the headline when figures have since been corrected. */
function correctionNotice({ corrected }: Verdict): string | undefined {
  if (corrected.length === 0) return undefined;
  const names = corrected.map(({ sheet }) => sheet).join(", ");
  const [sheets, them] =
    corrected.length === 1 ? ["One sheet shows", "it"] : [`${corrected.length} sheets show`, "them"];
  return `${sheets} figures that Witness Books has since corrected: ${names}. That is just how an earlier version made ${them}. Have ${them} made again before you rely on ${them}.`;
}

/** Nothing was found wrong, but a witness couldn't be followed back. */
function lacksOnlyRetired({ status, problems, chain }: Verdict): boolean {
  return status === "unwitnessed" && problems.length === 0 && chain.faults.length === 0;
}

function headlineOf(verdict: Verdict): string {
  const { status, problems, isSeen, pack } = verdict;
  if (pack === "ofOtherBooks") return OF_OTHER_BOOKS;
  if (lacksOnlyRetired(verdict)) return NOT_COMPARED;
  if (status === "verified" && !isSeen) return "The cells verify, but how they look wasn't checked";
  if (pack) return PACK_HEADLINES[status] ?? HEADLINES[status];
  if (status !== "altered") return HEADLINES[status];
  if (problems.every(({ isFile }) => isFile))
    return "The workbook verifies, but another file of the package was changed";
  const isOutrun =
    problems.every((problem) => problem.isOutrun || problem.follows) &&
    problems.some((problem) => problem.isOutrun);
  return isOutrun ? "The Journal verifies, but has changed since this package was made" : HEADLINES.altered;
}

function toneOf(verdict: Verdict): Summary["tone"] {
  const { status, isSeen } = verdict;
  if (status === "verified") return isSeen ? "good" : "doubtful";
  const isUnproved = status === "newer" || status === "outdated" || status === "unchecked";
  return isUnproved || lacksOnlyRetired(verdict) ? "doubtful" : "bad";
}

function additionLine({ sheet, cells = [], what }: Addition): string {
  const more = cells.length - MOST_CELLS;
  const places =
    cells.slice(0, MOST_CELLS).join(", ") + (more > 0 ? ` and ${groupThousands(more)} more` : "");
  return `${sheet}${places && `, in ${places}`}: ${what}`;
}

/** Whole sheets and what stands within a report come first, and in full, so that no flood of tick marks buries them. */
function additionLines(additions: readonly Addition[]): string[] {
  const first = [...additions.filter(({ cells }) => !cells), ...additions.filter(({ isInLine }) => isInLine)];
  const beside = additions.filter(({ cells, isInLine }) => cells && !isInLine);
  const bySheet = groupsByKey(beside, ({ sheet }) => sheet);
  const notes = [...bySheet].flatMap(([sheet, own]) => {
    const more = own.length - MOST_NOTES;
    return [
      ...own.slice(0, MOST_NOTES).map(additionLine),
      ...(more > 0 ? [`${sheet}: ${groupThousands(more)} more, beside the report`] : []),
    ];
  });
  return [...first.map(additionLine), ...notes];
}

function staleLine({ sheet, figures }: StaleSheet): string {
  const last = figures.at(-1);
  if (!last) return `${sheet}: the books no longer give this report.`;
  return `${sheet}: ${countOf(figures.length, "figure has", "figures have")} changed, such as ${last.figure}, from ${last.shown} to ${last.corrected}. Have it made again.`;
}

export function summaryOf(verdict: Verdict): Summary {
  const notice = correctionNotice(verdict);
  const cautions = [
    ...chainCautions(verdict.chain),
    { title: "Only the cells were checked", lines: verdict.isSeen ? [] : [UNSEEN] },
    ...historyCautions(verdict),
    { title: "Figures since corrected", lines: notice ? [notice] : [] },
    { title: "Out of date", lines: verdict.stale.map(staleLine) },
    { title: "Before you rely on a signature", lines: signatureCautions(verdict.signed) },
    { title: "Added by others, and not checked", lines: additionLines(verdict.additions) },
  ];
  return {
    tone: toneOf(verdict),
    headline: headlineOf(verdict),
    cautions: cautions.filter(({ lines }) => lines.length > 0),
  };
}

function figureLine({ figure, shown, corrected }: CorrectedFigure): string {
  const inQuotes = (text: string): string =>
    /^[-()\d,.]+$/.test(text) ? text : `“${text.replace(/\.$/, "")}”`;
  if (shown === NOTHING) return `${figure}: missing here, and now ${inQuotes(corrected)}.`;
  if (corrected === NOTHING) return `${figure}: shown as ${inQuotes(shown)}, and now left out.`;
  return `${figure}: shown as ${inQuotes(shown)}, corrected to ${inQuotes(corrected)}.`;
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
  const { tip, packageTo, pack, problems, remarks, notices, checked, unchecked, corrected, additions } =
    verdict;
  const isCorrected = (line: string): boolean =>
    corrected.some(({ sheet }) => line === sheet || line.startsWith(`${sheet} (as it stood `));
  const isAddition = (line: string): boolean =>
    additions.some(({ sheet, cells }) => !cells && line.startsWith(`${sheet} (`));
  const passages = [
    { title: WHAT_IS_WRONG, lines: [...verdict.chain.faults, ...problems.map(describeProblem)] },
    ...corrected.map(correctionPassage),
    { title: "Rolled forward", lines: chainLines(verdict.chain) },
    ...historyPassages(verdict),
    {
      title: `About this ${pack ? "pack" : "package"}`,
      lines: remarks.filter((remark) => !notices.includes(remark)),
    },
    { title: "To be aware of", lines: notices },
    {
      title: "Rebuilt from the Journal and found the same",
      lines: checked.map((line) => (isCorrected(line) ? `${line}, in its earlier layout` : line)),
    },
    {
      title: "Not checked",
      lines: [
        ...unchecked.filter((line) => !isAddition(line)),
        ...(tip && !packageTo && !pack ? [NO_PACKAGE] : []),
      ],
    },
  ];
  return passages.filter(({ lines }) => lines.length > 0);
}
