import { openDelivery } from "../../../../src/tasks/audit/delivery";
import { verdictOn } from "../../../../src/tasks/audit/verdict";
import { summaryOf } from "../../../../src/tasks/audit/wording";
import { valueOf } from "../../../../src/values/cell";
import { finish } from "../../../../src/values/progress";
import { readWorkbook } from "../../../../src/xlsx/read";
import { entry } from "../../../support/books";
import { extended, packageOf, twoYears } from "../../package/example";
import { Editor } from "./editor";

export const TO = "2026-06-30";

/** Last week the half year was locked and packaged. Since then it was unlocked for a plug, and locked again. */
export const lastWeek = extended(twoYears, [
  entry("2026-07-03", "6000", "1000", "25"),
  { do: "lock", through: TO },
]);
export const thisWeek = extended(lastWeek, [
  { do: "unlock", reason: "A late sale" },
  entry("2026-06-29", "1000", "4000", "50000", { memo: "Plug" }),
  { do: "lock", through: TO },
]);

export const honest = packageOf(thisWeek, TO);
export const earlier = packageOf(lastWeek, TO);

const { sheets } = readWorkbook(honest.workbook);

export const TABS = sheets.map(({ name }) => name);

/** What a sheet shows, in this week's package or in another workbook. */
export function shownOn(name, file) {
  const { rows } = (file ? readWorkbook(file).sheets : sheets).find((sheet) => sheet.name === name);
  return rows.map((cells) => cells.map(valueOf));
}

/** The number of the first row that has a cell which starts with the text. */
export const rowOf = (name, text) =>
  shownOn(name).findIndex((cells) => cells.some((cell) => String(cell).startsWith(text))) + 1;

export const INCOME = "Profit and loss";
export const [SALES, NET] = ["4000", "Net income"].map((label) => rowOf(INCOME, label));
/** A row a little under the profit and loss. */
export const BELOW = shownOn(INCOME).length + 2;
export const PLUG = rowOf("Journal", "Plug");

/** The package after `edit`, which is given the workbook and its profit and loss. */
export function edited(edit) {
  const book = new Editor(honest.workbook);
  edit({ book, income: book.sheet(INCOME) });
  return book.bytes;
}

export const verdictOf = (file) => finish(verdictOn(openDelivery(file), []));

export const placeOf = ({ sheet, cell }) => (cell ? `${sheet}!${cell}` : sheet);

/** The lines of one of the cautions under the headline. */
export const cautionIn = (verdict, title) =>
  summaryOf(verdict).cautions.find((each) => each.title === title)?.lines ?? [];

export const addedIn = (verdict) => cautionIn(verdict, "Added by others, and not checked");
