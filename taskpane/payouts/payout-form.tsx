import type { ReactElement } from "react";
import { entriesFrom, makeCommand, type Books } from "../../src/api";
import { findParty } from "../../src/subjects/parties/api";
import { PAYOUT_ORIGIN } from "../../src/subjects/payouts/api";
import { AccountField } from "../kit/account-field";
import { AmountField } from "../kit/amount-field";
import { DateField } from "../kit/date-field";
import { openDay, today } from "../kit/days";
import { DimensionFields } from "../kit/dimension-fields";
import { TextField } from "../kit/fields";
import { filled } from "../kit/filled";
import { useFields } from "../kit/form";
import { Pair } from "../kit/layout";
import { useBooks } from "../kit/session";
import { NewPartyField } from "../parties/new-party-field";
import { ProjectField } from "../projects/project-field";
import { PostingForm } from "../schedules/posting-form";

const AMOUNTS = { net: "", fees: "", refunds: "", tax: "", held: "", gross: "" };
const ACCOUNTS = {
  depositTo: "",
  revenueAccount: "",
  feeAccount: "",
  refundAccount: "",
  taxAccount: "",
  heldAccount: "",
};

/** Those of the platform's last payout. */
function usualAccounts(books: Books, name: string): Partial<typeof ACCOUNTS> {
  const platform = findParty(books, name);
  const last = entriesFrom(books, PAYOUT_ORIGIN).findLast(
    ({ party = "", reverses }) => platform && reverses === undefined && findParty(books, party) === platform,
  );
  const accounts = Object.entries(books.payouts.get(last?.number ?? 0)?.accounts ?? {});
  return Object.fromEntries(accounts.map(([field, code = ""]) => [field, code]));
}

export function PayoutForm(): ReactElement {
  const books = useBooks();
  const fields = useFields(
    ({ party = "" }: { readonly party?: string }) => ({
      date: openDay(books, today()),
      party: "",
      ref: "",
      project: "",
      dimensions: {},
      ...AMOUNTS,
      ...ACCOUNTS,
      ...usualAccounts(books, party),
    }),
    "payout",
  );
  const { values, bind } = fields;
  return (
    <PostingForm
      title="Enter a payout"
      command={makeCommand({ do: "recordPayout", ...filled(values) })}
      kept={[fields]}
      submit="Post the payout"
    >
      <NewPartyField label="Platform" partyRole="platform" {...bind("party")} />
      <Pair>
        <DateField label="Date" {...bind("date")} />
        <TextField label="Ref" placeholder="Optional" {...bind("ref")} />
      </Pair>
      <AmountField label="Paid out" {...bind("net")} />
      <Pair>
        <AmountField label="Fees" {...bind("fees")} />
        <AmountField label="Refunds" {...bind("refunds")} />
      </Pair>
      <Pair>
        <AmountField label="Sales tax" hint="Only tax passed on for you to pay." {...bind("tax")} />
        <AmountField label="Held back" hint="Negative when a reserve is released." {...bind("held")} />
      </Pair>
      <AmountField label="Gross sales" placeholder="To check" {...bind("gross")} />
      <AccountField label="Deposited to" types={["asset"]} {...bind("depositTo")} />
      <AccountField
        label="Revenue account"
        placeholder="The usual one"
        types={["revenue"]}
        {...bind("revenueAccount")}
      />
      {values.fees && (
        <AccountField
          label="Fees account"
          placeholder="General expense"
          types={["expense"]}
          {...bind("feeAccount")}
        />
      )}
      {values.refunds && (
        <AccountField
          label="Refunds account"
          placeholder="The revenue account"
          types={["revenue"]}
          {...bind("refundAccount")}
        />
      )}
      {values.tax && <AccountField label="Sales tax account" types={["liability"]} {...bind("taxAccount")} />}
      {values.held && <AccountField label="Reserve account" types={["asset"]} {...bind("heldAccount")} />}
      {!books.projects.isEmpty() && <ProjectField label="Project" {...bind("project")} />}
      <DimensionFields
        accounts={[values.depositTo, values.revenueAccount, values.feeAccount, values.refundAccount]}
        {...bind("dimensions")}
      />
    </PostingForm>
  );
}
