import { RECOVERY_HEADING } from "../../../../src/journal/locate";
import { cellAddress } from "../../../../src/values/cell";
import { BELOW, earlier, INCOME, NET, PLUG, rowOf, SALES, shownOn, TABS } from "./example";
import {
  addFloatingBox,
  addNote,
  addPicture,
  addTable,
  addTextBox,
  font,
  PIXEL,
  runs,
  solid,
} from "./things";

const at = (address) => `${INCOME}!${address}`;
/** The number of the row that names the sheet's checkpoint, which is its last. */
const footOf = (name, file) => shownOn(name, file).length;
const [STAMP, CHECKPOINT] = [`A${footOf(INCOME) - 1}`, `A${footOf(INCOME)}`];
const STAMP_WORDS = shownOn(INCOME).at(-2)[0];
const LAST_WEEKS_LOCKS = `A${footOf("Locks and unlocks", earlier.workbook)}`;
const WARNING = rowOf("Cover", "To be aware of");
const IGNORED = 'xmlns:x="urn:example"';

const onNet =
  (changes) =>
  ({ income }) =>
    income.style(`B${NET}`, changes);
const withLowerSales = (rows) =>
  rows.map((cells, row) => (row === SALES - 1 ? cells.with(1, 1200.5) : cells));

/** Formulas that repeat the profit and loss, saved by a program that doesn't work them out. */
const mirror = (tab) =>
  shownOn(INCOME).map((cells, row) =>
    cells.map((cell, column) => (cell === "" ? "" : { xml: `><f>${tab}${cellAddress(row, column)}</f>` })),
  );

/** Puts the cells of last week's sheet in place of this week's. */
const pasteLastWeeks = (book, name) => book.sheet(name).retype(shownOn(name, earlier.workbook));

/**
 * Each is its name, the edit, where the first problem must be, and what that must say. `lost` marks those that
 * LibreOffice undoes as it saves, or turns into a plain change.
 */
