import { lineKey, type LineMark } from "../../subjects/bank/rules/line-key";
import { feedOf } from "../../subjects/bank/rules/lookup";
import { isKeyUsed } from "../../subjects/bank/rules/matched-lines";
import type { Books } from "../../books/books";
import { labelOf, type Account } from "../../books/chart/model";
import { frozenThrough } from "../../books/periods/model";
import { latestReconciliation } from "../../subjects/reconciliations/rules/items";
import { leftOutBeforeCutOver } from "../../books/rollover/cut-over";
import { isBeforeCutOver } from "../../books/rollover/model";
import { compareDays, longDay, type Day } from "../../values/day";
import type { Work } from "../../values/progress";
import { countOf } from "../../values/text";
import type { Finding } from "../source";
import { categoriser, type BankRule, type Category } from "./categorise";
import { acceptedOf, type Choices, type Proposals } from "./matching/choices";
import type { Waiting } from "./matching/counterparts";
import { feeOf, instalmentsOf, isDocument, isIn, isSure, linesIn, type Match } from "./matching/match";
import { recognise } from "./matching/recognise";
import { offersFor, openDocuments } from "./matching/settlements";
import { payeeDigest } from "./payee";
import type { BankLine, BankStatement } from "./statement";
import { checkOtherAccounts } from "./wrong-account";

/** A line of the file, with what becomes of it. One that is neither matched nor skipped goes to Drafts. */
export interface PlannedLine {
  readonly line: BankLine;
  /** Unused so far, so that the line can be drafted, matched or skipped under it. */
  readonly key: string;
  readonly category?: Category;
  /** Lines that are matched together have the same one. */
  readonly match?: Match;
  readonly isSkipped?: boolean;
}

export interface BankSituation {
  readonly books: Books;
  readonly waiting: readonly Waiting[];
  readonly rules: readonly BankRule[];
}

/** A statement set against the books, before the user has had a say. */
export interface Survey extends Proposals {
  readonly statement: BankStatement;
  /** Oldest first. */
  readonly lines: readonly PlannedLine[];
  readonly findings: readonly Finding[];
}

/** The key of one of the several entries that a line posts, counted from 1. */
export const partKey = (key: string, part: number): string => `${key}/${part}`;

function keyMaker({ books, waiting }: BankSituation, account: Account): (mark: LineMark) => string {
  const drafted = new Set(waiting.map(({ key }) => key));
  const isTaken = (key: string): boolean =>
    drafted.has(key) || isKeyUsed(books, account.code, key) || books.keys.has(partKey(key, 1));
  const serials = new Map<string, number>();
  return (mark) => {
    let serial = (serials.get(lineKey(mark, 0)) ?? 0) + 1;
    while (isTaken(lineKey(mark, serial))) serial++;
    serials.set(lineKey(mark, 0), serial);
    return lineKey(mark, serial);
  };
}

/** A payment isn't ticked while an entry may be that very payment, since both would then be in the books. */
function* proposalsFor(
  { books, waiting }: BankSituation,
  account: Account,
  statement: BankStatement,
): Work<Proposals> {
  const { matches, open } = yield* recognise(books, account, statement, waiting);
  const settled = linesIn(matches.filter(isSure));
  const contested = linesIn(matches.filter((match) => !isIn(match, "transfer")));
  const documents = openDocuments(books, account);
  const unsettled = statement.lines.filter((line) => !settled.has(line));
  const offers = offersFor(books, unsettled, documents).map((offer): Match =>
    isSure(offer) && offer.lines.some((line) => contested.has(line))
      ? { ...offer, reason: "contested" }
      : offer,
  );
  const firstDay = ({ lines }: Match): Day => lines[0]?.date ?? "";
  const proposed = [...matches, ...offers].sort((a, b) => compareDays(firstDay(a), firstDay(b)));
  return { proposed, open: [...open, ...documents] };
}

