import type { Books } from "../books/books";
import { ancestorsOf, flatten, labelOf, outline, type Account } from "../books/chart/model";
import { ROLES } from "../books/chart/role-list";
import { hasSections, SECTION_NAMES, sectionOf } from "../books/chart/sections";
import { checkpointText, parseCheckpoint, type Checkpoint } from "../journal/checkpoint";
import type { Headed } from "../journal/locate";
import type { Tip } from "../journal/tip";
import { layoutOf } from "../reports/layouts";
import type { EarlierLayout } from "../reports/report";
import type { DropDown, SheetLayout, StyledArea } from "./layout";
import { HEADER, QUIET, TITLE } from "./look";

export const ACCOUNTS_NAME = "Accounts";
export const EARLIER_ACCOUNTS_LAYOUTS: readonly EarlierLayout[] = [];

const MARK = "Kept up to date by Witness Books. Add and change accounts in the pane.";
const HEADERS = ["Code", "Name", "Type", "Notes", "Account ID", "", "Choices for Drafts"];
const SECTION_COLUMN = 5;
const FIRST_ROW = 4;
/** The row that names the checkpoint at which the sheet was made. */
export const STAMP_ROW = 2;

export function isAccountsSheet({ rows }: Headed): boolean {
  return rows.slice(0, FIRST_ROW).some((cells) => cells[0] === MARK);
}

export function accountsStamp(
  sheet: Headed,
): { readonly checkpoint: Checkpoint; readonly layout: number } | undefined {
  const line = isAccountsSheet(sheet) ? String(sheet.rows[STAMP_ROW]?.[0]) : "";
  const checkpoint = parseCheckpoint(line);
  return checkpoint && { checkpoint, layout: Number(/layout (\d+)$/.exec(line)?.[1]) };
}

function choicesOf(books: Books): string[] {
  return flatten(outline(books.chart))
    .filter((account) => account.active && !account.header)
    .map(labelOf);
}

/** Where the sheet lists the accounts that take postings. */
export function accountChoices(books: Books, sheet: string): DropDown["choices"] {
  const rows = Math.max(choicesOf(books).length, 1);
  return { sheet, area: { row: FIRST_ROW, column: HEADERS.length - 1, rows, columns: 1 } };
}

function notesOn(books: Books, account: Account): string {
  const role = books.roles.keyOf(account.code);
  const notes = [
    account.header && "header",
    account.flow,
    account.card && "card",
    role && ROLES[role].name.toLowerCase(),
    account.taxLine,
    !account.active && "inactive",
  ];
  return notes.filter(Boolean).join(", ");
}

export function accountsSheet({ books, checkpoint }: Tip): SheetLayout {
  const accounts = flatten(outline(books.chart));
  const choices = choicesOf(books);
  const nameStyles = accounts.map((account, index): StyledArea => ({
    area: { row: FIRST_ROW + index, column: 1, rows: 1, columns: 1 },
    style: { bold: account.header, align: "left", indent: ancestorsOf(books.chart, account).length },
  }));
  // Books without sections keep the narrow, empty column that they always had.
  const isClassified = hasSections(books.chart);
  const codeWidth = accounts.reduce((widest, { code }) => Math.max(widest, code.length), 8);
  return {
    name: ACCOUNTS_NAME,
    columns: [
      { width: Math.min(codeWidth + 2, 50) },
      { width: 40 },
      { width: 11 },
      { width: 26 },
      { width: 11, style: { ...QUIET, align: "center" } },
      { width: isClassified ? 22 : 3 },
      { width: 44, style: QUIET },
    ],
    rows: [
      [`${books.company.name}: chart of accounts`],
      [MARK],
      [
        `Made at checkpoint ${checkpointText(checkpoint)}, layout ${layoutOf(books, EARLIER_ACCOUNTS_LAYOUTS)}`,
      ],
      isClassified ? HEADERS.with(SECTION_COLUMN, "Section") : HEADERS,
      ...accounts.map((account, index) => [
        account.code,
        account.name,
        account.type,
        notesOn(books, account),
        account.id,
        isClassified ? SECTION_NAMES[sectionOf(books.chart, account)] : "",
        choices[index] ?? "",
      ]),
    ],
    styles: [
      { area: { row: 0, column: 0, rows: 1, columns: 1 }, style: TITLE },
      { area: { row: 1, column: 0, rows: 1, columns: 1 }, style: QUIET },
      { area: { row: STAMP_ROW, column: 0, rows: 1, columns: 1 }, style: { ...QUIET, size: 8 } },
      { area: { row: FIRST_ROW - 1, column: 0, rows: 1, columns: HEADERS.length }, style: HEADER },
      ...nameStyles,
    ],
    frozenRows: FIRST_ROW,
    hideGridlines: true,
    protect: true,
    print: { landscape: true, titleRows: FIRST_ROW, footer: books.company.name },
  };
}
