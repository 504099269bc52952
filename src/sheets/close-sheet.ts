import type { Checklist } from "../subjects/checklist/checklist";
import { checklistReport, STATUS_WORDS } from "../subjects/checklist/report";
import type { Cell } from "../values/cell";
import { isDay, type Day } from "../values/day";
import type { SheetLayout, Style, StyledArea } from "./layout";
import { HEADER, QUIET, TITLE } from "./look";
import { reportCells } from "./report-cells";
import { alignmentOf, bodyStyles, columnWidths } from "./report-styles";

export const CLOSE_NAME = "Close";

const MARK =
  "Witness Books updates this copy with each posting. Work through it in the pane. The period ends ";
const EARLIER_MARK = "Kept up to date by Witness Books. Work through it in the pane. The period ends ";
const MARK_ROW = 2;
const FIRST_ROW = 5;

const STATUS_COLUMN = 1;
const DETAIL_COLUMN = 3;
const STATUS_STYLES = new Map<unknown, Style>([
  [STATUS_WORDS.done, { color: "#0E700E" }],
  [STATUS_WORDS.open, { bold: true, color: "#8A3707", fill: "#FFF4E5" }],
  [STATUS_WORDS.lapsed, { bold: true, color: "#B10E1C", fill: "#FDE7E9" }],
]);

/** The period that a Close sheet shows. Undefined for any other sheet. */
export function closeSheetPeriod(corner: readonly (readonly Cell[])[]): Day | undefined {
  const text = String(corner[MARK_ROW]?.[0]);
  const mark = [MARK, EARLIER_MARK].find((each) => text.startsWith(each));
  const day = mark ? text.slice(mark.length) : "";
  return isDay(day) ? day : undefined;
}

const styled = (row: number, column: number, style: Style): StyledArea => ({
  area: { row, column, rows: 1, columns: 1 },
  style,
});

const TITLE_STYLES = [styled(0, 0, TITLE), styled(1, 0, { bold: true }), styled(MARK_ROW, 0, QUIET)];
const FRAME = { name: CLOSE_NAME, hideGridlines: true, protect: true };

/** Plain values, so that it reads the same without the add-in. */
export function closeSheet(checklist: Checklist): SheetLayout {
  const { name, digits } = checklist.books.company;
  const report = checklistReport(checklist);
  const statuses = report.rows.flatMap(({ cells }, row) => {
    const style = STATUS_STYLES.get(cells[STATUS_COLUMN]);
    return style ? [styled(FIRST_ROW + row, STATUS_COLUMN, style)] : [];
  });
  return {
    ...FRAME,
    columns: columnWidths(report, digits).map((width) => ({ width })),
    rows: [
      [`${name}: close checklist`],
      [report.subtitle],
      [MARK + checklist.through],
      [],
      report.columns.map(({ header }) => header),
      ...reportCells(report, digits, FIRST_ROW),
    ],
    styles: [
      ...TITLE_STYLES,
      ...report.columns.map((column, index) =>
        styled(FIRST_ROW - 1, index, { ...HEADER, ...alignmentOf(column) }),
      ),
      ...bodyStyles(report, digits, FIRST_ROW),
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