export function* surveyOf(
  situation: BankSituation,
  account: Account,
  statement: BankStatement,
): Work<Survey> {
  const { books, rules, waiting } = situation;
  const lines = statement.lines
    .filter(({ date }) => !isBeforeCutOver(books.rollover, date))
    .sort((a, b) => compareDays(a.date, b.date));
  const categorise = categoriser(books, account, rules);
  const keyOf = keyMaker(situation, account);
  const planned: PlannedLine[] = [];
  for (const [done, line] of lines.entries()) {
    yield { label: "Finding accounts for the bank's lines", done, total: lines.length };
    const { date, amount, description } = line;
    const mark = {
      accountId: account.id,
      date,
      amount,
      format: statement.format,
      payee: payeeDigest(description),
    };
    planned.push({ line, key: keyOf(mark), category: categorise(line) });
  }
  const proposals = yield* proposalsFor(situation, account, { ...statement, lines });
  const known = linesIn(proposals.proposed.filter(({ kind }) => kind === "known"));
  const newKeys = planned.filter(({ line }) => !known.has(line)).map(({ key }) => key);
  const findings = checkOtherAccounts(books, account, waiting, newKeys);
  return { ...proposals, statement, lines: planned, findings };
}

/** What becomes of each line, with the user's choices. */
export function planLines(survey: Survey, choices: Choices = {}): PlannedLine[] {
  const { byLine } = acceptedOf(survey, choices);
  return survey.lines.map((planned) => {
    const match = byLine.get(planned.line);
    return { ...planned, match, isSkipped: !match && choices.skipped?.has(planned.line) };
  });
}

export function newLines(plan: readonly PlannedLine[]): PlannedLine[] {
  return plan.filter(({ match, isSkipped }) => !match && !isSkipped);
}

export function matchesIn(plan: readonly PlannedLine[]): Match[] {
  return [...new Set(plan.flatMap(({ match }) => match ?? []))];
}

/** How many payments of documents the plan posts. */
export function paymentsIn(plan: readonly PlannedLine[]): number {
  return matchesIn(plan)
    .flatMap(instalmentsOf)
    .flatMap(({ counterparts }) => counterparts.filter(isDocument)).length;
}

/** Whether the plan drafts or posts a fee, and so needs an account for it. */
export function booksFees(plan: readonly PlannedLine[]): boolean {
  return newLines(plan).some(({ line }) => line.fee) || matchesIn(plan).some((match) => feeOf(match) !== 0n);
}

/** Signs that the file is another account's, or another company's. */
export function checkStatement(books: Books, account: Account, statement: BankStatement): Finding[] {
  const findings = leftOutBeforeCutOver(books, statement.lines).map((message): Finding => ({
    severity: "warning",
    message,
  }));
  const { currency, endsIn, isCard } = statement;
  if (currency && currency !== books.company.currency) {
    const message = `This file is in ${currency}, and the books are in ${books.company.currency}. Post its lines under Post, each at its exchange rate.`;
    findings.push({ severity: "problem", message });
  }
  const usual = feedOf(books, account.code).endsIn;
  if (endsIn && usual && endsIn !== usual) {
    const message = `This file is for the account ending ${endsIn}, but ${labelOf(account)} last had one ending ${usual}. Check that you chose the right account.`;
    findings.push({ severity: "warning", message });
  } else if (!(usual && endsIn) && isCard !== undefined && isCard !== (account.type === "liability")) {
    const message = `This is ${isCard ? "a card's" : "a bank account's"} file, and ${labelOf(account)} is ${isCard ? "an asset" : "a liability"}. Check that you chose the right account.`;
    findings.push({ severity: "warning", message });
  }
  return findings;
}

/** New lines in a span that is shut or agreed are more often in the books already, in some other shape. */
export function checkNewLines(books: Books, account: Account, plan: readonly PlannedLine[]): Finding[] {
  const spans: (readonly [Day | undefined, string, string])[] = [
    [frozenThrough(books.periods), "the books are locked", "Drafts will hold them back."],
    [
      latestReconciliation(books, account.code)?.date,
      "the account is reconciled",
      "Check that the books don't have them already.",
    ],
  ];
  return spans.flatMap(([through, state, advice]): Finding[] => {
    const count = newLines(plan).filter(({ line }) => through !== undefined && line.date <= through).length;
    if (!through || count === 0) return [];
    const message = `${countOf(count, "new line is", "new lines are")} dated on or before ${longDay(through)}, through which ${state}. ${advice}`;
    return [{ severity: "warning", message }];
  });
}
