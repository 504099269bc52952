import type { BankFormat } from "../../subjects/bank/rules/line-key";
import type { Books } from "../../books/books";
import type { Account } from "../../books/chart/model";
import { compareDays } from "../../values/day";
import {
  earlierLines,
  openCounterparts,
  type Counterpart,
  type EarlierLine,
  type Waiting,
} from "./counterparts";
import { Pairing, SAME_DAY, type Reach } from "./pairing";
import { payeeDigest, payeeWords } from "./payee";
import type { BankLine, BankStatement } from "./statement";

/**
 * What a line of the file turned out to be. "known" is certain. "repeat" is likely a line of an earlier file, and
 * "match" likely an entry that was made otherwise: the user sees both, and may say no.
 */
export interface Recognition {
  readonly kind: "known" | "repeat" | "match";
  readonly counterpart: Counterpart;
}

const USUAL: Reach = { before: 10, after: 5 };
const UNNUMBERED_CHECK: Reach = { before: 60, after: 5 };
/** Banks may refuse a check that is more than six months old. */
const NUMBERED_CHECK: Reach = { before: 180, after: 5 };
/** One bank's CSV may give the day of a purchase, and its OFX the day that it was posted. */
const OTHER_FORMAT: Reach = { before: 3, after: 3 };

interface Line extends BankLine {
  readonly original: BankLine;
  readonly payee: string;
  readonly words: readonly string[];
}

type Pass<Other> = (
  kind: Recognition["kind"],
  reach: Reach,
  isAlike: (line: Line, other: Other) => boolean,
) => void;

function checkOf({ ref = "" }: Counterpart): string | undefined {
  return /^(?:check|chk)?[ #]*0*(\d+)$/i.exec(ref)?.[1];
}

const isSameCheck = (line: Line, other: Counterpart): boolean =>
  line.check !== undefined && line.check === checkOf(other);
const isOtherCheck = (line: Line, other: Counterpart): boolean =>
  line.check !== undefined && checkOf(other) !== undefined && !isSameCheck(line, other);
const sharesWord = (line: Line, other: Counterpart): boolean =>
  line.words.some((word) => other.words.includes(word));

/** Takes lines out of the running in passes, from the surest likeness to the loosest. */
class Recogniser {
  readonly found = new Map<BankLine, Recognition>();
  private readonly left: Set<Line>;

  constructor(lines: readonly BankLine[]) {
    const described = lines.map((line) => {
      const { description } = line;
      return { ...line, original: line, payee: payeeDigest(description), words: payeeWords(description) };
    });
    this.left = new Set(described.sort((a, b) => compareDays(a.date, b.date)));
  }

  /** Identical lines are counted, so a third 2.75 charge is new although two are known. */
  amongEarlier(earlier: readonly EarlierLine[], format: BankFormat): void {
    const days = [...this.left].map(({ date }) => date);
    const overlaps = earlier.some(({ date }) => date >= (days[0] ?? "") && date <= (days.at(-1) ?? ""));
    const pass = this.passesOver(earlier);
    const isOtherFormat = (other: EarlierLine): boolean => other.format !== format;
    pass("known", SAME_DAY, isSameCheck);
    pass("known", SAME_DAY, (line, other) => line.payee === other.payee && !isOtherCheck(line, other));
    pass("known", SAME_DAY, (line, other) => isOtherFormat(other) && sharesWord(line, other));
    pass("repeat", SAME_DAY, (line, other) => line.payee === other.payee);
    pass("repeat", SAME_DAY, sharesWord);
    pass("repeat", SAME_DAY, (_, other) => isOtherFormat(other));
    if (!overlaps) return;
    pass("repeat", OTHER_FORMAT, (line, other) => isOtherFormat(other) && sharesWord(line, other));
  }

  amongEntries(counterparts: readonly Counterpart[]): void {
    const pass = this.passesOver(counterparts);
    const isInJournalOrDrafts = ({ where }: Counterpart): boolean => where.in !== "transfer";
    pass("match", NUMBERED_CHECK, isSameCheck);
    pass("match", USUAL, sharesWord);
    pass("match", USUAL, (_, other) => isInJournalOrDrafts(other));
    pass("match", UNNUMBERED_CHECK, (line, other) => line.check !== undefined && isInJournalOrDrafts(other));
    pass("match", USUAL, () => true);
  }

  private passesOver<Other extends Counterpart>(others: readonly Other[]): Pass<Other> {
    const pairing = new Pairing(others);
    return (kind, reach, isAlike) => {
      // What an earlier statement cleared can't be a line that the bank posted after it.
      const fits = (line: Line, other: Other): boolean =>
        line.date <= (other.clearedOn ?? line.date) &&
        isAlike(line, other) &&
        (kind !== "match" || !isOtherCheck(line, other));
      for (const [line, counterpart] of pairing.pair(this.left, reach, fits)) {
        this.left.delete(line);
        this.found.set(line.original, { kind, counterpart });
      }
    };
  }
}

/** The lines of the statement that the books or Drafts account for already. The rest are new. */
export function recognise(
  books: Books,
  account: Account,
  { lines, format }: BankStatement,
  waiting: readonly Waiting[],
): ReadonlyMap<BankLine, Recognition> {
  const recogniser = new Recogniser(lines);
  recogniser.amongEarlier(earlierLines(books, account, waiting), format);
  recogniser.amongEntries(
    openCounterparts(books, account, waiting, new Set(lines.map(({ amount }) => amount))),
  );
  return recogniser.found;
}
