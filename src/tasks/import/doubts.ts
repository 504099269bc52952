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

/** A finding that the user settles. It is a problem until then, unless going on without an answer is safe. */
export interface Doubt<Kind extends DoubtKind = DoubtKind> extends Finding {
  readonly kind: Kind;
  readonly topic?: Topic;
  /** The transaction as the books and the file have it, a line each. */
  readonly versions?: readonly string[];
  readonly answer?: string;
}

export function isDoubt(finding: Finding): finding is Doubt {
  return "kind" in finding;
}

export function isAbout(given: Topic | undefined, topic: Topic | undefined): boolean {
  if (typeof given !== "object" || typeof topic !== "object") return given === topic;
  return given.row === topic.row && (given.sheet ?? topic.sheet) === topic.sheet;
}

type Raised<Kind extends DoubtKind> = Pick<Doubt<Kind>, "kind" | "message" | "place" | "versions" | "topic">;

/** Gathers what the plan has to say, and looks up the user's answers. */
export class Remarks {
  readonly findings: Finding[] = [];

  constructor(private readonly answers: readonly Answer[] = []) {}

  note(severity: Finding["severity"], message: string, place?: Place): void {
    this.findings.push({ severity, message, place });
  }

  /** Gives the user's answer, or else the `usual` one. With neither, the import stops. */
  ask<Kind extends DoubtKind>(raised: Raised<Kind>, usual?: AnswerTo<Kind>): AnswerTo<Kind> | undefined {
    const { kind, topic = raised.place } = raised;
    const isOffered = (value: string | undefined): value is AnswerTo<Kind> =>
      value !== undefined && Object.hasOwn(DOUBTS[kind], value);
    const givenFor = (wanted: Topic | undefined): string | undefined =>
      this.answers.findLast((each) => each.kind === kind && isAbout(each.topic, wanted))?.value;
    const answer = [givenFor(topic), givenFor(undefined), usual].find(isOffered);
    const doubt: Doubt = {
      ...raised,
      topic,
      versions: raised.versions?.map(maskTins),
      answer,
      severity: answer ? "warning" : "problem",
    };
    this.findings.push(doubt);
    return answer;
  }
}
