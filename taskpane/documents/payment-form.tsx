import { Button } from "@fluentui/react-components";
import type { ReactElement } from "react";
import {
  accountsOf,
  isDay,
  laterOf,
  makeCommand,
  moneyOf,
  toDecimal,
  type Books,
  type Dimensions,
} from "../../src/api";
import { debitsControl, discountLeft, openAmount, type Document } from "../../src/subjects/documents/api";
import { findMethod, methodsOf } from "../../src/subjects/parties/api";
import { AccountField } from "../kit/account-field";
import { AddedTags } from "../kit/added-tags";
import { AmountField } from "../kit/amount-field";
import { DateField } from "../kit/date-field";
import { shortDay, today } from "../kit/days";
import { ChoiceField, TextField } from "../kit/fields";
import { CommandForm, useFields, type Fields } from "../kit/form";
import { Note, Pair, Screen } from "../kit/layout";
import { goBack } from "../kit/navigation";
import { useBooks } from "../kit/session";
import { OpenLine } from "./settle-forms";
import { ADDED_TAGS_HINT, given, paymentTitle } from "./sides";
import { WhatItPosts } from "./what-it-posts";

function startingValues(books: Books, document: Document): TypedPayment {
  const cash = accountsOf(books.chart).find(
    ({ flow, active, header }) => flow === "cash" && active && !header,
  );
  return {
    date: laterOf(today(), document.listedOn ?? document.date),
    amount: toDecimal(openAmount(books, document), books.company.digits),
    account: cash?.code ?? "",
    method: "",
    ref: "",
    discount: "",
    discountAccount: "",
    reason: "",
    dimensions: {},
  };
}

type TypedPayment = Readonly<
  Record<
    "date" | "amount" | "account" | "method" | "ref" | "discount" | "discountAccount" | "reason",
    string
  > & { dimensions: Dimensions }
>;

function DiscountFields(props: {
  document: Document;
  fields: Fields<TypedPayment>;
}): ReactElement | undefined {
  const books = useBooks();
  const { document } = props;
  const { values, set, bind } = props.fields;
  const [left, open] = [discountLeft(books, document), openAmount(books, document)];
  if (!document.offer || left === 0n) return undefined;
  const isLate = isDay(values.date) && values.date > document.offer.through;
  const { digits } = books.company;
  const take = left < open && values.discount === "" && (
    <Button
      size="small"
      onClick={() => set({ discount: toDecimal(left, digits), amount: toDecimal(open - left, digits) })}
    >
      {isLate ? "Allow it" : "Take it"}
    </Button>
  );
  return (
    <>
      <Note action={take}>
        A discount of {moneyOf(books, left)} {isLate ? "ended on" : "runs through"}{" "}
        {shortDay(document.offer.through)}.
      </Note>
      <AmountField label="Discount" hint="Settled on top of the amount paid." {...bind("discount")} />
      {values.discount !== "" && (
        <AccountField
          label="Discount account"
          placeholder="The document's own accounts"
          {...bind("discountAccount")}
        />
      )}
      {values.discount !== "" && isLate && <TextField label="Why it is allowed late" {...bind("reason")} />}
    </>
  );
}

export function PaymentForm({ document }: { readonly document: Document }): ReactElement {
  const books = useBooks();
  const fields = useFields(startingValues(books, document));
  const { values, set, bind } = fields;
  const { discount, discountAccount, reason, ...payment } = values;
  const discounting = given(discount) && { discount, discountAccount, reason };
  const commands = [makeCommand({ do: "pay", document: document.id, ...payment, ...(discounting || {}) })];
  const methods = methodsOf(books).filter(({ active }) => active);
  return (
    <Screen title={paymentTitle(document.kind)}>
      <CommandForm commands={commands} submit="Post payment" onPosted={goBack} onCancel={goBack}>
        <OpenLine document={document} />
        <Pair>
          <DateField label="Date" {...bind("date")} />
          <AmountField label="Amount" {...bind("amount")} />
        </Pair>
        {methods.length > 0 && (
          <ChoiceField<string>
            label="Method"
            choices={[["", "Not stated"], ...methods.map(({ name }) => [name, name] as const)]}
            {...bind("method")}
            onChange={(method) =>
              set({ method, account: findMethod(books, method)?.account ?? values.account })
            }
          />
        )}
        <AccountField
          label={debitsControl(document.kind) ? "Received into" : "Paid from"}
          types={["asset", "liability", "equity"]}
          {...bind("account")}
        />
        <TextField label="Check or reference number" {...bind("ref")} />
        <DiscountFields document={document} fields={fields} />
        <AddedTags hint={ADDED_TAGS_HINT} {...bind("dimensions")} />
        <WhatItPosts commands={commands} />
      </CommandForm>
    </Screen>
  );
}
