import { continuationNote, rolloverNotes } from "../reports/disclosures";
import { checkpointText } from "../journal/checkpoint";
import { BOOKS_HEADING, BOOKS_NAME, CHECKPOINT_LABEL } from "../journal/locate";
import type { Tip } from "../journal/tip";
import { longDay } from "../values/day";
import type { SheetLayout } from "./layout";
import { QUIET, TITLE } from "./look";

/** From 0. The checkpoint is the last of the facts. */
export const CHECKPOINT_ROW = 5;

const GUIDE = [
  "The Journal sheet is the books. Each row carries a hash of the rows before it, so any change shows.",
  "The checkpoint is the number of Journal rows and the last one's hash. It moves with each posting.",
  "To check this workbook, drop it on the Witness Books verifier, or run: wb verify FILE.xlsx",
];

/** The cover: whose books these are, and the checkpoint that the Journal must reach. */
export function booksSheet({ books: { company, upkeep, rollover }, checkpoint }: Tip): SheetLayout {
  const facts = [
    ["Company", company.name],
    ["Currency", company.currency],
    ["Fiscal year starts", longDay(`2001-${company.fiscalYearStart}`).replace(", 2001", "")],
    [CHECKPOINT_LABEL, checkpointText(checkpoint)],
  ];
  const notes = [
    ...(upkeep.continuation ? [continuationNote(upkeep.continuation)] : []),
    ...rolloverNotes(rollover),
  ];
  const factsRow = CHECKPOINT_ROW + 1 - facts.length;
  return {
    name: BOOKS_NAME,
    columns: [{ width: 20 }, { width: 80 }],
    rows: [[BOOKS_HEADING], [notes.join(" ")], ...facts, [], ...GUIDE.map((line) => [line])],
    styles: [
      { area: { row: 0, column: 0, rows: 1, columns: 1 }, style: TITLE },
      { area: { row: factsRow, column: 0, rows: facts.length, columns: 1 }, style: { bold: true } },
      { area: { row: factsRow + facts.length + 1, column: 0, rows: GUIDE.length, columns: 1 }, style: QUIET },
    ],
    hideGridlines: true,
    protect: true,
    print: { landscape: true, titleRows: 0, footer: company.name },
  };
}