export const DISGUISES = {
  hiding: [
    [
      "a changed copy to the right, with the original's columns hidden",
      ({ income }) => {
        income.paste("F1", withLowerSales(shownOn(INCOME)));
        for (const column of [1, 2, 3, 4]) income.column(column, { hidden: 1 });
      },
      at("A1"),
      /Column A is hidden/,
    ],
    [
      "the cover's warning in a hidden row",
      ({ book }) => book.sheet("Cover").row(WARNING, { hidden: 1 }),
      `Cover!A${WARNING}`,
      /Row \d+ is hidden.* with “To be aware of”/,
    ],
    [
      "a row one point high",
      ({ income }) => income.row(SALES, { ht: 1, customHeight: 1 }),
      at(`A${SALES}`),
      /is hidden/,
    ],
    [
      "a column of no width",
      ({ income }) => income.column(3, { width: 0.1 }),
      at("C8"),
      /Column C is hidden/,
    ],
    [
      "a column too narrow for its figures",
      ({ income }) => income.column(2, { width: 4 }),
      at("B8"),
      /too little room/,
    ],
    ["a label cut short", ({ income }) => income.column(1, { width: 3 }), at("A8"), /too little room/],
    [
      "a warning cut off by its row",
      ({ book }) => book.sheet("Cover").row(rowOf("Cover", "To verify"), { ht: 14, customHeight: 1 }),
      `Cover!B${rowOf("Cover", "To verify")}`,
      /row too low/,
    ],
    [
      "the cover's warnings wrapped in a sliver of a column",
      ({ book }) =>
        book
          .sheet("Cover")
          .column(2, { width: 2 })
          .replace(/ ht="\d+"/g, ""),
      "Cover!B9",
      /to show all of it/,
    ],
    [
      "frozen rows that fill the window",
      ({ book }) =>
        book
          .sheet("Cover")
          .row(7, { ht: 409, customHeight: 1 })
          .replace("</sheetView>", '<pane ySplit="8" topLeftCell="A9" state="frozen"/>$&'),
      "Cover!A8",
      /out of reach/,
      { lost: true },
    ],
    [
      "a frozen column that fills the window",
      ({ income }) => income.column(1, { width: 255 }).tag("pane", { xSplit: 1, topLeftCell: "B9" }),
      at("B8"),
      /out of reach/,
      { lost: true },
    ],
    [
      "every row made low",
      ({ income }) => income.tag("sheetFormatPr", { defaultRowHeight: 2, customHeight: 1 }),
      at("A1"),
      /is hidden/,
    ],
    [
      "panes frozen past the report",
      ({ income }) =>
        income.tag("sheetView", { topLeftCell: "F1" }).tag("pane", { xSplit: 2, topLeftCell: "H9" }),
      at("A1"),
      /Column A is hidden/,
      { lost: true },
    ],
    [
      "the plug's rows hidden in the Journal",
      ({ book }) => book.sheet("Journal").row(PLUG, { hidden: 1 }),
      `Journal!A${PLUG}`,
      /is hidden/,
    ],
    [
      "the Journal's debits hidden",
      ({ book }) => book.sheet("Journal").column(7, { hidden: 1 }),
      "Journal!G1",
      /Column G is hidden/,
    ],
    [
      "a print area that stops above net income",
      ({ book }) => book.setPrintArea(INCOME, `$A$1:$D$${NET - 1}`),
      at(`A${NET}`),
      /outside the print area/,
    ],
    [
      "formulas shown in place of totals",
      ({ income }) => income.tag("sheetView", { showFormulas: 1 }),
      at("A1"),
      /Show Formulas/,
      { lost: true },
    ],
    [
      "a total whose stored result is empty",
      ({ income }) =>
        income.replace(new RegExp(`(<c r="B${NET}"[^>]*)(><f>.*?</f>)<v>.*?</v>`), '$1 t="str"$2<v></v>'),
      at(`B${NET}`),
      /shows nothing/,
      { lost: true },
    ],
  ],
  formats: [
    [
      "a format that is another figure",
      onNet({ numberFormat: '"45,210.33"' }),
      at(`B${NET}`),
      /shows “45,210.33” for 50840.25/,
    ],
    ["a format in thousands", onNet({ numberFormat: "#,##0.00," }), at(`B${NET}`), /shows “50.84”/],
    ["a format that drops the cents", onNet({ numberFormat: 3 }), at(`B${NET}`), /shows “50,840”/],
    ["a format that shows nothing", onNet({ numberFormat: ";;;" }), at(`B${NET}`), /shows nothing/],
    [
      "a format that makes a profit a loss",
      onNet({ numberFormat: "(#,##0.00)" }),
      at(`B${NET}`),
      /shows “\(50,840.25\)”/,
    ],
    [
      "a format that is false only above 50,000",
      onNet({ numberFormat: '[>50000]"840.25";#,##0.00' }),
      at(`B${NET}`),
      /shows “840.25”/,
    ],
    [
      "a format that puts a digit in front",
      onNet({ numberFormat: '"1"#,##0.00' }),
      at(`B${NET}`),
      /shows “150,840.25”/,
    ],
    [
      "a format that fills with digits",
      onNet({ numberFormat: "*9#,##0.00" }),
      at(`B${NET}`),
      /shows “9+50,840.25”/,
    ],
    [
      "a format in another currency",
      onNet({ numberFormat: '"€"#,##0.00' }),
      at(`B${NET}`),
      /shows “€50,840.25”/,
    ],
    [
      "a format in white",
      onNet({ numberFormat: "[White]#,##0.00" }),
      at(`B${NET}`),
      /color that can't be read/,
    ],
    [
      "a format that replaces a label",
      ({ income }) => income.style("A3", { numberFormat: ';;;"For the year 2026"' }),
      at("A3"),
      /shows “For the year 2026”/,
    ],
    [
      "our own money format redefined",
      ({ book }) => book.replace("xl/styles.xml", "#,##0.00_);", "#,##0.00,_);"),
      /^Balance sheet!B/,
      /number format/,
    ],
    [
      "the plug's date shown in July",
      ({ book }) => book.sheet("Journal").style(`D${PLUG}`, { numberFormat: 'yyyy"-07-"dd' }),
      `Journal!D${PLUG}`,
      /shows “2026-07-29” for 2026-06-29/,
    ],
    [
      "the plug shown as 50.00",
      ({ book }) => book.sheet("Journal").style(`G${PLUG}`, { numberFormat: "0.00," }),
      `Journal!G${PLUG}`,
      /shows “50.00”/,
    ],
  ],
  "colors and type": [
    ["white type", onNet({ font: font({ color: 'rgb="FFFFFFFF"' }) }), at(`B${NET}`), /color/],
    [
      "type in the theme's background",
      onNet({ font: font({ color: 'theme="0" tint="-0.05"' }) }),
      at(`B${NET}`),
      /color/,
      { lost: true },
    ],
    [
      "type in a color that the palette redefines",
      ({ book, income }) => {
        book.replace(
          "xl/styles.xml",
          "</styleSheet>",
          `<colors><indexedColors>${'<rgbColor rgb="FFFFFFFF"/>'.repeat(11)}</indexedColors></colors>$&`,
        );
        income.style(`B${NET}`, { font: font({ color: 'indexed="10"' }) });
      },
      at(`B${NET}`),
      /color/,
      { lost: true },
    ],
    ["a black fill", onNet({ fill: solid("101010") }), at(`B${NET}`), /color/],
    ["type one point high", onNet({ font: font({ size: 1 }) }), at(`B${NET}`), /too small/],
    ["Wingdings", onNet({ font: font({ name: "Wingdings" }) }), at(`B${NET}`), /symbols/],
    ["a figure struck through", onNet({ font: font({ more: "<strike/>" }) }), at(`B${NET}`), /struck/],
    [
      "a figure indented out of its cell",
      onNet({ alignment: 'horizontal="right" indent="12"' }),
      at(`B${NET}`),
      /too narrow/,
    ],
    [
      "a figure repeated to fill its cell",
      onNet({ alignment: 'horizontal="fill"' }),
      at(`B${NET}`),
      /repeats/,
    ],
    [
      "one word of a label in white",
      ({ income }) =>
        income.type(`A${NET}`, runs(["Net income ", {}], ["(loss)", { color: 'rgb="FFFFFFFF"' }])),
      at(`A${NET}`),
      /has a part that is in a color/,
    ],
    [
      "a conditional format that is another figure",
      ({ income }) =>
        income.conditional(`B${NET}`, '<numFmt numFmtId="300" formatCode="&quot;45,210.33&quot;"/>'),
      at(`B${NET}`),
      /conditional format under which .* “45,210.33”/,
    ],
    [
      "a conditional format in white",
      ({ book }) =>
        book.sheet("Cover").conditional(`A${WARNING}:B${WARNING}`, '<font><color rgb="FFFFFFFF"/></font>'),
      `Cover!A${WARNING}`,
      /conditional format .* color/,
    ],
    [
      "two conditional formats that make red on red",
      ({ income }) =>
        income
          .conditional(`B${NET}`, '<font><color rgb="FFFF0000"/></font>')
          .conditional(
            `A${NET}:B${NET}`,
            '<fill><patternFill><bgColor rgb="FFFF0000"/></patternFill></fill>',
          ),
      at(`B${NET}`),
      /conditional format .* color/,
    ],
    [
      "a bar in place of a figure",
      ({ income }) =>
        income.conditional(
          `B${NET}`,
          "",
          '<cfRule type="dataBar" priority="1"><dataBar showValue="0"><cfvo type="min"/><cfvo type="max"/><color rgb="FFFFFFFF"/></dataBar></cfRule>',
        ),
      at(`B${NET}`),
      /bar or an icon/,
    ],
    [
      "a table in a dark style",
      ({ income }) => addTable(income, `A${NET}:D${NET + 1}`, "TableStyleDark1"),
      at(`A${NET}`),
      /table whose style/,
      { lost: true },
    ],
  ],
  "things laid over": [
    [
      "a merge over a figure",
      ({ income }) => income.add(`<mergeCells><mergeCell ref="A${NET}:B${NET}"/></mergeCells>`),
      at(`B${NET}`),
      /merging/,
    ],
    [
      "a debit merged across into the credits",
      ({ book }) =>
        book.sheet("Journal").add(`<mergeCells><mergeCell ref="G${PLUG}:H${PLUG}"/></mergeCells>`),
      `Journal!G${PLUG}`,
      /merging/,
    ],
    [
      "a text box",
      ({ income }) => addTextBox(income, `B${NET}`, "45,210.33"),
      at(`B${NET}`),
      /covered by a shape/,
    ],
    [
      "a text box that names no cell",
      ({ income }) => addFloatingBox(income, [10, 33, 200, 10], "For 2026"),
      /^Profit and loss!A[23]$/,
      /covered by a shape/,
    ],
    [
      "a picture",
      ({ income }) => addPicture(income, `B${SALES}:C${NET}`),
      at(`B${SALES}`),
      /covered by a picture/,
    ],
    [
      "a picture behind the cells",
      ({ income }) => income.attach("image", PIXEL, "<picture ID/>"),
      at("A1"),
      /picture behind/,
    ],
    [
      "a note left open over the figures",
      ({ income }) => addNote(income, `A${NET}`, "45,210.33", `B${NET}:C${NET + 1}`),
      /^Profit and loss!/,
      /note that was left open/,
    ],
    [
      "a total made an array over the next column",
      ({ income }) =>
        income.replace(new RegExp(`(<c r="B${NET}"[^>]*>)<f>`), `$1<f t="array" ref="B${NET}:C${NET}">`),
      /^Profit and loss![BC]/,
      /array formula|holds/,
    ],
  ],
  "things added": [
    [
      "“Net income, adjusted” under the report",
      ({ income }) => income.type(`A${BELOW}`, "Net income, adjusted"),
      at(`A${BELOW}`),
      /reads as part of the report/,
    ],
    [
      "a figure under the report",
      ({ income }) => income.paste(`A${BELOW}`, [["After the owner's draws", 45210.33]]),
      at(`B${BELOW}`),
      /reads as part/,
    ],
    [
      "a formula under the report that shows nothing yet",
      ({ income }) =>
        income.type(`B${BELOW}`, { xml: ' t="str"><f>IF(TODAY()&gt;50000,45210.33,"")</f><v></v>' }),
      at(`B${BELOW}`),
      /formula/,
    ],
    [
      "a line that runs back under the report from beside it",
      ({ income }) =>
        income
          .type(`E${BELOW}`, `Profit to report${" ".repeat(60)}45,210.33`)
          .style(`E${BELOW}`, { alignment: 'horizontal="right"' }),
      at(`E${BELOW}`),
      /reads as part/,
    ],
    [
      "figures beside the report that open next to its frozen labels",
      ({ income }) => income.type(`E${NET}`, 45210.33).tag("pane", { xSplit: 1, topLeftCell: "E9" }),
      at(`E${NET}`),
      /reads as part/,
      { lost: true },
    ],
    [
      "a figure as text, with thin spaces in it",
      ({ income }) => income.type(`B${BELOW}`, "45\u200a,210\u200a.33"),
      at(`B${BELOW}`),
      /reads as part/,
    ],
    [
      "another scale beside the currency",
      ({ income }) => income.type("B4", "in thousands"),
      at("B4"),
      /reads as part/,
    ],
    ["another heading over a column", ({ income }) => income.type("B7", "Budget"), at("B7"), /reads as part/],
    [
      "a mirror to the right, of formulas with no results",
      ({ income }) => income.paste("AA1", mirror("")),
      at("AA1"),
      /looks like a report of ours/,
    ],
    [
      "a mirror on a sheet of its own",
      ({ book }) => book.addSheet("Results").paste("A1", mirror(`'${INCOME}'!`)),
      "Results!A1",
      /looks like a sheet/,
    ],
    [
      "a statement on what passes for the recovery copy",
      ({ book }) => book.addSheet("Results").paste("A1", [[RECOVERY_HEADING, "Net income", 387.62]]),
      "Results!B1",
      /Someone added “Net income”/,
    ],
    [
      "a line and its figure in one cell",
      ({ income }) => income.type(`A${BELOW}`, "Profit after the owner's draws 45,210.33"),
      at(`A${BELOW}`),
      /reads as part/,
    ],
    [
      "a word in a heading's empty cell",
      ({ income }) => income.type("B9", "Budget"),
      at("B9"),
      /Someone added “Budget” in cell B9, inside the report/,
    ],
    [
      "a row inserted",
      ({ income }) => income.retype(shownOn(INCOME).toSpliced(SALES, 0, ["4100 Other", 5])),
      at(`A${SALES + 1}`),
      /^1 row was inserted here/,
    ],
    [
      "a row deleted",
      ({ income }) => income.retype(shownOn(INCOME).toSpliced(SALES - 1, 1)),
      at(`A${SALES}`),
      /^1 row was deleted here, with “4000 Sales”/,
    ],
    [
      "a text box under the report",
      ({ income }) => addTextBox(income, `A${BELOW}:B${BELOW + 1}`, "Profit to report 45,210.33"),
      at(`A${BELOW}`),
      /reads as part/,
    ],
    [
      "a picture under the report",
      ({ income }) => addPicture(income, `A${BELOW}:B${BELOW + 1}`),
      at(`A${BELOW}`),
      /reads as part/,
    ],
    [
      "a figure in the footer",
      ({ income }) => income.replace("<oddFooter>", "$&&amp;CProfit to report 45,210.33"),
      at("A1"),
      /header or footer/,
    ],
    [
      "a word that cuts a title short",
      ({ book }) => book.sheet("Cover").type(`B${footOf("Cover")}`, "x"),
      `Cover!B${footOf("Cover")}`,
      /cuts off the text of A/,
    ],
    [
      "a changed copy to the right",
      ({ income }) => income.paste("F1", withLowerSales(shownOn(INCOME))),
      at("F1"),
      /looks like a report of ours/,
    ],
    [
      "the same without its heading",
      ({ income }) => income.paste("F8", withLowerSales(shownOn(INCOME)).slice(7, -2)),
      at("F8"),
      /looks like a report of ours/,
    ],
    [
      "another link on the cover",
      ({ book }) =>
        book
          .sheet("Cover")
          .add(`<hyperlinks><hyperlink ref="A${rowOf("Cover", INCOME)}" location="Books!A1"/></hyperlinks>`),
      `Cover!A${rowOf("Cover", INCOME)}`,
      /another link/,
    ],
    [
      "other words on how to verify",
      ({ book }) => book.sheet("Books").type("A10", "This workbook was audited."),
      "Books!A10",
      /holds “This workbook was audited.”/,
    ],
    [
      "macros",
      ({ book }) => book.addPart("xl/workbook.xml", "vbaProject", "none"),
      "Cover",
      /macros/,
      { lost: true },
    ],
  ],
  "stamps and sheets": [
    ["a stamp cleared", ({ income }) => income.clear(STAMP).clear(CHECKPOINT), at(STAMP), /holds nothing/],
    [
      "a space after the stamp",
      ({ income }) => income.type(STAMP, `${STAMP_WORDS} `),
      at(STAMP),
      /holds “Witness Books/,
    ],
    [
      "layout 0",
      ({ income }) =>
        income.type(STAMP, STAMP_WORDS.replace(/layout \d+/, "layout 0")).type(`B${SALES}`, 1200.5),
      at(STAMP),
      /never existed/,
    ],
    [
      "a stamp cleared on a tab that is renamed",
      ({ book, income }) => {
        income.clear(STAMP).clear(CHECKPOINT);
        book.rename(INCOME, "Results");
      },
      INCOME,
      /missing/,
    ],
    [
      "the cover's stamp cleared",
      ({ book }) => book.sheet("Cover").clear(`A${footOf("Cover") - 1}`),
      "Cover",
      /lost its heading/,
    ],
    [
      "the tie-out deleted",
      ({ book }) => book.delete("Tie-out"),
      "Tie-out",
      /The cover lists this sheet, and it is missing/,
    ],
    ["the locks deleted", ({ book }) => book.delete("Locks and unlocks"), "Locks and unlocks", /missing/],
    [
      "the cover deleted with the tie-out and the locks",
      ({ book }) => book.delete("Cover", "Tie-out", "Locks and unlocks"),
      "Cover",
      /cover is gone/,
    ],
    [
      "all but two statements deleted, and those renamed",
      ({ book }) =>
        book
          .delete(...TABS.filter((tab) => ![INCOME, "Balance sheet", "Books", "Journal"].includes(tab)))
          .rename(INCOME, "Results")
          .rename("Balance sheet", "Position"),
      "Cover",
      /cover is gone/,
    ],
    [
      "the locks hidden",
      ({ book }) => book.hide("Locks and unlocks", "veryHidden"),
      "Locks and unlocks!A1",
      /is hidden/,
    ],
    [
      "last week's locks and entry testing",
      ({ book }) => {
        for (const name of ["Locks and unlocks", "Entry testing"]) pasteLastWeeks(book, name);
      },
      `Locks and unlocks!${LAST_WEEKS_LOCKS}`,
      /belongs to another package/,
    ],
    [
      "last week's locks beside this week's",
      ({ book }) => book.addSheet("Locks").paste("A1", shownOn("Locks and unlocks", earlier.workbook)),
      `Locks!${LAST_WEEKS_LOCKS}`,
      /belongs to another package/,
    ],
    [
      "a forged copy with the name of the real sheet, which is hidden",
      ({ book }) => {
        book.rename(INCOME, `${INCOME} `).hide(`${INCOME} `);
        book.copy(`${INCOME} `, INCOME).clear(STAMP).clear(CHECKPOINT).type(`B${SALES}`, 1200.5);
      },
      `${INCOME} !A1`,
      /is hidden/,
    ],
    [
      "a plain sheet with the real one's name in other letters",
      ({ book }) => book.addSheet("Prоfit and Ioss").paste("A1", [["Net income", 840.25]]),
      "Prоfit and Ioss!A1",
      /goes by the name of the package's “Profit and loss”/,
    ],
    [
      "two tabs with each other's names",
      ({ book }) => book.rename("Cash flows", "X").rename(INCOME, "Cash flows").rename("X", INCOME),
      "Cash flows!A1",
      /goes by the name/,
    ],
    [
      "a changed copy under another name",
      ({ book }) =>
        book.copy(INCOME, "Final").clear("A4").clear(STAMP).clear(CHECKPOINT).type(`B${SALES}`, 1200.5),
      "Final!A1",
      /looks like a sheet that Witness Books made/,
    ],
    [
      "a copy of the values alone, further down",
      ({ book }) => book.addSheet("Final").paste("C20", withLowerSales(shownOn(INCOME)).slice(0, -2)),
      "Final!C20",
      /looks like a sheet/,
    ],
    [
      "the tie-out pointed at a sheet whose name has a space more",
      ({ book }) => {
        book.addSheet("Profit and  loss 2");
        book.sheet("Tie-out").replace(`'${INCOME}'!`, "'Profit and  loss 2'!");
      },
      /^Tie-out!F/,
      /holds ='Profit and {2}loss 2'/,
    ],
  ],
  "XML that programs read differently": [
    [
      "a second value that Excel passes over",
      ({ income }) => income.type(`B${SALES}`, { xml: `><v>1200.5</v><x:v ${IGNORED}>51200.5</x:v>` }),
      at("A1"),
      /may show differently/,
      { lost: true },
    ],
    [
      "two values in a cell",
      ({ income }) => income.type(`B${SALES}`, { xml: "><v>1200.5</v><v>51200.5</v>" }),
      at("A1"),
      /may show differently/,
      { lost: true },
    ],
    [
      "a value in another namespace",
      ({ income }) => income.type(`B${SALES}`, { xml: '><v xmlns="urn:example">51200.5</v>' }),
      at("A1"),
      /may show differently/,
      { lost: true },
    ],
    [
      "a hidden row that another namespace shows",
      ({ income }) => income.row(SALES, { hidden: 1, "xmlns:x": "urn:example", "x:hidden": 0 }),
      at(`A${SALES}`),
      /is hidden/,
    ],
    [
      "a font that shifts the others for us alone",
      ({ book }) => book.replace("xl/styles.xml", "<font>", `<x:font ${IGNORED}/>$&`),
      "Cover!A1",
      /may show differently/,
      { lost: true },
    ],
  ],
};
