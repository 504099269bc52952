import type { Books } from "../../../books/books";
import type { Account } from "../../../books/chart/model";
import type { BankFormat } from "../../../subjects/bank/rules/line-key";
import { compareDays, daysBetween, type Day } from "../../../values/day";
import { groupsOf } from "../../../values/lists";
import type { Work } from "../../../values/progress";
import { payeeDigest, payeeWords } from "../payee";
import type { BankLine, BankStatement } from "../statement";
import {
  earlierLines,
  openCounterparts,
  type Counterpart,
  type EarlierLine,
  type Waiting,
} from "./counterparts";
import {
  described,
  isLikePayee,
  isOnSameStatement,
  isOtherCheck,
  isSameCheck,
  isSamePayee,
  isSameReference,
  isSameTransfer,
  lacksCheck,
  startsAsPayee,
  type Described,
} from "./evidence";
import { grossOf, type Match, type Reason } from "./match";
import { OtherParties } from "./other-party";
import { Calendar, Pairing, SAME_DAY, type Movement, type Reach } from "./pairing";
import { partsOf } from "./sums";

const USUAL: Reach = { before: 10, after: 5 };
/** For a check with no number in the books, and for a payee that the books name. */
const SLOW: Reach = { before: 60, after: 5 };
/** Banks may refuse a check that is more than six months old. */
const NUMBERED_CHECK: Reach = { before: 180, after: 5 };
/** One bank's CSV may give the day of a purchase, and its OFX the day that it was posted. */
const OTHER_FORMAT: Reach = { before: 3, after: 3 };
/** What the user may choose from by hand. */
const BY_HAND: Reach = { before: 366, after: 60 };

interface Line extends Described, Movement {
  readonly payee: string;
}

type Test<Other = Counterpart> = (line: Line, other: Other) => boolean;

/** What an earlier statement cleared can't be a line that the bank posted after it. */
export const mayBe = ({ date }: Movement, { clearedOn }: Counterpart): boolean => date <= (clearedOn ?? date);

const byDate = (a: Movement, b: Movement): number => compareDays(a.date, b.date);
const canMatch: Test = (line, other) => mayBe(line, other) && !isOtherCheck(line, other);
const isPaidToPayee: Test = (line, other) => isSamePayee(line, other) && !lacksCheck(line, other);
const isEntry = ({ where }: Counterpart): boolean => where.in !== "transfer";

/** Takes lines out of the running in passes, from the surest likeness to the loosest. */
class Recogniser {
  readonly found: Match[] = [];
  private readonly left = new Map<BankLine, Line>();
  private readonly used = new Set<Counterpart>();

  constructor(
    lines: readonly BankLine[],
    private readonly otherParties: OtherParties,
  ) {
    for (const line of lines) {
      const { date, amount, description } = line;
      this.left.set(line, { ...described(line), date, amount, payee: payeeDigest(description) });
    }
  }

  /** Identical lines are counted, so a third 2.75 charge is new although two are known. */
  amongEarlier(earlier: readonly EarlierLine[], format: BankFormat): void {
    const days = [...this.left.keys()].map(({ date }) => date);
    const overlaps = earlier.some(({ date }) => date >= (days[0] ?? "") && date <= (days.at(-1) ?? ""));
    const pairing = new Pairing(earlier);
    const pass = (kind: Match["kind"], reason: Reason, reach: Reach, isAlike: Test<EarlierLine>): void => {
      const fits: Test<EarlierLine> = (line, other) => !isOtherCheck(line, other) && isAlike(line, other);
      for (const [{ line }, other] of pairing.pair(this.left.values(), reach, fits)) {
        this.take({ kind, reason, lines: [line], counterparts: [other] });
      }
    };
    const isOtherFormat = (other: EarlierLine): boolean => other.format !== format;
    // One bank words a line in two ways, of which the payee's first word is seldom the part that differs.
    const isReworded: Test<EarlierLine> = (line, other) =>
      startsAsPayee(line, other) ||
      (isOtherFormat(other) && payeeWords(other.memo).includes(line.name[0] ?? ""));
    const sharesWord: Test<EarlierLine> = ({ text }, other) =>
      payeeWords(other.memo).some((word) => text.includes(` ${word} `));
    pass("known", "imported", SAME_DAY, isSameCheck);
    pass("known", "imported", SAME_DAY, (line, other) => line.payee === other.payee);
    pass(
      "known",
      "imported",
      SAME_DAY,
      this.forOwnParty((line, other) => isOtherFormat(other) && isReworded(line, other)),
    );
    pass("repeat", "payee", SAME_DAY, this.forOwnParty(isReworded));
    pass("repeat", "payee", SAME_DAY, isReworded);
    if (overlaps) {
      pass(
        "repeat",
        "payee",
        OTHER_FORMAT,
        (line, other) => isOtherFormat(other) && startsAsPayee(line, other),
      );
      pass(
        "repeat",
        "likePayee",
        OTHER_FORMAT,
        (line, other) => isOtherFormat(other) && isReworded(line, other),
      );
    }
    pass("repeat", "day", SAME_DAY, (line, other) => isOtherFormat(other) || sharesWord(line, other));
  }

