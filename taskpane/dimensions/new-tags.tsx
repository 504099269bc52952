import type { ReactElement } from "react";
import {
  activeValuesOf,
  countOf,
  makeCommand,
  type Command,
  type Dimension,
  type PostedLine,
} from "../../src/api";
import { ActionButton } from "../kit/action";
import { usePost } from "../kit/commands";
import { ChoiceField } from "../kit/fields";
import { useFields } from "../kit/form";
import { Buttons, Pair, Section } from "../kit/layout";
import { announceFailure } from "../kit/messages";
import { refusalsInWords } from "../kit/refusals";
import { useBooks } from "../kit/session";
import { WeightFields } from "../kit/weight-fields";
import { useWeights, weightsIn } from "../kit/weights";

const WAYS = [
  ["set", "Set a value"],
  ["split", "Split each by weights"],
  ["clear", "Take the value off"],
] as const;

interface Chosen {
  readonly way: (typeof WAYS)[number][0];
  readonly name: string;
  readonly value: string;
}

/** What to do to each line, and how to say it. */
interface Change {
  readonly commandOn: (line: { entry: number; line: number }) => Command;
  /** Follows "12 lines are now". */
  readonly outcome: string;
}

/** Each line is a record of its own in the Journal, and all are checked before the pane can answer. */
const MOST_AT_ONCE = 5_000;

interface NewTagsProps {
  readonly lines: readonly PostedLine[];
  /** The one to start on. */
  readonly dimension?: Dimension;
}

/** Changes the tags of all the lines in one batch, or of none. */
export function NewTags({ lines, dimension }: NewTagsProps): ReactElement {
  const [books, post] = [useBooks(), usePost()];
  const start = dimension ?? books.dimensions.find(({ active }) => active);
  const { values, set, bind } = useFields<Chosen>({ way: "set", name: start?.name ?? "", value: "" });
  const { way, name, value } = values;
  const weights = useWeights(books, name);
  const chosen = books.dimensions.get(name);

  /** Or what the user has yet to choose. */
  function changeChosen(): Change | string {
    if (way === "split") {
      const { name: by } = weights.values;
      const found = weightsIn(books, weights.values);
      if (typeof found === "string") return found;
      const parts = found.map(({ weight, value: each }) => ({ weight, dimensions: { [by]: each } }));
      return {
        commandOn: (line) => makeCommand({ do: "splitLine", ...line, parts }),
        outcome: `split by ${by}`,
      };
    }
    if (way === "set" && value === "") return `Choose the value of ${name} to set.`;
    const dimensions = { [name]: way === "set" ? value : null };
    return {
      commandOn: (line) => makeCommand({ do: "retag", ...line, dimensions }),
      outcome: way === "set" ? `tagged ${name}: ${value}` : `without a value of ${name}`,
    };
  }

  async function retag(): Promise<void> {
    const change = changeChosen();
    if (typeof change === "string") return announceFailure(change);
    if (lines.length > MOST_AT_ONCE) {
      return announceFailure(
        `At most ${countOf(MOST_AT_ONCE, "line")} can be retagged at once. Choose a shorter period.`,
      );
    }
    const commands = lines.map(({ entry, index }) =>
      change.commandOn({ entry: entry.number, line: index + 1 }),
    );
    const done = `${countOf(lines.length, "line is", "lines are")} now ${change.outcome}.`;
    const [refusal] = await post(commands, { done });
    const refused = refusal && lines[refusal.command];
    if (!refusal || !refused) return;
    const which = `line ${refused.index + 1} of entry ${refused.entry.number}`;
    announceFailure(`Nothing was retagged, because of ${which}. ${refusalsInWords([refusal])}`);
  }

  return (
    <Section title="New tags">
      <ChoiceField label="Change" choices={WAYS} {...bind("way")} />
      {way === "split" ? (
        <WeightFields fields={weights} />
      ) : (
        <Pair>
          <ChoiceField<string>
            label="Dimension"
            choices={[...books.dimensions.keys()].map((each) => [each, each])}
            value={name}
            onChange={(picked) => set({ name: picked, value: "" })}
          />
          {way === "set" && (
            <ChoiceField<string>
              label="Value"
              choices={[
                ["", "Choose…"],
                ...(chosen ? activeValuesOf(chosen) : []).map((each) => [each, each] as const),
              ]}
              {...bind("value")}
            />
          )}
        </Pair>
      )}
      <p className="quiet">No amount changes, and the lines keep their other tags.</p>
      <Buttons>
        <ActionButton appearance="primary" disabled={lines.length === 0} action={retag}>
          {lines.length > 0 ? `Retag ${countOf(lines.length, "line")}` : "Retag lines"}
        </ActionButton>
      </Buttons>
    </Section>
  );
}
