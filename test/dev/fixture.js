const MONEY = "#,##0.00_);(#,##0.00)";
const area = (row, column, rows = 1, columns = 1) => ({ row, column, rows, columns });

export const AWKWARD_TEXT = ["=SUM(A1)", "-5", "0010", "1e5", "'x", "TRUE", " _x000D_ ", "2026-01-05"];

const statement = {
  name: "Statement",
  columns: [{ width: 36 }, { width: 14, style: { numberFormat: MONEY } }],
  rows: [
    ["A fictional company"],
    ["A note that is long enough to need a second line, or even a third"],
    ["Account", "Amount"],
    ["Sales", 1200.5],
    ["Refunds", -200],
    ["Total", { formula: "=SUM(B4:B5)", value: 1000.5 }],
    ["Scaled", { formula: "=WB.SCALED(B6)", value: 0 }],
  ],
  styles: [
    { area: area(0, 0), style: { bold: true, size: 16 } },
    { area: area(1, 0), style: { italic: true, wrap: true, color: "#666666" } },
    { area: area(2, 0, 1, 2), style: { bold: true, fill: "#0A5340", color: "#FFFFFF" } },
    { area: area(2, 1), style: { align: "right" } },
    { area: area(3, 0, 2), style: { align: "left", indent: 2 } },
    { area: area(5, 1), style: { ruleAbove: "single", ruleBelow: "double" } },
  ],
  frozenRows: 3,
  hideGridlines: true,
  print: { landscape: true, titleRows: 3, footer: "Fictional" },
};

const line = (_, index) => [
  index + 1,
  { day: "2026-01-05" },
  AWKWARD_TEXT[index] ?? `Memo ${index + 1}`,
  (index + 1) / 4,
  ...Array.from({ length: index < 20 ? 15 : 0 }, (_, column) => `r${index}c${column}`),
];

const lines = {
  name: "Lines",
  columns: [
    { width: 6 },
    { width: 12, style: { numberFormat: "yyyy-mm-dd" } },
    { width: 20 },
    { width: 12, style: { numberFormat: MONEY } },
  ],
  rows: [["Row", "Date", "Memo", "Amount"], ...Array.from({ length: 3000 }, line)],
  styles: [{ area: area(0, 0, 1, 19), style: { bold: true, ruleBelow: "single" } }],
  frozenRows: 1,
  filter: true,
  protect: true,
};

const choices = {
  name: "Choices",
  columns: [{ width: 20 }],
  rows: [["Account"]],
  styles: [],
  dropDowns: [{ area: area(1, 0, 500), choices: { sheet: "Statement", area: area(3, 0, 2) } }],
};

/** Sheet layouts that use all that the workbench draws, one of them 3,000 rows long and, at its top, 19 columns wide. */
export const SHEETS = [statement, lines, choices];
