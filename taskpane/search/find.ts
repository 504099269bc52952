import { accountsOf, labelOf, REPORTS, type Books } from "../../src/api";
import { partiesOf } from "../../src/subjects/parties/api";
import { rolesInWords } from "../parties/words";
import { PLACES, type Place } from "./places";

export interface Group {
  readonly title: string;
  readonly places: readonly Place[];
}

/** What accountants call a report, where its title says it otherwise. Each also finds that report's variants. */
const REPORT_NICKNAMES: Readonly<Record<string, string>> = {
  "profit-and-loss": "P&L PL PnL income statement",
  "balance-sheet": "BS statement of financial position",
  "trial-balance": "TB",
  "general-ledger": "GL",
  "cash-flow": "statement of cash flows",
  "ar-aging": "A/R AR aged accounts receivable",
  "ap-aging": "A/P AP aged accounts payable",
};

const REPORT_PLACES: readonly Place[] = REPORTS.map(({ name, title, summary }) => {
  const nicknames = Object.entries(REPORT_NICKNAMES).find(([start]) => name.startsWith(start))?.[1] ?? "";
  return {
    title,
    detail: summary,
    words: `${nicknames} run report`,
    screen: "reports",
    target: { id: name },
  };
});

const SMALL_WORDS = ["a", "an", "and", "for", "my", "of", "the", "to"];

function candidatesOf(books: Books): Group[] {
  const accounts = accountsOf(books.chart).map((account) => ({
    title: labelOf(account),
    detail: account.active ? undefined : "Inactive",
    screen: "accounts",
    target: { account: account.code },
  }));
  const names = partiesOf(books).map(({ name, roles }) => ({
    title: name,
    detail: rolesInWords(roles),
    screen: "parties",
    target: { id: name },
  }));
  return [
    { title: "Screens", places: PLACES },
    { title: "Reports", places: REPORT_PLACES },
    { title: "Accounts", places: accounts },
    { title: "Customers and vendors", places: names },
  ];
}

/** Without case or accents. "P&L" and "A/R" stay whole. */
function wordsIn(text: string): string[] {
  const plain = text.normalize("NFD").replace(/[\p{M}'’]/gu, "");
  return plain.toLowerCase().match(/[\p{L}\p{N}&/]+/gu) ?? [];
}

/** "Send to my accountant" needn't find its "to" and "my". */
function tellingWordsIn(text: string): string[] {
  const words = wordsIn(text);
  const telling = words.filter((word) => !SMALL_WORDS.includes(word));
  return telling.length > 0 ? telling : words;
}

const startsWords = (wanted: readonly string[], words: readonly string[]): boolean =>
  wanted.every((start) => words.some((word) => word.startsWith(start)));

/** From 0 for the best match, and -1 for none. A whole word counts for more than the start of one. */
function rankOf({ title, words = "" }: Place, wanted: readonly string[]): number {
  const inTitle = tellingWordsIn(title);
  const all = wordsIn(`${title} ${words}`);
  return [
    inTitle.join(" ") === wanted.join(" "),
    wanted.every((word) => inTitle.includes(word)),
    wanted.every((word) => all.includes(word)),
    startsWords(wanted, inTitle),
    startsWords(wanted, all),
  ].indexOf(true);
}

/** The screens, reports, accounts and names that hold every word of the text, the group with the best match first. */
export function findPlaces(books: Books, text: string): Group[] {
  const wanted = tellingWordsIn(text);
  const isEntryNumber = /^#\d+$/.test(text.trim());
  if (wanted.length === 0 || isEntryNumber) return [];
  return candidatesOf(books)
    .flatMap(({ title, places }) => {
      const matches = places
        .map((place) => ({ place, rank: rankOf(place, wanted) }))
        .filter(({ rank }) => rank >= 0)
        .sort((a, b) => a.rank - b.rank);
      const [best] = matches;
      return best ? [{ title, rank: best.rank, places: matches.map(({ place }) => place) }] : [];
    })
    .sort((a, b) => a.rank - b.rank);
}
