import type { Books } from "../../books/books";
import { fiscalYearStart } from "../../books/company/model";
import { disclosuresOf, unfinishedCarryNotes } from "../../reports/disclosures";
import { checkpointText } from "../../journal/checkpoint";
import { BOOKS_NAME, JOURNAL_NAME } from "../../journal/locate";
import type { Tip } from "../../journal/tip";
import { isExcused, restatementsToShow } from "../../reports/restatements/find";
import { restatementLines, restatementsInWords } from "../../reports/restatements/wording";
import { periodState } from "../../subjects/checklist/checklist";
import { frameOf } from "../../reports/layouts";
import { currencyLine } from "../../reports/presentation/wording";
import { forPeriod } from "../../reports/periods";
import type { SheetLayout, Style, StyledArea } from "../../sheets/layout";
import { COLORS } from "../../sheets/look";
import { framed, HEADING_HEIGHT } from "../../sheets/report-frame";
import { pageSetup } from "../../sheets/report-page";
import { linesInColumn } from "../../sheets/text-room";
import type { Formula, OutputCell } from "../../values/cell";
import { longDay, type Day } from "../../values/day";
import { finish } from "../../values/progress";
import { countOf } from "../../values/text";
import type { Contents } from "./contents";
import { ON_SCREEN_ONLY } from "./printing";
import { COVER_TAB } from "./sections";
import { packageStamp, type PackageRequest } from "./stamp";
import { TIE_OUT } from "./tie-out";

const TITLE = "Package for the CPA";

const HEADING: Style = { bold: true, color: COLORS.ink, fill: COLORS.wash };
const LINK: Style = { color: "#0B5CAD" };
const WRAPPED: Style = { wrap: true };

/** Together they fill an upright page, as a statement does. */
const WIDTHS = [29, 87] as const;
const WIDTHS_IN_FRAME_1 = [27, 96] as const;

const STATES = {
  closed: "Closed. Nothing more can be posted to this period.",
  locked: "Locked. It can be unlocked for adjustments, with a reason on record.",
  open: "Open. Entries can still be posted to this period, so these figures may change.",
};

const OWN_SHEETS = [
  [BOOKS_NAME, "Whose books these are, and the checkpoint that the Journal must reach."],
  [JOURNAL_NAME, "Every record, in the order made, each with a hash of all before it."],
] as const;

interface Block {
  readonly heading: string;
  readonly lines: readonly (readonly [label: string | Formula, words: string | Formula])[];
}

const linkTo = (tab: string): Formula => ({ formula: `=HYPERLINK("#'${tab}'!A1","${tab}")`, value: tab });

function subjectsRemarks(books: Books, to: Day): string[] {
  return books.subjects.flatMap(({ coverRemarks }) => coverRemarks?.(books, to) ?? []);
}

function restatedRemarks(books: Books, to: Day): string[] {
  const { length } = finish(restatementsToShow(books, to));
  const remark = `${countOf(length, "change")} restated figures that had been locked or closed. The cover and “Locks and unlocks” give them before and after.`;
  return length > 0 ? [remark] : [];
}

/** What whoever sends or reads the package should know of the books in it. */
export function remarksOn(books: Books, to: Day): string[] {
  const later = books.entries.count(({ date }) => date > to);
  const remark = `The Journal must be whole to verify, so it holds ${countOf(later, "entry", "entries")} dated after ${longDay(to)}, which no report here counts.`;
  return [
    ...(isExcused(books) ? [] : unfinishedCarryNotes(books.rollover)),
    ...restatedRemarks(books, to),
    ...subjectsRemarks(books, to),
    ...(later > 0 ? [remark] : []),
    ...disclosuresOf(books),
  ];
}

/** What the cover states that a correction or a later record can change, by the names that a verdict gives them. */
export function coverFigures(books: Books, to: Day, { parts, omissions }: Contents): Map<string, string> {
  return new Map([
    ["Period", periodState(books, to)],
    ["Restated", finish(restatementLines(books, to)).join(" ") || "nothing"],
    ["To be aware of", subjectsRemarks(books, to).join(" ") || "nothing"],
    ...parts.map(({ sheet }) => [sheet.name, "in the package"] as const),
    ...omissions.map(({ tab }) => [tab, "not in the package"] as const),
  ]);
}

