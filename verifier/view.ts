import type { ProofVerdict } from "../src/tasks/audit/proof";
import type { Verdict } from "../src/tasks/audit/verdict";
import { firstLines, type Passage } from "../src/tasks/audit/passage";
import { passagesOf, summaryOf, type Summary } from "../src/tasks/audit/wording";
import { moneyOf } from "../src/books/books";
import { checkpointText } from "../src/journal/checkpoint";
import type { Tip } from "../src/journal/tip";
import { runReport } from "../src/reports/catalog";
import { longDay } from "../src/values/day";
import { countOf } from "../src/values/text";

type Tone = Summary["tone"];
type Fact = readonly [label: string, value: string | undefined];

const MOST_LINES = 200;

/** Strings go in as text, never as markup. */
function element(tag: string, ...children: (Node | string)[]): HTMLElement {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

export function banner(text: string, tone: Tone): HTMLElement {
  return Object.assign(element("h2", text), { className: `verdict ${tone}` });
}

function factList(facts: readonly Fact[]): HTMLElement {
  return element(
    "dl",
    ...facts.flatMap(([label, value]) => (value ? [element("dt", label), element("dd", value)] : [])),
  );
}

function passage(found: Passage): HTMLElement[] {
  return [
    element("h3", found.title),
    element("ul", ...firstLines(found, MOST_LINES).map((line) => element("li", line))),
  ];
}

function printButton(): HTMLElement {
  return Object.assign(element("button", "Print this verdict"), { onclick: () => print() });
}

function totalsOf({ books }: Tip): Fact[] {
  const figuresOf = (name: string, ...keys: string[]): string[] => {
    const { figures } = runReport(books, { name });
    return keys.map((key) => moneyOf(books, BigInt(figures.get(key) ?? 0)));
  };
  const [debits, credits] = figuresOf("trial-balance", "debits", "credits");
  const [assets, liabilities, equity] = figuresOf("balance-sheet", "assets", "liabilities", "equity");
  const asOf = books.span ? ` at ${longDay(books.span.last)}` : "";
  const afterClose = books.periods.closedThrough ? ", after closing entries" : "";
  return [
    [`Totals${asOf}`, `in ${books.company.currency}${afterClose}`],
    ["Trial balance", `${debits} debits, ${credits} credits`],
    ["Assets", assets],
    ["Liabilities", liabilities],
    ["Equity", equity],
  ];
}

function factsOf(tip: Tip): Fact[] {
  const { company, span, entries, periods, seals } = tip.books;
  return [
    ["Company", company.name],
    ["Entries dated", span && `${longDay(span.first)} to ${longDay(span.last)}`],
    ["Journal", `${countOf(entries.size, "entry", "entries")} in ${countOf(tip.checkpoint.rows, "row")}`],
    ["Locked through", periods.lockedThrough && longDay(periods.lockedThrough)],
    ...seals.map(({ through, root }): Fact => [`Closed through ${longDay(through)}`, `Seal ${root}`]),
    ...totalsOf(tip),
    ["Checkpoint", checkpointText(tip.checkpoint)],
  ];
}

export function verdictView(
  fileName: string,
  verdict: Verdict,
  signatures: HTMLElement[] = [],
): HTMLElement[] {
  const { status, tip } = verdict;
  const { tone, headline, cautions } = summaryOf(verdict);
  const checkedOn = new Date().toLocaleString("en-US", { dateStyle: "long", timeStyle: "short" });
  const passages = passagesOf(verdict);
  const firstShown = status === "verified" ? 0 : 1;
  return [
    banner(headline, tone),
    ...cautions.map((caution) =>
      Object.assign(element("div", ...passage(caution)), { className: "caution doubtful" }),
    ),
    ...passages.slice(0, firstShown).flatMap(passage),
    factList([["File", fileName], ["Checked on", checkedOn], ...(tip ? factsOf(tip) : [])]),
    ...signatures,
    ...passages.slice(firstShown).flatMap(passage),
    printButton(),
  ];
}

export function proofView({ status, headline, lines }: ProofVerdict): HTMLElement[] {
  const tones = { proved: "good", unwitnessed: "doubtful", false: "bad" } as const;
  return [banner(headline, tones[status]), ...passage({ title: "The balance", lines }), printButton()];
}

export function failureView(message: string): HTMLElement[] {
  return [banner("That couldn't be checked", "bad"), element("p", message)];
}
