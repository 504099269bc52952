import type { Finding, Place } from "../../interchange/source";
import { maskTins } from "../../values/tin";

/** What the plan can't settle by itself, with each answer that the user may give and what it does. */
export const DOUBTS = {
  changed: {
    replace: "Replace the entry in the books",
    keep: "Keep the entry in the books",
    add: "Add it as another transaction",
  },
  missing: { keep: "Keep it in the books", remove: "Reverse it" },
  tags: { retag: "Take the file's tags", keep: "Keep the tags in the books" },
  fill: { yes: "Add them to those entries", no: "Leave those entries as they are" },
  names: { same: "Take them for one party", apart: "Keep them apart" },
  closing: {
    yes: "Treat it as a closing entry",
    no: "Post it as an ordinary entry",
  },
  overlap: { add: "Add it anyway", skip: "Leave it out" },
  totals: { ignore: "Import the rows as they are" },
  zero: { import: "Import it anyway" },
} as const;

export type DoubtKind = keyof typeof DOUBTS;
export type AnswerTo<Kind extends DoubtKind> = keyof (typeof DOUBTS)[Kind] & string;

/** Without a sheet, it is that row of any sheet. */
export type RowOfSource = Pick<Place, "row"> & Partial<Place>;

/** What a doubt is about: a row of the source, or an entry of the books by its number. */
export type Topic = RowOfSource | number;

export interface Answer {
  readonly kind: DoubtKind;
  /** Without one, it answers every doubt of its kind that has no answer of its own. */
  readonly topic?: Topic;
  readonly value: string;
}

/** A transaction as the books or the file have it. */
export interface Version {
  /** Such as "In the file". */
  readonly label: string;
  /** Its date and its memo. */
  readonly heading: readonly string[];
  readonly lines: readonly string[];
}

/** "In the file: Jan 20, 2026, Paper Barn: Dr 1,200.00 6200 Supplies; Cr 1,200.00 2000 Payables". */
export function describeVersion({ label, heading, lines }: Version): string {
  return `${label}: ${heading.join(", ")}: ${lines.join("; ")}`;
}

function masked({ label, heading, lines }: Version): Version {
  return { label, heading: heading.map(maskTins), lines: lines.map(maskTins) };
}

/** A finding that the user settles. It is a problem until then, unless going on without an answer is safe. */
export interface Doubt<Kind extends DoubtKind = DoubtKind> extends Finding {
  readonly kind: Kind;
  readonly topic?: Topic;
  readonly versions?: readonly Version[];
  readonly answer?: string;
}

export function isDoubt(finding: Finding): finding is Doubt {
  return "kind" in finding;
}

export function isAbout(given: Topic | undefined, topic: Topic | undefined): boolean {
  if (typeof given !== "object" || typeof topic !== "object") return given === topic;
  return given.row === topic.row && (given.sheet ?? topic.sheet) === topic.sheet;
}

interface Raised<Kind extends DoubtKind> extends Pick<
  Doubt<Kind>,
  "kind" | "message" | "place" | "versions" | "topic"
> {
  /** Follows the message until there is an answer. */
  readonly prompt?: string;
  /** The answers that can't be carried out, for a reason that the message gives. */
  readonly barred?: readonly AnswerTo<Kind>[];
}

/** Gathers what the plan has to say, and looks up the user's answers. */
export class Remarks {
  readonly findings: Finding[] = [];

  constructor(private readonly answers: readonly Answer[] = []) {}

  note(severity: Finding["severity"], message: string, place?: Place): void {
    this.findings.push({ severity, message, place });
  }

  /** What the user has said of the topic, or else of all doubts of the kind. */
  answerTo<Kind extends DoubtKind>(kind: Kind, topic: Topic | undefined): AnswerTo<Kind> | undefined {
    const isOffered = (value: string | undefined): value is AnswerTo<Kind> =>
      value !== undefined && Object.hasOwn(DOUBTS[kind], value);
    const givenFor = (wanted: Topic | undefined): string | undefined =>
      this.answers.findLast((each) => each.kind === kind && isAbout(each.topic, wanted))?.value;
    return [givenFor(topic), givenFor(undefined)].find(isOffered);
  }

  /** Gives the user's answer, or else the `usual` one. With neither, or with one that is barred, the import stops. */
  ask<Kind extends DoubtKind>(raised: Raised<Kind>, usual?: AnswerTo<Kind>): AnswerTo<Kind> | undefined {
    const { kind, message, place, topic = place, prompt, barred = [] } = raised;
    const answer = this.answerTo(kind, topic) ?? usual;
    const isSettled = answer !== undefined && !barred.includes(answer);
    const doubt: Doubt = {
      kind,
      message: prompt && answer === undefined ? `${message} ${prompt}` : message,
      place,
      topic,
      versions: raised.versions?.map(masked),
      answer,
      severity: isSettled ? "warning" : "problem",
    };
    this.findings.push(doubt);
    return isSettled ? answer : undefined;
  }
}
