import { answerTo } from "../answers.js";
import * as product from "./product.js";
import { questionsFor, requestsFor } from "./questions.js";

const { checkpointText, finish, nodeSha256, Refused } = product;

export const readCells = (bytes) => product.readWorkbook(bytes, product.NODE_ZIP);

export function verdictOf(cells) {
  const { status, tip, problems, checked, unchecked } = finish(product.verdictOn(cells, [], nodeSha256));
  return { status, checkpoint: tip && checkpointText(tip.checkpoint), problems, checked, unchecked };
}

/** What the work gives, or undefined when the release refuses it. */
export function unlessRefused(work) {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refused) return undefined;
    throw error;
  }
}

/** A statement sheet of every report that these books give. */
export function statementsOf({ tip }, period) {
  return requestsFor(tip.books, period).flatMap((request) => {
    const report = unlessRefused(() => product.runReport(tip.books, request));
    return report ? [{ report: request.name, sheet: product.reportSheet(report, tip) }] : [];
  });
}

/** The file of a Journal, with what the release says of it. `follows` names the workbook that it was rolled from. */
export function workbookOf(name, { tip, rows, drafts }, { statements = [], follows } = {}) {
  const sheets = statements.map(({ report, sheet }, index) => ({ ...sheet, name: `${index} ${report}` }));
  const bytes = product.writeWorkbook([...product.ownSheets(tip, rows, drafts), ...sheets]);
  const kind = tip.books.rollover.retiredAfter ? "retired" : "open";
  const questions = kind === "open" ? questionsFor(tip.books) : [];
  return {
    name,
    kind,
    follows,
    bytes,
    verdict: verdictOf(readCells(bytes)),
    records: [...new Set(rows.map((row) => row.kind))],
    statements: statements.map(({ report }) => report),
    answers: questions.map((question) => ({ question, answer: answerTo(product, tip, question) })),
  };
}

export function packageOf(name, { tip, rows }, to) {
  const { workbook: bytes } = finish(product.makePackage(tip, rows, to));
  return { name, kind: "package", bytes, verdict: verdictOf(readCells(bytes)) };
}
