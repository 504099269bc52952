import type { Money } from "../../../values/money";
import type { BankLine } from "../statement";
import type { Counterpart } from "./counterparts";
import { fitOf, isDocument, isSure, type Match } from "./match";

/** A match that the user ticked or made by hand. It names its counterparts, so it outlasts planning the file again. */
export interface Chosen {
  readonly lines: readonly BankLine[];
  readonly ids: readonly string[];
  /** What the bank lacks of the counterparts is posted as a fee. */
  readonly isDifferenceFee?: boolean;
}

/** What the user has said about a file's lines. */
export interface Choices {
  /** The latest first, which wins where two want the same line or entry. */
  readonly chosen?: readonly Chosen[];
  /** The lines whose match started out ticked, and was unticked. */
  readonly rejected?: ReadonlySet<BankLine>;
  /** The lines that are to stay out of the books. */
  readonly skipped?: ReadonlySet<BankLine>;
}

/** What was found for a file, before the user has had a say. */
export interface Proposals {
  readonly proposed: readonly Match[];
  /** Every entry, draft and document that is open to a match. */
  readonly open: readonly Counterpart[];
}

export function choiceOf({ lines, counterparts }: Match): Chosen {
  return { lines, ids: counterparts.map(({ id }) => id) };
}

export function isSameChoice(a: Chosen, b: Chosen): boolean {
  const isSame = <Item>(some: readonly Item[], others: readonly Item[]): boolean =>
    some.length === others.length && some.every((item) => others.includes(item));
  return isSame(a.lines, b.lines) && isSame(a.ids, b.ids);
}

/** Takes matches in turn, so that no line or entry is used twice and no document is overpaid. */
class Acceptor {
  readonly byLine = new Map<BankLine, Match>();
  private readonly used = new Map<string, Money>();

  /** What is left of a counterpart: nothing of one that is used, and of a document what is still unpaid. */
  restOf(counterpart: Counterpart): Counterpart | undefined {
    const used = this.used.get(counterpart.id);
    if (used === undefined) return counterpart;
    const amount = counterpart.amount - used;
    return isDocument(counterpart) && amount !== 0n ? { ...counterpart, amount } : undefined;
  }

  accept(match: Match, isDifferenceFee?: boolean): void {
    const rests = match.counterparts.flatMap((counterpart) => this.restOf(counterpart) ?? []);
    if (rests.length < match.counterparts.length || match.lines.some((line) => this.byLine.has(line))) return;
    const { counterparts, isSound } = fitOf(match.lines, rests, isDifferenceFee);
    if (!isSound) return;
    const accepted = { ...match, counterparts };
    for (const line of match.lines) this.byLine.set(line, accepted);
    for (const { id, amount } of counterparts) this.used.set(id, (this.used.get(id) ?? 0n) + amount);
  }
}

export interface Accepted {
  readonly byLine: ReadonlyMap<BankLine, Match>;
  /** What the accepted matches leave open. */
  readonly open: readonly Counterpart[];
}

/** The lines that were imported before, the user's own matches, and then the sure ones that weren't unticked. */
export function acceptedOf({ proposed, open }: Proposals, choices: Choices): Accepted {
  const { chosen = [], rejected, skipped } = choices;
  const byId = new Map(
    [...proposed.flatMap(({ counterparts }) => counterparts), ...open].map((each) => [each.id, each]),
  );
  const acceptor = new Acceptor();
  function accept(
    like: Omit<Match, "lines" | "counterparts">,
    { lines, ids, isDifferenceFee }: Chosen,
  ): void {
    const counterparts = ids.flatMap((id) => byId.get(id) ?? []);
    if (counterparts.length < ids.length || lines.some((line) => skipped?.has(line))) return;
    acceptor.accept({ ...like, lines, counterparts }, isDifferenceFee);
  }

  for (const match of proposed.filter(({ kind }) => kind === "known")) acceptor.accept(match);
  for (const choice of chosen) {
    const ticked = proposed.find((match) => isSameChoice(choiceOf(match), choice));
    accept(ticked ?? { kind: "match", reason: "byHand" }, choice);
  }
  for (const match of proposed.filter(isSure)) {
    if (!match.lines.some((line) => rejected?.has(line))) accept(match, choiceOf(match));
  }
  return { byLine: acceptor.byLine, open: open.flatMap((counterpart) => acceptor.restOf(counterpart) ?? []) };
}

/** The choices after the user has ticked a match or made one. It takes the place of any other for its lines. */
export function withChoice(choices: Choices, choice: Chosen): Choices {
  const others = withoutMatchesOf(choices, choice.lines);
  return { ...others, chosen: [choice, ...(others.chosen ?? [])] };
}

/** The choices with these lines matched to nothing. */
export function withoutMatchesOf(choices: Choices, lines: readonly BankLine[]): Choices {
  return {
    ...choices,
    chosen: choices.chosen?.filter((choice) => !choice.lines.some((line) => lines.includes(line))),
    rejected: new Set([...(choices.rejected ?? []), ...lines]),
  };
}

export function withSkipped(choices: Choices, line: BankLine, isSkipped: boolean): Choices {
  const others = [...(choices.skipped ?? [])].filter((other) => other !== line);
  return { ...choices, skipped: new Set(isSkipped ? [...others, line] : others) };
}