  /** The passes over the books' entries, in their order. */
  passesOver(books: Books, account: Account, counterparts: readonly Counterpart[]): (() => void)[] {
    const pairing = new Pairing(counterparts);
    const entries = new Calendar(counterparts.filter(isEntry));
    const pass = (reason: Reason, reach: Reach, isAlike: Test) => (): void =>
      this.oneToOne(pairing, reason, reach, isAlike);
    const sums = (reason: Reason, isAlike: Test): (() => void)[] => [
      () => this.oneToSeveral(entries, reason, isAlike),
      () => this.severalToOne(counterparts, reason, isAlike),
    ];
    return [
      pass("check", NUMBERED_CHECK, isSameCheck),
      pass("reference", USUAL, this.forOwnParty(isSameReference)),
      pass("payee", USUAL, this.forOwnParty(isPaidToPayee)),
      pass(
        "transfer",
        USUAL,
        (line, other) => !lacksCheck(line, other) && isSameTransfer(books, account, line, other),
      ),
      ...sums("payeeTotal", this.forOwnParty(isPaidToPayee)),
      pass("reconciled", SLOW, (line, other) => isOnSameStatement(books, account, line, other)),
      pass("otherParty", USUAL, isSameReference),
      pass("notCheck", USUAL, this.forOwnParty(isSamePayee)),
      pass("likePayee", USUAL, isLikePayee),
      pass("amount", USUAL, (_, other) => isEntry(other)),
      pass("amount", SLOW, (line, other) => line.check !== undefined && isEntry(other)),
      // Further back, the same payee and amount may as well be last month's rent.
      pass("stale", SLOW, isSamePayee),
      ...sums("total", () => true),
      // What is left are other accounts' lines, which might be transfers.
      pass("amount", USUAL, () => true),
    ];
  }

  /** Leaves a line that names another party free for that party's entries. */
  private forOwnParty<Other extends Counterpart>(isAlike: Test<Other>): Test<Other> {
    return (line, other) => isAlike(line, other) && !this.otherParties.namedBy(line.line, other);
  }

  private take(match: Match): void {
    for (const line of match.lines) this.left.delete(line);
    for (const other of match.counterparts) this.used.add(other);
    this.found.push(match.kind === "known" ? match : this.otherParties.checked(match));
  }

  private isFree(line: Line, other: Counterpart): boolean {
    return !this.used.has(other) && canMatch(line, other);
  }

  /** A line with a fee may be in the books for its net, or for its gross with or without the fee beside it. */
  private oneToOne(pairing: Pairing<Counterpart>, reason: Reason, reach: Reach, isAlike: Test): void {
    const fits: Test = (line, other) => this.isFree(line, other) && isAlike(line, other);
    for (const [{ line }, other] of pairing.pair(this.left.values(), reach, fits)) {
      this.take({ kind: "match", reason, lines: [line], counterparts: [other] });
    }
    const gross = [...this.left.values()].flatMap((each) =>
      each.line.fee ? [{ ...each, amount: grossOf(each.line) }] : [],
    );
    for (const [{ line }, other] of pairing.pair(gross, reach, fits)) {
      const fee = { date: line.date, amount: line.amount - grossOf(line) };
      const booked = pairing.pair(
        [fee],
        SAME_DAY,
        (_, each) => !this.used.has(each) && /\bfees?\b/i.test(each.memo),
      );
      this.take({ kind: "match", reason, lines: [line], counterparts: [other, ...booked.values()] });
    }
  }

  private oneToSeveral(entries: Calendar<Counterpart>, reason: Reason, isAlike: Test): void {
    for (const each of this.left.values()) {
      const near = entries.near(
        each.date,
        USUAL,
        (other) => other.amount * each.amount > 0n && this.isFree(each, other),
      );
      const alike = near.filter((other) => isAlike(each, other));
      const parts =
        partsOf(alike, each.amount) ?? (each.line.fee ? partsOf(alike, grossOf(each.line)) : undefined);
      if (parts) this.take({ kind: "match", reason, lines: [each.line], counterparts: parts.sort(byDate) });
    }
  }

  /** Only lines that are worded alike, since some of a card's many charges add up to anything. */
  private severalToOne(counterparts: readonly Counterpart[], reason: Reason, isAlike: Test): void {
    const lines = new Calendar([...this.left.values()]);
    for (const other of counterparts.filter((each) => isEntry(each) && !this.used.has(each))) {
      const isOpen = (each: Line): boolean => this.left.has(each.line) && this.isFree(each, other);
      const near = lines.near(other.date, { before: USUAL.after, after: USUAL.before }, isOpen);
      const alike = near.filter((each) => isAlike(each, other));
      const parts = groupsOf(alike, ({ payee }) => payee)
        .map((some) => partsOf(some, other.amount)?.sort(byDate))
        .find(Boolean);
      if (parts)
        this.take({ kind: "match", reason, lines: parts.map(({ line }) => line), counterparts: [other] });
    }
  }
}

export interface Recognised {
  /** No line is in two of them. A line that is in none is new. */
  readonly matches: readonly Match[];
  /** All that a line could be matched to by hand. */
  readonly open: readonly Counterpart[];
}

/** The lines of the statement that the books or Drafts may account for already. */
export function* recognise(
  books: Books,
  account: Account,
  { lines: unsorted, format }: BankStatement,
  waiting: readonly Waiting[],
): Work<Recognised> {
  const lines = unsorted.toSorted(byDate);
  const [first, last] = [lines[0], lines.at(-1)];
  if (!first || !last) return { matches: [], open: [] };
  const isNear = (day: Day): boolean =>
    daysBetween(day, first.date) <= BY_HAND.before && daysBetween(last.date, day) <= BY_HAND.after;
  const open = openCounterparts(books, account, waiting, isNear);
  const recogniser = new Recogniser(lines, new OtherParties(books));
  const passes = [
    () => recogniser.amongEarlier(earlierLines(books, account, waiting), format),
    ...recogniser.passesOver(books, account, open),
  ];
  for (const [done, pass] of passes.entries()) {
    yield { label: "Looking for the bank's lines in the books", done, total: passes.length };
    pass();
  }
  return { matches: recogniser.found, open };
}
