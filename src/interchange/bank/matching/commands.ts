import type { Books } from "../../../books/books";
import type { Account } from "../../../books/chart/model";
import type { Dimensions, Tags } from "../../../books/dimensions/model";
import { commonTags } from "../../../books/dimensions/shares";
import { MEMO_LENGTH } from "../../../books/fields";
import { magnitude } from "../../../kernel/amounts";
import { numberOf } from "../../../subjects/bank/booked-lines";
import { linesAsTagged } from "../../../subjects/documents/rules/tags";
import { makeCommand } from "../../../subjects/make-command";
import type { Command, CommandNamed } from "../../../subjects/registry";
import { toDecimal, type Money } from "../../../values/money";
import { shorten } from "../../../values/text";
import { matchesIn, partKey, type PlannedLine } from "../plan";
import type { BankLine } from "../statement";
import type { Waiting } from "./counterparts";
import { feeOf, instalmentsOf, type Match } from "./match";

export interface Recording {
  readonly books: Books;
  readonly account: Account;
  /** Needed where a match has a fee. */
  readonly feeAccount?: Account;
  /** For the payments and fees, beside the tags that they take from what they match. */
  readonly dimensions?: Dimensions;
  /** A draft is known by its key, so one that has none must be given one. */
  readonly keyOfDraft: (draft: Waiting) => string;
}

type Group = CommandNamed<"matchBankGroups">["groups"][number];

/** Gathers what the matches post, and the records by which a later file knows their lines. */
class Recorder {
  readonly postings: Command[] = [];
  readonly matches: CommandNamed<"matchBankLines">["matches"][number][] = [];
  readonly groups: Group[] = [];

  constructor(private readonly recording: Recording) {}

  add(match: Match, keys: readonly string[]): void {
    const [[key = ""], line] = [keys, match.lines.at(-1)];
    if (!line) return;
    const fee = feeOf(match);
    const isOneToOne = keys.length === 1 && match.counterparts.length === 1 && fee === 0n;
    const lines = match.counterparts.flatMap(({ where }) =>
      where.in === "journal" ? where.postings.map(numberOf) : [],
    );
    const keyed: { key: string; amount: string }[] = [];
    let parts = 0;
    for (const { where, amount } of match.counterparts) {
      if (where.in === "document") {
        // A payment that stands for the whole line takes the line's own key, and needs no match.
        if (isOneToOne) return this.pay(key, where.document.id, line, amount);
        keyed.push({ key: partKey(key, ++parts), amount: this.decimal(amount) });
        this.pay(partKey(key, parts), where.document.id, line, amount);
      } else if (where.in === "drafts" || where.in === "transfer") {
        keyed.push({ key: this.recording.keyOfDraft(where.draft), amount: this.decimal(amount) });
      }
    }
    if (fee !== 0n) {
      keyed.push({ key: partKey(key, ++parts), amount: this.decimal(-fee) });
      this.postFee(partKey(key, parts), line, fee, this.tagsOfFee(match));
    }
    if (isOneToOne && lines[0] && !lines[1]) this.matches.push({ bankLine: key, ...lines[0] });
    else this.groups.push({ bankLines: keys, lines, keyed });
  }

  private decimal(amount: Money): string {
    return toDecimal(amount, this.recording.books.company.digits);
  }

  private pay(key: string, document: string, { date, check: ref }: BankLine, paid: Money): void {
    const [account, amount] = [this.recording.account.code, this.decimal(magnitude(paid))];
    const { dimensions } = this.recording;
    this.postings.push(makeCommand({ do: "pay", key, document, date, amount, account, ref, dimensions }));
  }

  /** A fee belongs where all that it was kept from does. */
  private tagsOfFee({ counterparts }: Match): Dimensions {
    const { books, dimensions } = this.recording;
    const tagged = counterparts.flatMap(({ where }): readonly Tags[] => {
      if (where.in === "document") return linesAsTagged(books, where.document);
      return where.in === "journal" ? where.postings.map(({ line }) => line) : [{}];
    });
    return { ...commonTags(tagged), ...dimensions };
  }

  private postFee(key: string, { date, description }: BankLine, fee: Money, dimensions: Dimensions): void {
    const { account, feeAccount } = this.recording;
    const [debited, credited] = fee > 0n ? [feeAccount, account] : [account, feeAccount];
    const amount = this.decimal(magnitude(fee));
    const lines = [
      { account: debited?.code ?? "", debit: amount, dimensions },
      { account: credited?.code ?? "", credit: amount, dimensions },
    ];
    const memo = shorten(`Fee: ${description}`, MEMO_LENGTH);
    this.postings.push(makeCommand({ do: "post", key, date, memo, lines }));
  }
}

/** The payments and fees that the plan posts, its matches, and the lines that it skips. */
export function commandsFor(recording: Recording, plan: readonly PlannedLine[]): Command[] {
  const keys = new Map(plan.map(({ line, key }) => [line, key]));
  const recorder = new Recorder(recording);
  for (const match of matchesIn(plan)
    .filter(({ kind }) => kind === "match")
    .flatMap(instalmentsOf)) {
    recorder.add(
      match,
      match.lines.flatMap((line) => keys.get(line) ?? []),
    );
  }
  const { postings, matches, groups } = recorder;
  const account = recording.account.code;
  const bankLines = plan.filter(({ isSkipped }) => isSkipped).map(({ key }) => key);
  return [
    ...postings,
    makeCommand({ do: "matchBankLines", account, matches }),
    makeCommand({ do: "matchBankGroups", account, groups }),
    makeCommand({ do: "skipBankLines", account, bankLines }),
  ];
}
