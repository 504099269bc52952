import { type Command, InvalidArgumentError } from "commander";
import type { Finding, Severity } from "../interchange/source";
import {
  type Answer,
  DOUBTS,
  type DoubtKind,
  isDoubt,
  type RowOfSource,
  type Topic,
} from "../tasks/import/doubts";
import type { ImportChoices } from "../tasks/import/request";

/** Each kind of doubt is answered by the flag of its name. */
export type AnswerOptions = Partial<Record<DoubtKind, readonly Answer[]>> & {
  readonly leaveOut?: readonly RowOfSource[];
};

const SUBJECTS: Record<DoubtKind, string> = {
  changed: "a transaction that the books hold in another form",
  missing: "an imported entry that the file no longer has",
  tags: "a transaction whose class or other tag differs from the books'",
  fill: "entries in the books that lack a tag or a party of the file's",
  names: "two names that are much alike",
  closing: "an entry that may be a closing entry",
  overlap: "balances or entries that the books already include",
  totals: "a total that differs from its rows",
  zero: "a file that leaves every account at zero",
};

const KINDS = Object.keys(SUBJECTS) as DoubtKind[];

function rowArgument(text: string): RowOfSource {
  const [, sheet, row] = /^(?:(.+):)?([1-9]\d*)$/.exec(text) ?? [];
  if (row === undefined) throw new InvalidArgumentError("Give a row's number, such as 14 or March:14.");
  return { sheet, row: Number(row) - 1 };
}

function topicArgument(kind: DoubtKind, text: string): Topic {
  if (kind !== "missing") return rowArgument(text);
  if (/^\d+$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Give an entry's number, as in 12=remove.");
}

/** Reads a repeatable ANSWER, or ROW=ANSWER. */
function answerArgument(kind: DoubtKind): (text: string, earlier?: Answer[]) => Answer[] {
  return (text, earlier = []) => {
    const [, topic, value = ""] = /^(?:(.+)=)?([^=]*)$/.exec(text) ?? [];
    const allowed = Object.keys(DOUBTS[kind]);
    if (!allowed.includes(value)) throw new InvalidArgumentError(`Give ${allowed.join(" or ")}.`);
    return [...earlier, { kind, value, topic: topic === undefined ? undefined : topicArgument(kind, topic) }];
  };
}

export function addAnswerOptions(command: Command): Command {
  command.option(
    "--leave-out <row>",
    "the first row of an entry to leave out, as 14 or SHEET:14; repeatable",
    (text, earlier: RowOfSource[] = []) => [...earlier, rowArgument(text)],
  );
  for (const kind of KINDS) {
    const values = Object.keys(DOUBTS[kind]).join("|");
    command.option(`--${kind} <${values}>`, SUBJECTS[kind], answerArgument(kind));
  }
  return command;
}

export function answersOf(options: AnswerOptions): Pick<ImportChoices, "answers" | "leftOut"> {
  return { answers: KINDS.flatMap((kind) => options[kind] ?? []), leftOut: options.leaveOut };
}

/** The flags that answer the doubts of one severity, with the answers that they have so far. */
export function flagsFor(findings: readonly Finding[], severity: Severity): string[] {
  const doubts = findings.filter(isDoubt).filter((doubt) => doubt.severity === severity);
  return KINDS.flatMap((kind) => {
    const some = doubts.filter((doubt) => doubt.kind === kind);
    const answers = Object.entries(DOUBTS[kind]);
    const [{ topic } = {}] = some;
    if (some.length === 0) return [];
    const lines = answers.map(([value, label]) => {
      const count = some.filter(({ answer }) => answer === value).length;
      const taken = some.length > 1 ? ` (done for ${count})` : " (done)";
      return `  --${kind} ${value}   ${label}${count > 0 ? taken : ""}`;
    });
    const one = typeof topic === "object" ? topic.row + 1 : topic;
    const example = `  To answer for one alone, give its ${kind === "missing" ? "number" : "row"}: --${kind} ${one}=${answers[0]?.[0]}`;
    return [`For ${SUBJECTS[kind]}:`, ...lines, ...(some.length > 1 ? [example] : [])];
  });
}
