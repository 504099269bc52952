import { Button } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { makeCommand, type CommandNamed, type Entry, type PartyShare } from "../../src/api";
import { documentOf } from "../../src/subjects/documents/api";
import { dealingOf, sharesOf } from "../../src/subjects/parties/api";
import { AmountField } from "../kit/amount-field";
import { EntryLines } from "../kit/entry-lines";
import { TextField } from "../kit/fields";
import { CommandForm, fieldsOf, useFields } from "../kit/form";
import { Buttons, Pair, Screen } from "../kit/layout";
import { go, goBack } from "../kit/navigation";
import { useBooks } from "../kit/session";
import { EntryMethodField, PartyField } from "./dealing-fields";

type TypedShare = Required<PartyShare>;

const BLANK: TypedShare = { party: "", amount: "", percent: "" };

function namingOf(shares: readonly TypedShare[]): Pick<CommandNamed<"setParties">, "party" | "parties"> {
  const named = shares.filter(({ party }) => party !== "");
  if (named.length <= 1) return { party: named[0]?.party ?? null };
  const parties = named.map(({ party, amount, percent }) => ({
    party,
    amount: amount || undefined,
    percent: percent.replace("%", "").trim() || undefined,
  }));
  return { parties };
}

export function SetPartyForm({ entry }: { readonly entry: Entry }): ReactElement {
  const books = useBooks();
  const dealing = dealingOf(books, entry);
  const given = sharesOf(dealing).map((share) => ({
    party: share.party,
    amount: share.amount ?? "",
    percent: share.percent ?? "",
  }));
  const fields = useFields(
    {
      shares: given.length > 0 ? given : [BLANK],
      method: dealing.method ?? "",
    },
    `parties of ${entry.number}`,
  );
  const { values, set, bind } = fields;
  const { shares, method } = values;
  const isFixed = documentOf(books, entry) !== undefined;
  const equity = entry.lines.find(
    ({ account, credit }) => credit > 0n && books.chart.get(account)?.type === "equity",
  );
  const places = shares.flatMap(({ party }, index) => (party === "" ? [] : [index]));
  return (
    <Screen title={`Party and method of entry ${entry.number}`}>
      {entry.memo && <p>{entry.memo}</p>}
      <EntryLines lines={entry.lines} />
      <CommandForm
        commands={[
          makeCommand({
            do: "setParties",
            entry: entry.number,
            ...(isFixed ? {} : namingOf(shares)),
            method: method || null,
          }),
        ]}
        locate={({ field }) =>
          (field === "party" ? "parties.0.party" : field)?.replace(/\d+/, (sent) =>
            String(places[Number(sent)]),
          )
        }
        kept={[fields]}
        submit="Record"
        done={`Recorded. No amount of entry ${entry.number} changed.`}
        onPosted={goBack}
        onCancel={goBack}
      >
        {!isFixed &&
          shares.map((share, index) => {
            const change = (changes: Partial<TypedShare>): void =>
              set({ shares: shares.with(index, { ...share, ...changes }) });
            const own = fieldsOf(share, change, `parties.${index}.`);
            return (
              <div key={index} className="stack">
                <PartyField
                  label={shares.length > 1 ? `Party ${index + 1}` : "Party"}
                  {...own.bind("party")}
                />
                {shares.length > 1 && (
                  <Pair>
                    <AmountField label="Amount" placeholder="The rest" {...own.bind("amount")} />
                    <TextField label="Or percent" {...own.bind("percent")} />
                  </Pair>
                )}
              </div>
            );
          })}
        <EntryMethodField
          label="Paid by"
          hint={
            equity &&
            `If an owner paid this, choose how, or add a method that draws on account ${equity.account}. A check counts toward a Form 1099, and a card doesn't.`
          }
          accounts={entry.lines.map(({ account }) => account)}
          {...bind("method")}
        />
        <Buttons>
          {!isFixed && (
            <Button size="small" onClick={() => set({ shares: [...shares, BLANK] })}>
              Share with another party
            </Button>
          )}
          <Button size="small" onClick={() => go("parties", { action: "method" })}>
            Add a payment method
          </Button>
        </Buttons>
      </CommandForm>
    </Screen>
  );
}
