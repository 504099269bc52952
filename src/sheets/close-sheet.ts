import { checkpointText, type Checkpoint } from "../journal/checkpoint";
import type { Checklist } from "../subjects/checklist/checklist";
import { checklistReport, STATUS_WORDS } from "../subjects/checklist/report";
import type { Formula } from "../values/cell";
import { CLOSE_NAME, MARK } from "./close-mark";
import type { SheetLayout, Style, StyledArea } from "./layout";
import { HEADER, QUIET, TITLE } from "./look";
import { reportCells } from "./report-cells";
import { alignmentOf, bodyStyles } from "./report-styles";
import { columnWidths } from "./report-widths";
import { checkpointCell, STALE_WARNING_STYLE, type OwnTabs } from "./stale-warning";

const FIRST_ROW = 7;

const MOVED_ON = "Out of date: the books have changed since this was drawn. Show it again from the pane.";
const DAMAGED = "Don't rely on this: this workbook doesn't verify now. See Home in the pane.";
const UNCHECKED = "Not checked: Witness Books isn't running, so nothing says that the books still verify.";

const STATUS_COLUMN = 1;
const DETAIL_COLUMN = 3;
const STATUS_STYLES = new Map<unknown, Style>([
  [STATUS_WORDS.done, { color: "#0E700E" }],
  [STATUS_WORDS.open, { bold: true, color: "#8A3707", fill: "#FFF4E5" }],
  [STATUS_WORDS.lapsed, { bold: true, color: "#B10E1C", fill: "#FDE7E9" }],
]);

const styled = (row: number, column: number, style: Style): StyledArea => ({
  area: { row, column, rows: 1, columns: 1 },
  style,
});

const TITLE_STYLES = [TITLE, { bold: true }, QUIET, QUIET, STALE_WARNING_STYLE, STALE_WARNING_STYLE].map(
  (style, row) => styled(row, 0, style),
);
const FRAME = { name: CLOSE_NAME, hideGridlines: true, protect: true };

/**
 * Each shows a warning or nothing, since a result that was saved must vouch for nothing where the add-in isn't running.
 * They have a cell each, so that the first works there too.
 */
function warnings(checkpoint: Checkpoint, tabs: OwnTabs): Formula[][] {
  const isCurrent = `${checkpointCell(tabs)}="${checkpointText(checkpoint)}"`;
  return [
    `=IF(IFERROR(${isCurrent},FALSE),"","${MOVED_ON}")`,
    `=IFERROR(IF(WB.VERIFY(),"","${DAMAGED}"),"${UNCHECKED}")`,
  ].map((formula) => [{ formula, value: "" }]);
}

/** The sheet outlasts the check that it tells of. */
function asWhenDrawn(checklist: Checklist): Checklist {
  const sections = checklist.sections.map((section) => ({
    ...section,
    items: section.items.map((item) =>
      item.about?.kind === "journal" ? { ...item, title: "The Journal verified when this was drawn" } : item,
    ),
  }));
  return { ...checklist, sections };
}

/** The checklist is in plain values, so that it reads the same without the add-in. */
export function closeSheet(checklist: Checklist, checkpoint: Checkpoint, tabs: OwnTabs): SheetLayout {
  const { name, digits } = checklist.books.company;
  const report = checklistReport(asWhenDrawn(checklist));
  const widths = columnWidths(report, digits);
  const statuses = report.rows.flatMap(({ cells }, row) => {
    const style = STATUS_STYLES.get(cells[STATUS_COLUMN]);
    return style ? [styled(FIRST_ROW + row, STATUS_COLUMN, style)] : [];
  });
  return {
    ...FRAME,
    columns: widths.map((width) => ({ width })),
    rows: [
      [`${name}: close checklist`],
      [report.subtitle],
      [MARK + checklist.through],
      [
        `The books, Drafts and workpapers are as they stood when it was drawn, at ${checkpointText(checkpoint)}`,
      ],
      ...warnings(checkpoint, tabs),
      report.columns.map(({ header }) => header),
      ...reportCells(report, digits, FIRST_ROW),
    ],
    styles: [
      ...TITLE_STYLES,
      ...report.columns.map((column, index) =>
        styled(FIRST_ROW - 1, index, { ...HEADER, ...alignmentOf(column) }),
      ),
      ...bodyStyles(report, checklist.books.company, widths, FIRST_ROW),
      {
        area: { row: FIRST_ROW - 1, column: DETAIL_COLUMN, rows: report.rows.length + 1, columns: 1 },
        style: { indent: 1 },
      },
      ...statuses,
    ],
    frozenRows: FIRST_ROW,
    print: { landscape: true, titleRows: FIRST_ROW, footer: `${name} · ${report.title}` },
  };
}
