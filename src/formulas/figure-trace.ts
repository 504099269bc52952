import type { Books } from "../books/books";
import { familyOf, flatten, labelOf, outline, type Account, type AccountType } from "../books/chart/model";
import { readFilter } from "../books/dimensions/filter";
import { netActivityOf, netDebitOf } from "../books/ledger/queries";
import { sum } from "../kernel/balance";
import type { DatedReport, Trace } from "../reports/report";

interface Subject {
  readonly label: string;
  readonly accounts: readonly Account[];
}

const TOTALS = new Map<string, { readonly label: string; readonly types: readonly AccountType[] }>([
  ["assets", { label: "Total assets", types: ["asset"] }],
  ["liabilities", { label: "Total liabilities", types: ["liability"] }],
  ["equity", { label: "Total equity", types: ["equity", "revenue", "expense"] }],
  ["revenue", { label: "Total revenue", types: ["revenue"] }],
  ["expenses", { label: "Total expenses", types: ["expense"] }],
  ["netIncome", { label: "Net income", types: ["revenue", "expense"] }],
]);

function subjectOf({ chart }: Books, key: string): Subject | undefined {
  const total = TOTALS.get(key);
  if (total) {
    return {
      label: total.label,
      accounts: flatten(outline(chart)).filter(({ type }) => total.types.includes(type)),
    };
  }
  const [, kind, code = ""] = /^(account|total)\.(.+)$/.exec(key) ?? [];
  const account = chart.get(code);
  if (!account) return undefined;
  return { label: labelOf(account), accounts: kind === "total" ? familyOf(chart, account) : [account] };
}

function netDebitIn(books: Books, trace: Trace): bigint {
  const netOf = trace.includesClosing ? netDebitOf : netActivityOf;
  return sum(trace.accounts.map((code) => netOf(books, code, trace)));
}

/** The postings behind a figure, as its key names them, but only when they do add up to it. */
export function traceOfFigure(
  books: Books,
  report: DatedReport,
  key: string,
): { label: string; trace: Trace } | undefined {
  const subject = subjectOf(books, key);
  if (!subject) return undefined;
  const { from, to, where } = report.request;
  const trace = {
    accounts: subject.accounts.map(({ code }) => code),
    from,
    to,
    filter: where === undefined ? undefined : readFilter(books, where),
    includesClosing: from === undefined,
  };
  const [net, figure] = [netDebitIn(books, trace), report.figures.get(key)];
  return figure === net || figure === -net ? { label: subject.label, trace } : undefined;
}