function tieOutResult(): Formula {
  const agrees = "The statements agree with the Journal.";
  const formula = `=IF('${TIE_OUT.tab}'!${TIE_OUT.result}=0,"${agrees}","THE STATEMENTS DO NOT AGREE WITH THE JOURNAL.")`;
  return { formula, value: agrees };
}

function printingLines(books: Books, { parts }: Contents): Block["lines"] {
  if (frameOf(books) === 1) return [];
  const tabs = [...parts.map(({ sheet }) => sheet.name), ...OWN_SHEETS.map(([tab]) => tab)];
  const unprinted = tabs.filter((tab) => ON_SCREEN_ONLY.includes(tab)).join(", ");
  return [
    [
      "On screen only",
      `These sheets are in the workbook, and are left out when it is printed: ${unprinted}. To print one, clear its print area.`,
    ],
  ];
}

function overview({ books, checkpoint }: Tip, to: Day, contents: Contents): Block {
  const hasTieOut = contents.parts.some(({ sheet }) => sheet.name === TIE_OUT.tab);
  const lines: Block["lines"] = [
    ["Period", STATES[periodState(books, to)]],
    ["Prepared", "From the company's own books. Nothing here has been audited, reviewed or compiled."],
    ...(hasTieOut ? [["Tie-out", tieOutResult()] as const] : []),
    ["Checkpoint to keep", checkpointText(checkpoint)],
    [
      "To verify",
      "Open verifier.html in a browser, and drop this file on it. Get your copy from the add-in's site, not from the sender. It shows tampering; it can't show that an amount was right.",
    ],
    ...printingLines(books, contents),
    ...remarksOn(books, to).map((remark) => ["To be aware of", remark] as const),
  ];
  return { heading: "About this package", lines };
}

function restatedBlocks(books: Books, to: Day): Block[] {
  const lines = restatementsInWords(books, finish(restatementsToShow(books, to)), to).flatMap((own) =>
    own.map((words, index) => [index === 0 ? "Restated" : "Before and after", words] as const),
  );
  return lines.length > 0 ? [{ heading: "Restated after locking or closing", lines }] : [];
}

function contentBlocks({ parts, omissions }: Contents): Block[] {
  const listed = [
    ...parts.map(({ group, sheet, about }) => ({ group, tab: sheet.name, about })),
    ...OWN_SHEETS.map(([tab, about]) => ({ group: TIE_OUT.group, tab, about })),
  ];
  const groups = [...new Set(listed.map(({ group }) => group))].map((heading) => ({
    heading,
    lines: listed
      .filter(({ group }) => group === heading)
      .map(({ tab, about }) => [linkTo(tab), about] as const),
  }));
  const missing = omissions.map(({ tab, reason }) => [tab, reason] as const);
  return [...(missing.length > 0 ? [{ heading: "Not included, and why", lines: missing }] : []), ...groups];
}

export function coverSheet(tip: Tip, request: PackageRequest, contents: Contents): SheetLayout {
  const { books } = tip;
  const { company } = books;
  const { to } = request;
  const period = forPeriod({ from: fiscalYearStart(company, to), to }, books);
  const rows: OutputCell[][] = [];
  const styles: StyledArea[] = [];
  const styleLast = (column: number, style: Style, columns = 1): void => {
    styles.push({ area: { row: HEADING_HEIGHT + rows.length - 1, column, rows: 1, columns }, style });
  };
  const blocks = [overview(tip, to, contents), ...restatedBlocks(books, to), ...contentBlocks(contents)];
  for (const { heading, lines } of blocks) {
    rows.push([], [heading]);
    styleLast(0, HEADING, 2);
    for (const [label, words] of lines) {
      rows.push([label, words]);
      styleLast(0, typeof label === "string" ? {} : LINK);
      styleLast(1, WRAPPED);
    }
  }
  const heading = { title: TITLE, period, currency: currencyLine({}, company.currency) };
  const cells = framed(books, heading, { rows, styles }, packageStamp("cover", request, tip));
  const widths = frameOf(books) === 1 ? WIDTHS_IN_FRAME_1 : WIDTHS;
  const linesOf = ([, words]: readonly OutputCell[]): number =>
    typeof words === "string" ? linesInColumn(words, widths[1]) : 1;
  const lines = cells.rows.reduce((count, row) => count + linesOf(row), 0);
  return {
    ...cells,
    name: COVER_TAB,
    columns: widths.map((width) => ({ width })),
    hideGridlines: true,
    print: pageSetup(widths, lines, { titleRows: 0, footer: `${company.name} · ${TITLE}` }),
  };
}
