// A release and main are asked through this same code. `product` holds the functions of the one that is asked.

function figuresOf(product, tip, request) {
  try {
    const { figures } = product.reportJson(product.runReport(tip.books, request), tip);
    // The interface lets a zero be left out.
    return Object.fromEntries(Object.entries(figures).filter(([, figure]) => Number(figure) !== 0));
  } catch (error) {
    if (error instanceof product.Refused) return { refused: error.code };
    throw error;
  }
}

/** Messages and a report's labels may be reworded, so they are no part of the answer. */
function resultOf(product, tip, name, args) {
  const context = { standing: { status: "verified", ...tip }, dateSystem: 1900 };
  const { result, error } = product.evaluate(context, name, args);
  if (error) return { error };
  if (name === "CHECK") return { isAccepted: result === "OK" };
  if (name !== "REPORT") return { result };
  return { result: result.map((row) => row.map((cell) => (typeof cell === "number" ? cell : ""))) };
}

function exportOf({ entriesToExport, exportText, finish }, { books }, format, scope) {
  return { text: finish(exportText(books, format, entriesToExport(books, scope))) };
}

/** The answer to `{ report }`, `{ formula, args }` or `{ format, scope }`, as named parts that JSON can hold. */
export function answerTo(product, tip, { report, formula, args, format, scope }) {
  if (report) return figuresOf(product, tip, report);
  if (formula) return resultOf(product, tip, formula, args);
  return exportOf(product, tip, format, scope);
}
