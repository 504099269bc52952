import { currencyLine } from "../../src/reports/presentation/wording";
import { element, messageOf, styled } from "../dom";
import type { Table, Topic } from "./drill";
import { gridOf } from "./grid";
import { pagerOf, ROWS_PER_PAGE } from "./pager";
import { isWide, paperForm } from "./paper";
import { provenance, type Source } from "./source";

/** A topic as it is drawn on the screen. Its paper form is drawn only for as long as it takes to print. */
export interface Statement {
  readonly element: HTMLElement;
  readonly startPrinting?: () => void;
  readonly endPrinting?: () => void;
}

function titleBlock({ tip: { books } }: Source, title: string, ...lines: string[]): HTMLElement {
  return element(
    "header",
    styled("company", "p", books.company.name),
    Object.assign(element("h3", title), { tabIndex: -1 }),
    ...lines.map((line) => element("p", line)),
  );
}

function tableStatement(source: Source, table: Table, open: (topic: Topic) => void): Statement {
  const { report } = table;
  const { currency, digits } = source.tip.books.company;
  const columns = [...report.columns.keys()];
  // It takes the focus, so that the arrow keys can scroll a wide one.
  const screen = Object.assign(styled("grid", "div"), {
    tabIndex: 0,
    role: "group",
    ariaLabel: report.title,
  });
  const paper = styled("printed", "div");
  let shownFrom = 0;

  function turnTo(firstRow: number): void {
    shownFrom = firstRow;
    screen.replaceChildren(gridOf(table, { firstRow, rows: ROWS_PER_PAGE, columns }, { digits, open }));
  }

  function turnAndScroll(firstRow: number): void {
    turnTo(firstRow);
    screen.scrollIntoView();
  }

  turnTo(0);
  const element = styled(
    isWide(report, digits) ? "statement wide" : "statement",
    "article",
    titleBlock(source, report.title, report.subtitle, currencyLine(report, currency)),
    report.rows.length > ROWS_PER_PAGE ? pagerOf(report.rows.length, turnAndScroll) : "",
    screen,
    styled("provenance", "p", provenance(source)),
    paper,
  );

  function putOnPaper(form: readonly (Node | string)[]): void {
    paper.replaceChildren(...form);
    element.classList.toggle("printing", paper.querySelector(":scope > table") !== null);
  }

  return {
    element,
    startPrinting: () => putOnPaper(paperForm(source, table, shownFrom)),
    endPrinting: () => putOnPaper([]),
  };
}

/** A report that is refused says why, in its place. */
export function statementOf(source: Source, topic: Topic, open: (topic: Topic) => void): Statement {
  try {
    return tableStatement(source, topic.make(), open);
  } catch (error) {
    const reason = styled("caution doubtful", "p", `This can't be shown. ${messageOf(error)}`);
    return { element: styled("statement", "article", titleBlock(source, topic.title), reason) };
  }
}
