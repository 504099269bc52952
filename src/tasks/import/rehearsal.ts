import { type BatchRefusal, decideAll } from "../../books/batch";
import type { Books } from "../../books/books";
import type { Caution } from "../../books/caution";
import { CASH_UNMARKED } from "../../books/input-checks/account-groups";
import { REPEAT } from "../../books/input-checks/repeated-entry";
import { rehearsalOn } from "../../books/stamp";
import { SIMILAR_NAME } from "../../subjects/parties/input-checks/similar-name";
import type { Command } from "../../subjects/registry";
import type { Day } from "../../values/day";
import type { Work } from "../../values/progress";
import type { Finding, Place } from "../../interchange/source";

/** A command, with where it came from. */
export interface Step {
  readonly command: Command;
  readonly place?: Place;
  readonly linePlaces?: readonly Place[];
}

/** A caution of the rule core, as a warning at its row in the source. */
export type PlacedCaution = Caution & Finding;

export interface Rehearsal {
  readonly problems: readonly Finding[];
  readonly cautions: readonly PlacedCaution[];
  /** The books as the import would leave them, unless something is refused. */
  readonly after?: Books;
}

function findingOf({ message, field = "" }: BatchRefusal, { place, linePlaces }: Step): Finding {
  const line = /^lines\.(\d+)/.exec(field)?.[1];
  return { severity: "problem", message, place: linePlaces?.[Number(line)] ?? place };
}

/** Asks the rule core about every command, and puts each refusal and caution at its row in the source. */
export function* rehearse(books: Books, steps: readonly Step[], today?: Day): Work<Rehearsal> {
  const commands = steps.map(({ command }) => command);
  const { refusals, cautions: raised, books: after } = yield* decideAll(books, commands, rehearsalOn(today));
  // A refused command takes those that depend on it along, and only the cause is worth reading.
  const hasRefused = (name: string): boolean =>
    refusals.some(({ command }) => commands[command]?.do === name);
  const echoes = [
    "no-books",
    "not-imported",
    "not-reversed",
    "unknown-entry",
    ...(hasRefused("addAccount") ? ["unknown-account"] : []),
    ...(hasRefused("addDimension") ? ["unknown-dimension"] : []),
  ];
  const causes = refusals.filter(({ code }) => !echoes.includes(code));
  const problems = (causes.length > 0 ? causes : refusals).flatMap((refusal) => {
    const step = steps[refusal.command];
    return step ? findingOf(refusal, step) : [];
  });
  const parents = new Set(after.chart.valueSeq().map(({ parent }) => parent));
  const addsGroup = (command?: Command): boolean =>
    !!command && "code" in command && parents.has(command.code);
  const cautions = raised
    // The source vouches for its own like entries, and those that the books hold already were left out.
    .filter(({ code }) => code !== REPEAT)
    // The plan has asked about like names itself.
    .filter(({ code }) => code !== SIMILAR_NAME)
    // A group such as Cash is left unmarked on purpose, since its subaccounts hold the money.
    .filter(({ code, command }) => !(code === CASH_UNMARKED && addsGroup(commands[command])))
    .map(({ code, message, command }): PlacedCaution => ({
      severity: "warning",
      code,
      message,
      place: steps[command]?.place,
    }));
  return { problems, cautions, after: refusals.length === 0 ? after : undefined };
}
