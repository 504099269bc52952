import type { ReactElement } from "react";
import { makeCommand, PROJECT, toDecimal, type Money } from "../../src/api";
import type { Limit } from "../../src/subjects/holds/api";
import { AccountField, accountLabel } from "../kit/account-field";
import { AmountField } from "../kit/amount-field";
import { ChoiceField } from "../kit/fields";
import { CommandForm, useFields } from "../kit/form";
import { Pair, Screen } from "../kit/layout";
import { goBack } from "../kit/navigation";
import { useBooks } from "../kit/session";
import { termsOf } from "./limit-view";

const NO_BOUND = { code: "bad-field", message: "Enter a floor, a ceiling or both.", field: "floor" };

/** Sets a limit, or changes the one given. */
export function LimitForm({ limit }: { readonly limit?: Limit }): ReactElement {
  const books = useBooks();
  const typed = (amount?: Money): string =>
    amount === undefined ? "" : toDecimal(amount, books.company.digits);
  const { values, bind } = useFields({
    account: limit?.account ?? "",
    floor: typed(limit?.floor),
    ceiling: typed(limit?.ceiling),
    per: limit?.per ?? "",
  });
  const { floor, ceiling } = values;
  const replaced = limit ? undefined : books.limits.get(values.account);
  const dimensions = [
    ...books.dimensions.keys(),
    ...(books.projects.isEmpty() && limit?.per !== PROJECT ? [] : [PROJECT]),
  ];
  return (
    <Screen title={limit ? `Limit on ${accountLabel(books, limit.account)}` : "Set a limit"}>
      <CommandForm
        commands={[
          makeCommand({
            do: "setLimit",
            ...values,
            floor: floor || undefined,
            ceiling: ceiling || undefined,
          }),
        ]}
        objections={floor || ceiling ? [] : [NO_BOUND]}
        submit="Set limit"
        done="The limit is set."
        onPosted={goBack}
        onCancel={goBack}
      >
        {!limit && (
          <AccountField
            label="Account"
            autoFocus
            where={({ active }) => active}
            hint={
              replaced
                ? `This replaces its present limit: ${termsOf(books, replaced)}.`
                : "Its subaccounts count with it."
            }
            {...bind("account")}
          />
        )}
        <Pair>
          <AmountField label="Floor" placeholder="None" {...bind("floor")} />
          <AmountField label="Ceiling" placeholder="None" {...bind("ceiling")} />
        </Pair>
        <p className="quiet">The balance may not go below the floor or above the ceiling, on any day.</p>
        <ChoiceField<string>
          label="Applies to"
          choices={[
            ["", "The whole balance"],
            ...dimensions.map((name) => [name, `Each ${name} on its own`] as const),
          ]}
          hint={
            books.dimensions.isEmpty() ? "For each client or fund, first add it under Dimensions." : undefined
          }
          {...bind("per")}
        />
      </CommandForm>
    </Screen>
  );
}
