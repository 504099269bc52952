import type { ReactElement } from "react";
import {
  flatten,
  labelOf,
  LAST_DAY,
  makeCommand,
  monthStart,
  outline,
  toDecimal,
  type Money,
} from "../../src/api";
import { isWatched, thresholdsOn } from "../../src/subjects/evidence/api";
import { AmountField } from "../kit/amount-field";
import { DateField } from "../kit/date-field";
import { openDay, workingDay } from "../kit/days";
import { CheckField } from "../kit/fields";
import { CommandForm, useFields } from "../kit/form";
import { Screen, Section } from "../kit/layout";
import { goBack } from "../kit/navigation";
import { useBooks } from "../kit/session";

export function Settings(): ReactElement {
  const books = useBooks();
  const typed = (amount?: Money): string =>
    amount === undefined ? "" : toDecimal(amount, books.company.digits);
  const current = thresholdsOn(books, LAST_DAY);
  const initial = {
    from: books.evidence.thresholds.at(-1)?.from ?? openDay(books, monthStart(workingDay(books))),
    receiptsOver: typed(current.receiptsOver),
    capitalizeOver: typed(current.capitalizeOver),
  };
  const fields = useFields(initial, "evidence thresholds");
  const { values, bind } = fields;
  const watched = useFields<Record<string, boolean>>({}, "accounts to flag");
  const accounts = flatten(outline(books.chart)).filter(({ type, header }) => type === "expense" && !header);
  const thresholds = makeCommand({
    do: "setEvidenceThresholds",
    from: values.from,
    receiptsOver: values.receiptsOver || undefined,
    capitalizeOver: values.capitalizeOver || undefined,
  });
  const commands = [
    ...(JSON.stringify(values) === JSON.stringify(initial) ? [] : [thresholds]),
    ...Object.entries(watched.values).map(([account, flagged]) =>
      makeCommand({
        do: "flagLargeExpenses",
        account,
        flagged,
      }),
    ),
  ];
  return (
    <Screen title="Evidence thresholds">
      <CommandForm
        commands={commands}
        kept={[fields, watched]}
        submit="Save"
        done="The thresholds are saved."
        onPosted={goBack}
        onCancel={goBack}
      >
        <AmountField label="An entry needs a receipt over" placeholder="Never" {...bind("receiptsOver")} />
        <AmountField
          label="Flag an expense over"
          placeholder="Never"
          hint="The capitalization threshold. The IRS's de minimis safe harbor is 2,500.00 an item, if you elect it on the return."
          {...bind("capitalizeOver")}
        />
        <DateField label="For entries dated from" {...bind("from")} />
        <Section title="Accounts to flag">
          <div>
            {accounts.map((account) => (
              <CheckField
                key={account.code}
                label={labelOf(account)}
                value={watched.values[account.code] ?? isWatched(books, account)}
                onChange={(flagged) => watched.set({ [account.code]: flagged })}
              />
            ))}
          </div>
        </Section>
      </CommandForm>
    </Screen>
  );
}
