import type { ReactElement } from "react";
import { makeCommand, refusal } from "../../src/api";
import { keyOf, MEASURE_NAMES, MEASURE_UNITS, MEASURES, type Covenant } from "../../src/subjects/pack/api";
import { AmountField } from "../kit/amount-field";
import { DateField } from "../kit/date-field";
import { ChoiceField, TextField, TypedField } from "../kit/fields";
import { CommandButton, CommandForm, useFields } from "../kit/form";
import { Pair, Screen } from "../kit/layout";
import { goBack } from "../kit/navigation";
import { usualPeriod } from "../kit/period-fields";
import { useBooks } from "../kit/session";

const BOUNDS = [
  ["atLeast", "At least"],
  ["atMost", "At most"],
] as const;

const THRESHOLDS = { ratio: "Ratio", percent: "Percent", days: "Days" };
/** What a loan agreement writes after the number: "1.25x", "1.25:1.00", "1.25 to 1", "35%" or "45 days". */
const AFTER_NUMBER = { ratio: /\s*([x×]|(:|to)\s*1(\.0*)?)$/i, percent: /\s*%$/, days: /\s*days?$/i };

/** Adds a covenant, or changes the one given. */
export function CovenantForm({ covenant }: { readonly covenant?: Covenant }): ReactElement {
  const books = useBooks();
  const blank: Covenant = {
    name: "",
    measure: "currentRatio",
    bound: "atLeast",
    threshold: "",
    from: usualPeriod(books).from,
  };
  const { values, bind, set } = useFields({ ...(covenant ?? blank), until: covenant?.until ?? "" });
  const { title, definition } = MEASURES[values.measure];
  const unit = MEASURE_UNITS[values.measure];
  const name = values.name.trim() || title;
  const isOwnName = covenant !== undefined && keyOf(name) === keyOf(covenant.name);
  const isTaken = !isOwnName && books.packs.covenants.has(keyOf(name));
  const removal = covenant ? [makeCommand({ do: "removeCovenant", name: covenant.name })] : [];
  const remove = covenant && (
    <CommandButton
      size="small"
      commands={removal}
      ask={{
        title: `Remove ${covenant.name}?`,
        body: "It leaves the packs of every month. To end it and keep it for earlier months, give it a last day instead.",
        yes: "Remove",
      }}
      done="The covenant is removed."
      onPosted={goBack}
    >
      Remove
    </CommandButton>
  );
  return (
    <Screen title={covenant ? "Change the covenant" : "Add a covenant"} action={remove}>
      <CommandForm
        commands={[
          makeCommand({ do: "setCovenant", ...values, name, until: values.until || undefined }),
          ...(isOwnName ? [] : removal),
        ]}
        objections={
          isTaken
            ? [
                refusal(
                  "duplicate",
                  `There is already a covenant “${name}”. Give this one another name.`,
                  "name",
                ),
              ]
            : []
        }
        submit="Save"
        done="The covenant is saved."
        onPosted={goBack}
        onCancel={goBack}
      >
        <ChoiceField
          label="Measure"
          autoFocus
          hint={`${definition}. Check that the loan agreement defines it so.`}
          choices={MEASURE_NAMES.map((measure) => [measure, MEASURES[measure].title])}
          {...bind("measure")}
          onChange={(measure) => set({ measure, bound: MEASURES[measure].hasCeiling ? "atMost" : "atLeast" })}
        />
        <Pair>
          <ChoiceField label="Must be" choices={BOUNDS} {...bind("bound")} />
          {unit === "amount" ? (
            <AmountField label="Amount" {...bind("threshold")} />
          ) : (
            <TypedField
              label={THRESHOLDS[unit]}
              className="figure"
              inputMode="decimal"
              read={(typed) => typed.trim().replace(AFTER_NUMBER[unit], "")}
              {...bind("threshold")}
            />
          )}
        </Pair>
        <Pair>
          <DateField label="From" {...bind("from")} />
          <DateField label="Last day" placeholder="Optional" {...bind("until")} />
        </Pair>
        <TextField
          label="Name"
          placeholder={title}
          hint="When a threshold steps up, give this one a last day, and add the next under another name."
          {...bind("name")}
        />
      </CommandForm>
    </Screen>
  );
}
