import { Textarea } from "@fluentui/react-components";
import { useMemo, type ClipboardEvent, type ReactElement } from "react";
import {
  heldDayFrom,
  ifHeld,
  isDay,
  isDecimal,
  makeCommand,
  moneyOf,
  postingsOf,
  sum,
  toMoney,
  type Books,
  type Day,
} from "../../src/api";
import {
  controlAccountOf,
  isDocumentEntry,
  unappliedOn,
  type ControlRole,
} from "../../src/subjects/documents/api";
import { findParty, nameKey } from "../../src/subjects/parties/api";
import { AccountField } from "../kit/account-field";
import { AmountField } from "../kit/amount-field";
import { DateField } from "../kit/date-field";
import { today } from "../kit/days";
import { DimensionFields } from "../kit/dimension-fields";
import { FieldFrame, TextField } from "../kit/fields";
import { CommandForm, useFields, type Fields } from "../kit/form";
import { Facts, Note, Pair, Screen } from "../kit/layout";
import { announceFailure } from "../kit/messages";
import { goBack } from "../kit/navigation";
import { useBooks } from "../kit/session";
import { LineList, placeInForm } from "./line-list";
import { given, SIDES } from "./sides";
import { BLANK_ITEM, pastedItems, type TypedItem } from "./typed-items";

const PASTED_COLUMNS = "number, name, date, due date and amount open";

const isUsed = ({ dimensions, ...item }: TypedItem): boolean =>
  Object.values(item).some((text) => text !== "");

/** The balance that has no documents is complete from its last posting on. */
function lastPostedByHand(books: Books, side: ControlRole): Day {
  const postings = postingsOf(books, [controlAccountOf(books, side) ?? ""]);
  const day = postings.findLast(({ entry }) => !isDocumentEntry(entry))?.entry.date ?? today();
  return heldDayFrom(books.rollover, day);
}

function newNames(books: Books, items: readonly TypedItem[]): string[] {
  const names = items.map(({ party }) => party.trim()).filter((name) => name && !findParty(books, name));
  return [...new Map(names.map((name) => [nameKey(name), name])).values()];
}

function ItemFields({
  fields: { bind },
  number,
}: {
  fields: Fields<TypedItem>;
  number: number;
}): ReactElement {
  return (
    <>
      <Pair>
        <TextField label={`Number ${number}`} hideLabel placeholder="Number" {...bind("id")} />
        <AmountField label={`Amount ${number}`} hideLabel placeholder="Amount open" {...bind("amount")} />
      </Pair>
      <Pair>
        <DateField label={`Date ${number}`} hideLabel placeholder="Date" {...bind("date")} />
        <DateField label={`Due ${number}`} hideLabel placeholder="Due" {...bind("due")} />
      </Pair>
      <AccountField
        label={`Account ${number}`}
        hideLabel
        placeholder="Account, if not the one above"
        {...bind("account")}
      />
      <DimensionFields number={number} {...bind("dimensions")} />
    </>
  );
}

function Remainder(props: { side: ControlRole; asOf: string; items: readonly TypedItem[] }): ReactElement {
  const books = useBooks();
  const { side, asOf, items } = props;
  const { answer: held, whyNot } = useMemo(
    () => ifHeld(() => (isDay(asOf) ? unappliedOn(books, side, asOf) : 0n)),
    [books, side, asOf],
  );
  if (whyNot) return <Note>{whyNot.message}</Note>;
  const listed = sum(
    items.map(({ amount }) => (isDecimal(amount) && toMoney(amount, books.company.digits)) || 0n),
  );
  return (
    <Facts
      facts={[
        ["Listed here", moneyOf(books, listed)],
        ["Still without a document", moneyOf(books, held - listed)],
      ]}
    />
  );
}

export function OpenItemsForm({ side }: { readonly side: ControlRole }): ReactElement {
  const books = useBooks();
  const { who, partyRole } = SIDES[side];
  const start = useMemo(() => lastPostedByHand(books, side), [books, side]);
  const blank: readonly TypedItem[] = [BLANK_ITEM];
  const fields = useFields({ asOf: start, account: "", items: blank }, `open ${side}`);
  const { values, set, bind } = fields;
  const used = values.items.filter(isUsed);
  const names = newNames(books, used);
  const items = used.map((item) => ({
    ...item,
    due: given(item.due),
    account: item.account || values.account,
  }));
  const commands = [
    ...names.map((name) => makeCommand({ do: "addParty", name, roles: [partyRole] })),
    makeCommand({ do: "listOpenItems", role: side, asOf: values.asOf, items }),
  ];

  function paste(event: ClipboardEvent): void {
    event.preventDefault();
    const pasted = pastedItems(event.clipboardData.getData("text"), books.company.currency);
    if (pasted.length > 0) set({ items: [...used, ...pasted] });
    else announceFailure(`No items were found in what you pasted. Copy five columns: ${PASTED_COLUMNS}.`);
  }

  return (
    <Screen title={`List open ${side}`}>
      <CommandForm
        commands={commands}
        locate={({ field }) => placeInForm(values.items.map(isUsed), field)}
        summary={<Remainder side={side} asOf={values.asOf} items={used} />}
        submit="List the items"
        done="The open items are listed. Nothing was posted."
        kept={[fields]}
        onPosted={goBack}
        onCancel={goBack}
      >
        <p>These are already in the balance, so nothing is posted. Enter a credit as a negative amount.</p>
        <DateField label="Open as of" {...bind("asOf")} />
        <AccountField
          label="Booked to"
          hint="Where the cash basis counts them once they are paid."
          {...bind("account")}
        />
        <FieldFrame label="Paste from a sheet" hint={`Five columns: ${PASTED_COLUMNS}.`}>
          <Textarea value="" rows={1} placeholder="Click here, and paste" onPaste={paste} />
        </FieldFrame>
        <LineList
          name="items"
          noun="item"
          lines={values.items}
          blank={BLANK_ITEM}
          onChange={(changed) => set({ items: changed })}
          head={(item, number) => (
            <TextField label={`${who} ${number}`} hideLabel placeholder={who} {...item.bind("party")} />
          )}
        >
          {(item, number) => <ItemFields fields={item} number={number} />}
        </LineList>
        {names.length > 0 && <Note title={`To be added as new ${partyRole}s`}>{names.join(", ")}</Note>}
      </CommandForm>
    </Screen>
  );
}
