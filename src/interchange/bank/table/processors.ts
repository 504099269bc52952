import type { BankColumns } from "../../../subjects/bank/rules/model";
import type { Money } from "../../../values/money";
import type { Grid, GridRow } from "./grid";

/** Where a payment processor's table differs from a bank's in more than its headings. */
export interface Processor {
  /** The other party, when no one column has it. */
  payee?(row: GridRow, amount: Money): string;
  /** Why a row is no movement of this account. */
  elsewhere?(row: GridRow, amount: Money): string | undefined;
  /** Whether a row's amount has its fee in it, whatever the others do. */
  holdsFee?(amount: Money): boolean;
  /** The columns in which a payment's own row gives its refund. */
  readonly refunds?: Pick<BankColumns, "amount" | "date">;
  readonly notice?: string;
}

const VENMO_BALANCE = /^(venmo( balance)?)?$/i;

function venmo(grid: Grid): Processor {
  const [type, from, to, source, destination] = ["Type", "From", "To", "Funding Source", "Destination"].map(
    (heading) => grid.find(heading),
  );
  return {
    // A charge is a request, so it is "from" the one who is paid.
    payee: (row, amount) => row.text(amount < 0n === /^charge$/i.test(row.text(type)) ? from : to),
    elsewhere(row, amount) {
      const other = row.text(amount < 0n ? source : destination);
      if (VENMO_BALANCE.test(other)) return undefined;
      return `it was paid ${amount < 0n ? "from" : "to"} ${other}, and is on that account's statement`;
    },
    // An instant transfer's fee comes out of what reaches the bank.
    holdsFee: (amount) => amount < 0n,
  };
}

function stripePayments(grid: Grid): Processor {
  return {
    refunds: {
      amount: grid.find("Converted Amount Refunded", "Amount Refunded"),
      date: grid.find("Refunded date", "Refunded"),
    },
    notice:
      "Stripe's list of payments has no payouts, disputes or other fees. Its balance report has them all.",
  };
}

export function processorOf(bank: string | undefined, grid: Grid): Processor {
  if (bank === "Venmo") return venmo(grid);
  return bank === "Stripe payments" ? stripePayments(grid) : {};
}
