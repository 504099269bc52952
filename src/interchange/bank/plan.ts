import { lineKey, type LineMark } from "../../subjects/bank/rules/line-key";
import { feedOf } from "../../subjects/bank/rules/lookup";
import { numberOf } from "../../subjects/bank/booked-lines";
import type { Books } from "../../books/books";
import { labelOf, type Account } from "../../books/chart/model";
import { frozenThrough } from "../../books/periods/model";
import { makeCommand } from "../../subjects/make-command";
import { latestReconciliation } from "../../subjects/reconciliations/rules/items";
import { leftOutBeforeCutOver } from "../../books/rollover/cut-over";
import { isBeforeCutOver } from "../../books/rollover/model";
import type { Command } from "../../subjects/registry";
import { compareDays, longDay, type Day } from "../../values/day";
import { countOf } from "../../values/text";
import type { Finding } from "../source";
import { categoriser, type BankRule, type Category } from "./categorise";
import type { Waiting } from "./counterparts";
import { payeeDigest } from "./payee";
import { recognise, type Recognition } from "./recognise";
import type { BankLine, BankStatement } from "./statement";

/** A line of the file, with what was found out about it. Another way to book a line is a field here. */
export interface PlannedLine {
  readonly line: BankLine;
  /** Unused so far, so that the line can be drafted or matched under it. */
  readonly key: string;
  readonly recognition?: Recognition;
  readonly category?: Category;
  /** The id of the document that it pays, which keeps it off Drafts. */
  readonly settles?: string;
}

export interface BankSituation {
  readonly books: Books;
  readonly waiting: readonly Waiting[];
  readonly rules: readonly BankRule[];
}

function keyMaker({ books, waiting }: BankSituation, account: Account): (mark: LineMark) => string {
  const taken = new Set([...waiting.map(({ key }) => key), ...feedOf(books, account.code).matches.keys()]);
  const serials = new Map<string, number>();
  return (mark) => {
    let serial = (serials.get(lineKey(mark, 0)) ?? 0) + 1;
    while (taken.has(lineKey(mark, serial)) || books.keys.has(lineKey(mark, serial))) serial++;
    serials.set(lineKey(mark, 0), serial);
    return lineKey(mark, serial);
  };
}

/** What would become of each line of the statement, oldest first. */
export function planLines(
  situation: BankSituation,
  account: Account,
  statement: BankStatement,
): PlannedLine[] {
  const { books, waiting, rules } = situation;
  const lines = statement.lines.filter(({ date }) => !isBeforeCutOver(books.rollover, date));
  const recognitions = recognise(books, account, { ...statement, lines }, waiting);
  const categorise = categoriser(books, account, rules);
  const keyOf = keyMaker(situation, account);
  return lines
    .toSorted((a, b) => compareDays(a.date, b.date))
    .map((line) => {
      const { date, amount, description } = line;
      const mark = {
        accountId: account.id,
        date,
        amount,
        format: statement.format,
        payee: payeeDigest(description),
      };
      return { line, key: keyOf(mark), recognition: recognitions.get(line), category: categorise(line) };
    });
}

/** The plan with the user's "no" to some of its matches, which makes those lines new. */
export function withoutMatches(plan: readonly PlannedLine[], rejected: ReadonlySet<BankLine>): PlannedLine[] {
  return plan.map((planned) =>
    rejected.has(planned.line) ? { ...planned, recognition: undefined } : planned,
  );
}

export function newLines(plan: readonly PlannedLine[]): PlannedLine[] {
  return plan.filter(({ recognition, settles }) => !recognition && settles === undefined);
}

/** A match to an entry on Drafts is recorded by a later import, once that entry has a number. */
export function matchCommand(account: Account, plan: readonly PlannedLine[]): Command {
  const matches = plan.flatMap(({ key, recognition }) => {
    const where = recognition?.kind === "match" ? recognition.counterpart.where : undefined;
    return where?.in === "journal"
      ? where.postings.map((posted) => ({ bankLine: key, ...numberOf(posted) }))
      : [];
  });
  return makeCommand({ do: "matchBankLines", account: account.code, matches });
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
  } else if (!usual && isCard !== undefined && isCard !== (account.type === "liability")) {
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
