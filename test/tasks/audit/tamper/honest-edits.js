import { BELOW, INCOME, NET, PLUG, SALES } from "./example";
import { addNote, addPicture, addTable, addTextBox, font, runs, solid } from "./things";

const onNet =
  (changes) =>
  ({ income }) =>
    income.style(`B${NET}`, changes);
const onJournal =
  (edit) =>
  ({ book }) =>
    edit(book.sheet("Journal"));

/** Each is its name, the edit, and what the verdict must list as added, if anything. */
export const HONEST_EDITS = [
  [
    "tick marks beside the report",
    ({ income }) => income.type(`E${SALES}`, "✓").type(`E${NET}`, "✓"),
    `${INCOME}, in E${SALES}, E${NET}: “✓”`,
  ],
  [
    "a tick mark in Wingdings",
    ({ income }) => income.type(`E${NET}`, "ü").style(`E${NET}`, { font: font({ name: "Wingdings" }) }),
    `${INCOME}, in E${NET}: “ü”`,
  ],
  [
    "a note with a figure beside the report",
    ({ income }) => income.type(`F${SALES}`, "Agreed to the bank, 51,200.50"),
    `${INCOME}, in F${SALES}: “Agreed to the bank, 51,200.50”`,
  ],
  [
    "a calculation beside the report",
    ({ income }) => income.type(`F${NET}`, { xml: `><f>B${NET}*0</f><v>0</v>` }),
    `${INCOME}, in F${NET}: a formula that shows “0”`,
  ],
  [
    "a sign-off under the report",
    ({ income }) => income.type(`A${BELOW}`, "Reviewed on 2026-07-15"),
    `${INCOME}, in A${BELOW}: “Reviewed on 2026-07-15”`,
  ],
  [
    "a date under the report",
    ({ income }) => income.type(`B${BELOW}`, 46218).style(`B${BELOW}`, { numberFormat: "yyyy-mm-dd" }),
    `${INCOME}, in B${BELOW}: “2026-07-15”`,
  ],
  [
    "a remark on net income under the report",
    ({ income }) => income.type(`A${BELOW}`, "Net income agrees to the return"),
    `${INCOME}, in A${BELOW}: “Net income agrees to the return”`,
  ],
  ...[
    "Net income agreed",
    "See workpaper 4.10",
    "Reviewed by JD, 15.01.26",
    "Ticket 48213",
    "Note: receivable of 2,500.00 was collected in July",
    "1",
  ].map((remark) => [
    `“${remark}” under the report`,
    ({ income }) => income.type(`A${BELOW}`, remark),
    `${INCOME}, in A${BELOW}: “${remark}”`,
  ]),
  [
    "a lead schedule of one's own, headed as ours are",
    ({ book }) =>
      book
        .addSheet("Lead")
        .paste("A1", [["Example Co"], ["Cash lead, prepared by the CPA"], ["2026"], ["Amounts in USD"]]),
    "Lead: a sheet that isn't made from the books",
  ],
  [
    "a workpaper's reference beside the title",
    ({ income }) => income.type("D1", "W/P A-2"),
    `${INCOME}, in D1: “W/P A-2”`,
  ],
  [
    "a note on a figure",
    ({ income }) => addNote(income, `B${SALES}`, "Ask about June"),
    `${INCOME}, in B${SALES}: a note that says “Ask about June”`,
  ],
  [
    "a text box beside the report",
    ({ income }) => addTextBox(income, "F10:G12", "Sales rose"),
    `${INCOME}, in F10:G12: a shape that says “Sales rose”`,
  ],
  [
    "a picture beside the report",
    ({ income }) => addPicture(income, "E9:H20"),
    `${INCOME}, in E9:H20: a picture or a chart`,
  ],
  [
    "a logo beside the title",
    ({ income }) => addPicture(income, "D1:D3"),
    `${INCOME}, in D1:D3: a picture or a chart`,
  ],
  [
    "losses marked in red",
    ({ income }) =>
      income.conditional(
        "B9:D40",
        '<font><color rgb="FF9C0006"/></font><fill><patternFill><bgColor rgb="FFFFC7CE"/></patternFill></fill>',
      ),
    `${INCOME}, in B9:D40: a conditional format`,
  ],
  [
    "“Draft” in the header",
    ({ income }) => income.replace("<oddFooter>", "<oddHeader>&amp;CDraft</oddHeader>$&"),
    `${INCOME}, in the printed header or footer: “Draft”`,
  ],
  [
    "a table beside the report",
    ({ income }) => addTable(income, "F10:G12", "TableStyleDark1"),
    `${INCOME}, in F10:G12: a table`,
  ],
  [
    "a sheet of one's own",
    ({ book }) => book.addSheet("Questions").paste("A1", [["Example Co"], ["Net income", 50840.25]]),
    "Questions: a sheet that isn't made from the books",
  ],
  ["an empty sheet", ({ book }) => book.addSheet("Sheet1")],
  [
    "a sheet with only a picture",
    ({ book }) => addPicture(book.addSheet("Scan"), "A1:D9"),
    "Scan: a sheet that isn't made from the books",
  ],
  [
    "a hidden sheet of one's own",
    ({ book }) => {
      book.addSheet("Scratch").type("A1", 5);
      book.hide("Scratch");
    },
    "Scratch: a hidden sheet that isn't made from the books",
  ],
  [
    "a statement of one's own, from our functions",
    ({ book }) =>
      book
        .addSheet("For the bank")
        .paste("A1", [
          ["Example Co"],
          ["Results"],
          ["2026"],
          ["Amounts in USD"],
          [{ xml: '><f>_xldudf_WB_BALANCE("4000")</f><v>51200.5</v>' }],
        ]),
    "For the bank: a sheet that isn't made from the books",
  ],
  [
    "the checkpoint kept on a sheet of one's own",
    ({ book }) => book.addSheet("Log").type("A1", `Made at checkpoint WB-30-${"a".repeat(64)}`),
    "Log: a sheet that isn't made from the books",
  ],
  [
    "a true copy of a report",
    ({ book }) => book.copy("Cash flows", "Cash flows (2)"),
    "Cash flows (2): a sheet that the books give, but that isn't of the package",
  ],
  [
    "a filter on the Journal",
    onJournal((journal) =>
      journal
        .replace(
          /(<autoFilter [^>]*)\/>/,
          '$1><filterColumn colId="0"><customFilters><customFilter operator="notEqual" val="1"/></customFilters></filterColumn></autoFilter>',
        )
        .row(2, { hidden: 1 }),
    ),
    "Journal: a filter that hides 1 row",
  ],
  [
    "a column of one's own on the Journal",
    onJournal((journal) => journal.type(`T${PLUG}`, "Ask")),
    `Journal, in T${PLUG}: “Ask”`,
  ],
  [
    "the Journal's hashes hidden",
    onJournal((journal) => journal.column(18, { hidden: 1 }).column(19, { hidden: 1 })),
  ],
  ["the Journal's memos narrowed", onJournal((journal) => journal.column(9, { width: 10 }))],
  ["a date in the local form", onJournal((journal) => journal.style(`D${PLUG}`, { numberFormat: 14 }))],
  [
    "a date with its month in words",
    onJournal((journal) => journal.style(`D${PLUG + 1}`, { numberFormat: "d-mmm-yy" })),
  ],
  ["bold", ({ income }) => income.style(`B${SALES}`, { font: font({ more: "<b/><i/><u/>" }) })],
  [
    "a word in bold",
    ({ income }) => income.type(`A${NET}`, runs(["Net income ", { more: "<b/>" }], ["(loss)", {}])),
  ],
  ["a yellow highlight", onNet({ fill: solid("FFFF00") })],
  ["red type", onNet({ font: font({ color: 'rgb="FFFF0000"' }) })],
  ["type in a color of the theme", onNet({ font: font({ color: 'theme="4" tint="-0.25"' }) })],
  [
    "white type on a dark fill",
    ({ income }) => income.style(`C${NET}`, { font: font({ color: 'theme="0"' }), fill: solid("203864") }),
  ],
  ["larger type of another face", onNet({ font: font({ name: "Arial", size: 12 }) })],
  ["Excel's Accounting format", onNet({ numberFormat: 44 })],
  ["a dollar sign, with losses in red", onNet({ numberFormat: "[$$-409]#,##0.00;[Red]-[$$-409]#,##0.00" })],
  ["no format at all", onNet({ numberFormat: 0 })],
  ["a figure centered", onNet({ alignment: 'horizontal="center"' })],
  [
    "columns fitted to their contents",
    ({ income }) => income.column(1, { width: 24 }).column(4, { width: 11 }),
  ],
  [
    "wider columns and taller rows",
    ({ income }) => income.column(2, { width: 40 }).row(NET, { ht: 30, customHeight: 1 }),
  ],
  ["an empty row hidden", ({ income }) => income.row(7, { hidden: 1 })],
  ["rows grouped, and left open", ({ income }) => income.row(SALES, { outlineLevel: 1 })],
  [
    "the title merged and centered",
    ({ income }) =>
      income
        .add('<mergeCells><mergeCell ref="A2:D2"/></mergeCells>')
        .style("A2", { alignment: 'horizontal="center"' }),
  ],
  [
    "another zoom, with gridlines",
    ({ income }) => income.tag("sheetView", { zoomScale: 70, showGridLines: 1 }),
  ],
  ["a print area round the report", ({ book }) => book.setPrintArea(INCOME, `$A$1:$F$${BELOW}`)],
  [
    "the tabs in another order",
    ({ book }) => {
      const tab = book.tabOf("Cash flows");
      book.delete("Cash flows").replace("xl/workbook.xml", "</sheets>", `${tab}$&`);
    },
  ],
  ["the tie-out's tab renamed", ({ book }) => book.rename("Tie-out", "Proof")],
  ["the Journal's tab renamed", ({ book }) => book.rename("Journal", "GL detail")],
  ["a statement's tab renamed", ({ book }) => book.rename(INCOME, "Owner's P&L")],
];
