import { groupThousands } from "../../src/values/text";
import { button, element, input, styled } from "../dom";

export const ROWS_PER_PAGE = 500;

/** "Rows 501 to 1,000 of 1,204". */
export function rowsInWords(firstRow: number, rows: number): string {
  const last = Math.min(firstRow + ROWS_PER_PAGE, rows);
  return `Rows ${groupThousands(firstRow + 1)} to ${groupThousands(last)} of ${groupThousands(rows)}`;
}

/** The controls of a report too long to draw at once. They start on its first page. */
export function pagerOf(rows: number, onTurn: (firstRow: number) => void): HTMLElement {
  const pages = Math.ceil(rows / ROWS_PER_PAGE);
  const field = Object.assign(input("number", "1"), { min: "1", max: String(pages) });
  const position = Object.assign(element("span", rowsInWords(0, rows)), { role: "status" });
  let page = 1;

  function turnTo(wanted: number): void {
    page = Math.min(Math.max(Math.trunc(wanted), 1), pages);
    const firstRow = (page - 1) * ROWS_PER_PAGE;
    field.value = String(page);
    position.textContent = rowsInWords(firstRow, rows);
    onTurn(firstRow);
  }

  field.onchange = () => turnTo(field.valueAsNumber || page);
  return styled(
    "controls pager",
    "div",
    position,
    button("Previous", () => turnTo(page - 1)),
    element("label", "Page", field, `of ${groupThousands(pages)}`),
    button("Next", () => turnTo(page + 1)),
    button("Last", () => turnTo(pages)),
  );
}
