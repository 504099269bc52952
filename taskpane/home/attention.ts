import {
  countOf,
  frozenThrough,
  fullnessOf,
  ifHeld,
  inOrder,
  lastPostingAfter,
  longDay,
  monthEnd,
  shortMonth,
  workingDayOn,
  type BooksToday,
  type Checkpoint,
  type DraftsSummary,
  type SheetFindings,
  type HomeItem,
  type HomeItemProvider,
} from "../../src/api";
import { authorName } from "../kit/preferences";

export interface Situation extends BooksToday {
  readonly checkpoint: Checkpoint;
  readonly drafts: DraftsSummary;
  /** The names of the statement sheets for which the books now give other figures. */
  readonly staleSheets: readonly string[];
  readonly linesSheets?: SheetFindings["linesSheets"];
}

type OwnProvider = HomeItemProvider<Situation>;

const workbookRetired: OwnProvider = {
  order: 10,
  item({ books }) {
    if (!books.rollover.retiredAfter) return undefined;
    return {
      title: "This workbook is retired",
      detail: "It takes no postings. The books go on in a new workbook.",
      screen: "rollover",
    };
  },
};

const workbookFilling: OwnProvider = {
  order: 20,
  item({ books, checkpoint }) {
    const fullness = fullnessOf({ books, checkpoint });
    if (!fullness) return undefined;
    return {
      title: "This workbook is filling up",
      detail: `${fullness} Close the year, then roll forward.`,
      screen: "rollover",
    };
  },
};

const draftsWaiting: OwnProvider = {
  order: 30,
  item({ drafts: { ready, refused, problem } }) {
    if (problem) return { title: "Drafts couldn't be checked", detail: problem, screen: "drafts" };
    if (ready + refused === 0) return undefined;
    return {
      title: `${countOf(ready + refused, "draft")} waiting`,
      detail: `${ready} ready to post, ${refused} to fix.`,
      screen: "drafts",
    };
  },
};

const staleStatements: OwnProvider = {
  order: 50,
  item({ staleSheets }) {
    if (staleSheets.length === 0) return undefined;
    return {
      title: `${countOf(staleSheets.length, "statement is", "statements are")} out of date`,
      detail: staleSheets.join(", "),
      screen: "reports",
    };
  },
};

const linesBehind: OwnProvider = {
  order: 55,
  item({ linesSheets, checkpoint }) {
    const behind = linesSheets?.find(({ hash }) => hash !== checkpoint.hash);
    if (!behind) return undefined;
    return {
      title: `The sheet “${behind.name}” is out of date`,
      detail: "Refresh it before you use a PivotTable on it.",
      screen: "lines",
      isAdvice: true,
    };
  },
};

const futureEntries: OwnProvider = {
  order: 60,
  item({ books, today }) {
    const latest = lastPostingAfter(books, today);
    if (!latest) return undefined;
    return {
      title: "Some entries are dated after today",
      detail: `The latest is ${longDay(latest)}. Home's figures leave them out.`,
      screen: "journal",
      target: { action: "future" },
      isAdvice: true,
    };
  },
};

const cashUnmarked: OwnProvider = {
  order: 90,
  item({ books }) {
    if (books.chart.some(({ flow }) => flow === "cash")) return undefined;
    return {
      title: "No account is marked as cash",
      detail: "Edit each bank account and set its cash flow to Cash.",
      screen: "accounts",
    };
  },
};

const monthsUnlocked: OwnProvider = {
  order: 140,
  item({ books, today }) {
    const frozen = frozenThrough(books.periods) ?? "";
    const reached = monthEnd(workingDayOn(books, today));
    const open = books.months.map(monthEnd).filter((end) => end > frozen && end <= reached && end < today);
    const first = open.min();
    if (!first) return undefined;
    return {
      title:
        open.size === 1
          ? `${shortMonth(first)} isn't locked`
          : `${countOf(open.size, "ended month")} aren't locked`,
      detail: "Work through the checklist, then lock.",
      screen: "checklist",
    };
  },
};

const nameMissing: OwnProvider = {
  order: 180,
  item() {
    if (authorName.get().trim() !== "") return undefined;
    return { title: "Add your name", detail: "It goes on what you post.", screen: "you", isAdvice: true };
  },
};

/** Those about the workbook and the core of the books. Each subject declares its own. */
const OWN_PROVIDERS = [
  workbookRetired,
  workbookFilling,
  draftsWaiting,
  staleStatements,
  linesBehind,
  futureEntries,
  cashUnmarked,
  monthsUnlocked,
  nameMissing,
];

/** The most pressing first, and work that is due ahead of advice. */
export function attentionItems(situation: Situation): HomeItem[] {
  const ofSubjects = situation.books.subjects.flatMap(({ homeItems = [] }) => homeItems);
  return inOrder([...OWN_PROVIDERS, ...ofSubjects])
    .flatMap(({ item }) => ifHeld(() => item(situation)).answer ?? [])
    .sort((a, b) => Number(a.isAdvice ?? false) - Number(b.isAdvice ?? false));
}
