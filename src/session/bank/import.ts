import type { Books } from "../../books/books";
import type { Caution } from "../../books/caution";
import { labelOf, type Account } from "../../books/chart/model";
import type { Dimensions } from "../../books/dimensions/model";
import { MEMO_LENGTH } from "../../books/fields";
import { WorkbookError } from "../../excel/workbook";
import type { Choices } from "../../interchange/bank/matching/choices";
import { commandsFor } from "../../interchange/bank/matching/commands";
import type { Waiting } from "../../interchange/bank/matching/counterparts";
import { grossOf } from "../../interchange/bank/matching/match";
import {
  booksFees,
  matchesIn,
  newLines,
  planLines,
  surveyOf,
  type BankSituation,
  type PlannedLine,
} from "../../interchange/bank/plan";
import { rememberCommand } from "../../interchange/bank/remember";
import type { BankStatement } from "../../interchange/bank/statement";
import { magnitude } from "../../kernel/amounts";
import type { NewDraftRow } from "../../sheets/drafts-sheet";
import { feeAccountOf } from "../../subjects/bank/fee-account";
import type { BankLayout } from "../../subjects/bank/rules/model";
import { makeCommand } from "../../subjects/make-command";
import { preview } from "../../subjects/preview";
import { toNumber, type Money } from "../../values/money";
import { shorten } from "../../values/text";
import { newDraftKey, type DraftCell } from "../drafts/drafts";
import type { Session } from "../session";
import { readRules } from "./rules";
import { booksOf, waitingOf } from "./waiting";

export interface BankImport {
  readonly account: Account;
  readonly statement: BankStatement;
  /** How its table was read, to be remembered for the account. */
  readonly layout?: BankLayout;
  readonly choices?: Choices;
  /** Where its fees go, unless that is where the account's last ones went. */
  readonly feeAccount?: Account;
  /** Tags for the payments and fees that it posts at once, beside those of their documents. */
  readonly dimensions?: Dimensions;
  /** Asked about what would be posted at once. The lines that go to Drafts are judged there. */
  readonly accepts?: (cautions: readonly Caution[]) => Promise<boolean>;
}

/** An unreadable Drafts sheet stops the import, since the lines on it would be added again. */
async function situationOf(session: Session): Promise<BankSituation> {
  const books = booksOf(session);
  await session.drafts.refresh();
  const { entries, problem } = session.drafts.summary.get();
  if (problem) throw new WorkbookError(`Nothing was imported. ${problem}`);
  const { rules } = await readRules(session.workbook, books);
  return { books, rules, waiting: waitingOf(books, entries) };
}

/** Gross, fee and net. The account to fill in stands beside the description, so it comes first whichever side it is on. */
function draftOf(
  books: Books,
  { line, key, category }: PlannedLine,
  account: Account,
  feeAccount?: Account,
): NewDraftRow[] {
  const rowOf = (to: Account | undefined, netDebit: Money): NewDraftRow[] => {
    const figure = toNumber(magnitude(netDebit), books.company.digits);
    return netDebit === 0n
      ? []
      : [
          {
            account: to && labelOf(to),
            [netDebit > 0n ? "debit" : "credit"]: figure,
            dimensions: category?.dimensions,
          },
        ];
  };
  const [first, ...others] = [
    ...rowOf(category?.account, -grossOf(line)),
    ...rowOf(feeAccount, line.fee ?? 0n),
    ...rowOf(account, line.amount),
  ];
  const heading = {
    date: { day: line.date },
    memo: shorten(line.description, MEMO_LENGTH),
    ref: line.check,
    party: category?.party,
    method: category?.method,
    key,
  };
  return [{ ...heading, ...first }, ...others];
}

/** What the matched drafts lack: this account as a transfer's other side, and the key that the match knows them by. */
function cellsToJoin(
  account: Account,
  plan: readonly PlannedLine[],
  newKeys: ReadonlyMap<Waiting, string>,
): DraftCell[] {
  const accounts = matchesIn(plan)
    .flatMap(({ counterparts }) => counterparts)
    .flatMap(({ where }): DraftCell[] =>
      where.in === "transfer" ? [{ row: where.row, field: "account", cell: labelOf(account) }] : [],
    );
  const keys = [...newKeys].map(([{ lines }, key]): DraftCell => ({
    row: lines[0]?.row ?? 0,
    field: "key",
    cell: key,
  }));
  return [...accounts, ...keys];
}

/** Writes only beside drafts that are where they were, since the user may have moved rows meanwhile. */
async function joinDrafts(
  session: Session,
  { books, waiting }: BankSituation,
  cells: readonly DraftCell[],
): Promise<void> {
  if (cells.length === 0) return;
  const byRow = (drafts: readonly Waiting[]): Map<number, string> =>
    new Map(
      drafts.flatMap(({ key, memo, lines }) =>
        lines.map(({ row, netDebit }) => [row, [key, memo, netDebit].join()]),
      ),
    );
  const before = byRow(waiting);
  await session.drafts.fill((drafts) => {
    const now = byRow(waitingOf(books, drafts));
    return cells.filter(({ row }) => now.get(row) === before.get(row));
  });
}

/**
 * Records the matches and payments, puts the new lines on Drafts, and gives what became of each line. It plans
 * afresh from the workbook as it stands, so after a failure part of the way it can simply be run again.
 * It gives nothing, and does nothing, if its cautions aren't accepted.
 */
export async function importBankLines(
  session: Session,
  asked: BankImport,
): Promise<PlannedLine[] | undefined> {
  const { account, statement, layout, choices } = asked;
  const situation = await situationOf(session);
  const { books } = situation;
  const survey = await session.runWithProgress(surveyOf(situation, account, statement));
  const plan = planLines(survey, choices);
  const hasFees = booksFees(plan);
  const feeAccount = hasFees ? (asked.feeAccount ?? feeAccountOf(books, account)) : undefined;
  if (hasFees && !feeAccount)
    throw new WorkbookError("Nothing was imported. Choose the account for the fees.");

  const newKeys = new Map<Waiting, string>();
  function keyOfDraft(draft: Waiting): string {
    const key = draft.key ?? newKeys.get(draft) ?? newDraftKey();
    if (draft.key === undefined) newKeys.set(draft, key);
    return key;
  }
  const commands = [
    rememberCommand(account, statement, layout),
    ...(feeAccount
      ? [makeCommand({ do: "setBankFeeAccount", account: account.code, feeAccount: feeAccount.code })]
      : []),
    ...commandsFor({ books, account, feeAccount, dimensions: asked.dimensions, keyOfDraft }, plan),
  ];
  if (asked.accepts && !(await asked.accepts(preview(books, commands).cautions))) return undefined;
  const recorded = await session.post(commands);
  if (!recorded.ok) throw new WorkbookError(`Nothing was imported. ${recorded.refusals[0]?.message}`);
  await joinDrafts(session, situation, cellsToJoin(account, plan, newKeys));
  const drafts = newLines(plan).map((planned) => draftOf(books, planned, account, feeAccount));
  if (drafts.length > 0) await session.drafts.add(drafts);
  return plan;
}
