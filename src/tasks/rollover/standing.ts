import { idOf, linesOn, numberOf } from "../../subjects/bank/rules/lookup";
import type { Books } from "../../books/books";
import { accountsOf, labelOf, type Account } from "../../books/chart/model";
import { postingsOf } from "../../books/ledger/queries";
import { asOnStatement, reconciledOf } from "../../subjects/reconciliations/rules/items";
import { laterOf, longDay, type Day } from "../../values/day";
import { toDecimal } from "../../values/money";
import type { NewJournal } from "./new-journal";
import { baseStatement } from "./selection";

/** The first statement also clears all that earlier ones did, and so the balance brought forward. */
function carryReconciliations(old: Books, journal: NewJournal, account: Account, through: Day): void {
  const { code } = account;
  const base = baseStatement(old, code, through);
  if (!base) return;
  const { history, clearedOn } = reconciledOf(old, code);
  const cleared = postingsOf(old, [code]).flatMap((posted) => {
    const [entry, day] = [journal.numbers.get(posted.entry.number), clearedOn.get(idOf(posted))];
    return entry && day ? [{ tick: { ...numberOf(posted), entry }, day: laterOf(day, base.date) }] : [];
  });
  for (const { date, netDebit, stamp } of history.filter(({ date }) => date >= base.date)) {
    const opening = date === base.date ? linesOn(journal.opening, code).map(numberOf) : [];
    const ticks = cleared.filter(({ day }) => day === date).map(({ tick }) => tick);
    const balance = toDecimal(asOnStatement(account, netDebit), old.company.digits);
    const command = { do: "reconcile", account: code, date, balance, cleared: [...opening, ...ticks] };
    journal.give(command, `The reconciliation of ${labelOf(account)} to ${longDay(date)}`, stamp);
  }
}

function carryMatches(old: Books, journal: NewJournal, account: Account): void {
  const matches = [...(old.feeds.get(account.code)?.matches ?? [])].flatMap(([bankLine, { entry, line }]) =>
    journal.numbers.has(entry) ? [{ bankLine, entry: journal.numbers.get(entry), line }] : [],
  );
  if (matches.length === 0) return;
  journal.give(
    { do: "matchBankLines", account: account.code, matches },
    `The bank's lines for ${labelOf(account)}`,
  );
}

/** What was recorded about the carried entries, as it stands, without what was since taken back. */
export function carryStanding(old: Books, journal: NewJournal, through: Day): void {
  for (const account of accountsOf(old.chart)) {
    carryReconciliations(old, journal, account, through);
    carryMatches(old, journal, account);
  }
  for (const [was, entry] of journal.numbers) {
    for (const { name, link, sha256, stamp } of old.evidence.receipts.get(was) ?? []) {
      journal.give({ do: "attachReceipt", entry, name, link, sha256 }, `The receipt ${name}`, stamp);
    }
  }
}
