import type { Books } from "../../../books/books";
import { isTemporary, type Account } from "../../../books/chart/model";
import type { Dealing } from "../../../books/entries/dealing";
import { MEMO_LENGTH } from "../../../books/fields";
import { amountOf } from "../../../interchange/movements";
import type { Place } from "../../../interchange/source";
import { magnitude } from "../../../kernel/amounts";
import { columns, sum } from "../../../kernel/balance";
import { findParty } from "../../../subjects/parties/rules/lookup";
import type { Party } from "../../../subjects/parties/rules/model";
import { sharedAmount } from "../../../subjects/parties/rules/money";
import { groupsOf } from "../../../values/lists";
import { toDecimal, type Money } from "../../../values/money";
import type { Work } from "../../../values/progress";
import { countOf, shorten } from "../../../values/text";
import { isNew, withName, type PlannedEntry } from "../entries";
import type { Setting } from "../setting";
import { Directory } from "./directory";
import { roleIn } from "./roles";

/** The most that an entry can name. */
const MOST_PARTIES = 100;

const NEW_PARTY: Omit<Party, "name"> = { id: 0, roles: [], creditorOf: [], active: true };

interface NamedLine {
  readonly account: string;
  readonly amount: Money;
  readonly party?: string;
}

const isMoney = ({ flow, card }: Account): boolean => flow === "cash" || card;

/**
 * The lines that may say whom an entry was with, the surest first. A check names its payee on the bank's line, and a
 * bill its vendor on the payable's, while their expense lines may name the customer to be charged.
 */
const TELLING_LINES: readonly ((account: Account) => boolean)[] = [
  isMoney,
  (account) => /receivable|payable|debtors|creditors/i.test(account.name),
  (account) => !isMoney(account),
  (account) => isTemporary(account.type),
];

const totalOf = (lines: readonly NamedLine[]): Money => sum(lines.map(({ amount }) => amount));

/** Works out whom each entry was with, from the names on its lines. */
export class Dealings {
  readonly directory: Directory;
  /** The books with the accounts as the import would leave them. */
  private readonly books: Books;
  private readonly unsettled: Place[] = [];

  constructor(private readonly setting: Setting) {
    this.directory = new Directory(setting.books, setting.remarks);
    this.books = { ...setting.books, chart: setting.chart };
  }

  /** The entry with its party or parties. A name that isn't one of them is kept in its line's memo. */
  settle(entry: PlannedEntry): PlannedEntry {
    if (entry.lines.every(({ name }) => name === undefined)) return entry;
    const named = this.namedLinesOf(entry);
    const dealing = entry.opening ? undefined : this.dealingIn(entry, named);
    if (!dealing && !entry.opening) this.unsettled.push(entry.place);
    const parties = dealing?.parties?.map(({ party }) => party) ?? (dealing?.party ? [dealing.party] : []);
    for (const party of parties) this.noteRole(party, entry, named);
    const lines = entry.lines.map((line, index) => {
      const { party } = named[index] ?? {};
      if (!party || parties.includes(party)) return line;
      return { ...line, memo: shorten(withName(party, line.memo ?? ""), MEMO_LENGTH) };
    });
    return { ...entry, dealing, lines };
  }

  /** Whether its names say whom all of it was with. */
  isClear(entry: PlannedEntry): boolean {
    return this.dealingIn(entry, this.namedLinesOf(entry)) !== undefined;
  }

  /** The entries, with the parties of those that will be posted. */
  *settleNew(entries: readonly PlannedEntry[]): Work<PlannedEntry[]> {
    const settled: PlannedEntry[] = [];
    for (const [done, entry] of entries.entries()) {
      settled.push(isNew(entry) ? this.settle(entry) : entry);
      yield { label: "Finding the parties", done, total: entries.length };
    }
    this.directory.finish();
    this.warnOfUnsettled();
    return settled;
  }

  private warnOfUnsettled(): void {
    const [first, ...more] = this.unsettled;
    if (!first) return;
    const others =
      more.length > 0 ? ` The same goes for ${countOf(more.length, "more entry", "more entries")}.` : "";
    const message = `The names on this entry's lines don't say whom all of it was with, so it gets no party, and the party reports and 1099s won't count it.${others} The names are kept in the lines' memos. If it was a payment, name its party in the Journal.`;
    this.setting.remarks.note("warning", message, first);
  }

  private namedLinesOf({ lines }: PlannedEntry): NamedLine[] {
    return lines.map((line) => ({
      account: line.account,
      amount: amountOf(line, this.setting.digits),
      party: line.name && this.directory.partyNamed(line.name, line.place),
    }));
  }

  private dealingIn(entry: PlannedEntry, lines: readonly NamedLine[]): Dealing | undefined {
    for (const tells of TELLING_LINES) {
      const telling = lines.filter(({ account }) => {
        const found = this.books.chart.get(account);
        return found !== undefined && tells(found);
      });
      const dealing = this.sharesIn(entry, lines, telling, tells === isMoney);
      if (dealing) return dealing;
    }
    const [party, other] = new Set(lines.flatMap((line) => line.party ?? []));
    const isWholeSide = (isDebit: boolean): boolean =>
      lines.every((line) => line.amount > 0n !== isDebit || line.party === party);
    return other === undefined && (isWholeSide(true) || isWholeSide(false)) ? { party } : undefined;
  }

  /** The parties of some lines, if each line has one and together they make up what the entry moved. */
  private sharesIn(
    { date, memo }: PlannedEntry,
    all: readonly NamedLine[],
    lines: readonly NamedLine[],
    areMoney: boolean,
  ): Dealing | undefined {
    if (lines.length === 0 || lines.some(({ party }) => !party)) return undefined;
    const shares = groupsOf(lines, ({ party = "" }) => party).map((own) => ({
      party: own[0].party ?? "",
      amount: totalOf(own),
    }));
    if (shares.length === 1 && areMoney) return { party: shares[0]?.party };
    const { books } = this;
    const parties = shares.map(({ party }) => findParty(books, party) ?? { ...NEW_PARTY, name: party });
    const posted = { date, memo, lines: all.map(({ account, amount }) => columns(account, amount)) };
    const whole = sharedAmount(books, posted, parties);
    const isOneWay = shares.every(({ amount }) => amount * totalOf(lines) > 0n);
    if (!isOneWay || magnitude(totalOf(lines)) !== whole || shares.length > MOST_PARTIES) return undefined;
    if (shares.length === 1) return { party: shares[0]?.party };
    const { digits } = this.setting;
    return {
      parties: shares.map(({ party, amount }) => ({ party, amount: toDecimal(magnitude(amount), digits) })),
    };
  }

  private noteRole(party: string, { mark: [, type] }: PlannedEntry, lines: readonly NamedLine[]): void {
    const isOwn = (line: NamedLine): number => Number(line.party === party);
    const inOrder = lines.toSorted(
      (a, b) => isOwn(b) - isOwn(a) || Number(magnitude(b.amount) - magnitude(a.amount)),
    );
    const codes = inOrder.map(({ account }) => account);
    this.directory.use(party, roleIn(this.books.chart, type, codes));
  }
}
