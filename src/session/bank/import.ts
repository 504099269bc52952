import { markOfKey } from "../../subjects/bank/rules/line-key";
import type { BankLayout } from "../../subjects/bank/rules/model";
import type { Books } from "../../books/books";
import { accountsOf, labelOf, type Account } from "../../books/chart/model";
import { MEMO_LENGTH } from "../../books/fields";
import { WorkbookError } from "../../excel/workbook";
import { categoriser, type Category } from "../../interchange/bank/categorise";
import {
  matchCommand,
  newLines,
  planLines,
  withoutMatches,
  type BankSituation,
  type PlannedLine,
} from "../../interchange/bank/plan";
import { rememberCommand } from "../../interchange/bank/remember";
import { paymentCommands, withSettlements } from "../../interchange/bank/settlements";
import type { BankLine, BankStatement } from "../../interchange/bank/statement";
import { magnitude } from "../../kernel/amounts";
import type { NewDraftRow } from "../../sheets/drafts-sheet";
import { toNumber } from "../../values/money";
import { shorten } from "../../values/text";
import type { DraftCell } from "../drafts/drafts";
import type { Draft } from "../drafts/check";
import { textOf } from "../drafts/read";
import type { Session } from "../session";
import { readRules } from "./rules";
import { waitingOf } from "./waiting";

export interface BankImport {
  readonly account: Account;
  readonly statement: BankStatement;
  /** How its table was read, to be remembered for the account. */
  readonly layout?: BankLayout;
  /** The lines whose match the user said no to. */
  readonly rejected: ReadonlySet<BankLine>;
  /** The id of the document that each of some lines pays. */
  readonly settling?: ReadonlyMap<BankLine, string>;
}

function booksOf(session: Session): Books {
  const standing = session.standing.get();
  if (standing.status === "verified") return standing.books;
  throw new WorkbookError("Bank files can be imported only while the books verify. See Home for what to do.");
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

/** The account to fill in stands beside the description, so it comes first whichever side it is on. */
function draftOf({ line, key, category }: PlannedLine, account: Account, digits: number): NewDraftRow[] {
  const figure = toNumber(magnitude(line.amount), digits);
  const [own, other] = line.amount > 0n ? ["debit", "credit"] : ["credit", "debit"];
  const memo = shorten(line.description, MEMO_LENGTH);
  return [
    {
      date: { day: line.date },
      memo,
      account: category && labelOf(category.account),
      [other]: figure,
      ref: line.check,
      party: category?.party,
      method: category?.method,
      key,
    },
    { account: labelOf(account), [own]: figure },
  ];
}

/** Makes a transfer of each waiting line that was matched, by filling in this account as its other side. */
async function joinTransfers(
  session: Session,
  books: Books,
  account: Account,
  plan: readonly PlannedLine[],
): Promise<void> {
  const wheres = plan.map(({ recognition }) => recognition?.counterpart.where);
  const keys = new Set(wheres.flatMap((where) => (where?.in === "transfer" ? [where.key] : [])));
  if (keys.size === 0) return;
  await session.drafts.fill((drafts) =>
    waitingOf(books, drafts)
      .filter(({ key = "" }) => keys.has(key))
      .flatMap(({ lines }) => lines.filter((line) => line.account === ""))
      .map(({ row }) => ({ row, field: "account", cell: labelOf(account) })),
  );
}

/**
 * Records the matches and payments, puts the new lines on Drafts, and gives what became of each line. It plans afresh from the
 * workbook as it stands, so after a failure part of the way it can simply be run again.
 */
export async function importBankLines(session: Session, asked: BankImport): Promise<PlannedLine[]> {
  const { account, statement, layout, rejected, settling = new Map() } = asked;
  const situation = await situationOf(session);
  const { books } = situation;
  const plan = withSettlements(withoutMatches(planLines(situation, account, statement), rejected), settling);
  const remember = rememberCommand(account, statement, layout);
  const recorded = await session.post([
    remember,
    matchCommand(account, plan),
    ...paymentCommands(books, account, plan),
  ]);
  if (!recorded.ok) throw new WorkbookError(`Nothing was imported. ${recorded.refusals[0]?.message}`);
  await joinTransfers(session, books, account, plan);
  const drafts = newLines(plan).map((planned) => draftOf(planned, account, books.company.digits));
  if (drafts.length > 0) await session.drafts.add(drafts);
  return plan;
}

/** A party or method that the user has typed stays, and then neither is proposed. */
function cellsOf(category: Category, row: number, drafts: readonly Draft[]): DraftCell[] {
  const { rows = [] } = drafts.find((draft) => draft.rows.some((one) => one.row === row)) ?? {};
  const isNamed = rows.some(({ values }) => textOf(values.party) || textOf(values.method));
  const payee = (["party", "method"] as const).flatMap((field) => {
    const cell = category[field];
    return cell === undefined || isNamed ? [] : [{ row, field, cell }];
  });
  return [{ row, field: "account", cell: labelOf(category.account) }, ...payee];
}

/** Fills the blank accounts of the bank lines on Drafts, by the rules and the books as they are now. Gives how many cells. */
export async function categoriseWaiting(session: Session): Promise<number> {
  const books = booksOf(session);
  const { rules } = await readRules(session.workbook, books);
  return session.drafts.fill((drafts) => {
    const waiting = waitingOf(books, drafts).filter(({ lines }) => lines.length === 2);
    return accountsOf(books.chart).flatMap((account) => {
      const own = waiting.filter(({ key = "" }) => markOfKey(key)?.accountId === account.id);
      const categorise = own.length > 0 ? categoriser(books, account, rules) : undefined;
      return own.flatMap(({ memo, lines }): DraftCell[] => {
        const blank = lines.find((line) => line.account === "");
        const category = blank && categorise?.({ description: memo, amount: -blank.netDebit });
        return blank && category ? cellsOf(category, blank.row, drafts) : [];
      });
    });
  });
}
