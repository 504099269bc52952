/**
 * Each bug replaces `from`, which must occur exactly once in that file of src/kernel/, with `to`.
 * `breaks` is the file in Laws/ that Lean must then reject.
 */
export const BUGS = [
  {
    name: "law 1: an entry of more than 1,000 lines need not balance",
    file: "entry.ts",
    from: "net(lines) === 0n",
    to: "(count > 1000n || net(lines) === 0n)",
    breaks: "Entries",
  },
  {
    name: "law 5: a reversal keeps its original's sides",
    file: "entry.ts",
    from: "debit: line.credit, credit: line.debit",
    to: "debit: line.debit, credit: line.credit",
    breaks: "Entries",
  },
  {
    name: "laws 6 and 8: a credit balance is shown negative",
    file: "balance.ts",
    from: "isDebitNormal ? netDebit : -netDebit",
    to: "netDebit",
    breaks: "Statements",
  },
  {
    name: "sections: net income is before income tax",
    file: "sections.ts",
    from: "- totals.otherExpenses - totals.incomeTax",
    to: "- totals.otherExpenses",
    breaks: "Sections",
  },
  {
    name: "law 10: investing takes cash that operating has taken",
    file: "cash-flow.ts",
    from: "take(cash - toOperating, investing)",
    to: "take(cash, investing)",
    breaks: "CashFlow",
  },
  {
    name: "law 14: the last closed day takes an entry (< for <=)",
    file: "periods.ts",
    from: "day <= closedThrough",
    to: "day < closedThrough",
    breaks: "Books",
  },
  {
    name: "law 16: a close leaves the credit balances",
    file: "closing.ts",
    from: "balance.netDebit !== 0n",
    to: "balance.netDebit > 0n",
    breaks: "Closing",
  },
  {
    name: "law 18: a tie for the odd cent goes to the later member",
    file: "apportion.ts",
    from: "other.position < share.position",
    to: "other.position > share.position",
    breaks: "Apportion",
  },
  {
    name: "laws 19 to 21: a close forgets the running total",
    file: "members.ts",
    from: "total = total + stake.given;",
    to: "total = income;",
    breaks: "Members",
  },
  {
    name: "law 23: a distribution counts more than was declared",
    file: "parties.ts",
    from: "upTo(property, declared - inMoney)",
    to: "upTo(property, declared)",
    breaks: "Parties",
  },
  {
    name: "law 25: a card payment is reported as paid",
    file: "form1099.ts",
    from: 'line.isCard ? "card" : "none"',
    to: 'line.isCard ? "paid" : "none"',
    breaks: "Form1099",
  },
  {
    name: "law 27: half a cent rounds down",
    file: "rounding.ts",
    from: "(2n * product + denominator)",
    to: "(2n * product + denominator - 1n)",
    breaks: "Rounding",
  },
  {
    name: "laws 26 and 28: the last month doesn't take what is left",
    file: "prorate.ts",
    from: "(whole - before) * days",
    to: "weightOf(part.days, part.length) * days",
    breaks: "Proration",
  },
  {
    name: "law 29: a run posts the largest shortfall",
    file: "catch-up.ts",
    from: "shortfall < smallest",
    to: "shortfall > smallest",
    breaks: "CatchUp",
  },
  {
    name: "law 31: personal-use property depreciates from the greater figure",
    file: "tax-basis.ts",
    from: "value < adjustedBasis",
    to: "value > adjustedBasis",
    breaks: "Figures",
  },
  {
    name: "law 33: a discount rounds up",
    file: "documents.ts",
    from: "(total * numerator) / denominator",
    to: "(total * numerator + denominator - 1n) / denominator",
    breaks: "Figures",
  },
  {
    name: "law 34: a later low is taken without what came before it",
    file: "limits.ts",
    from: "earlier.change + later.lowest",
    to: "later.lowest",
    breaks: "Limits",
  },
  {
    name: "law 35: a hold frees room",
    file: "limits.ts",
    from: "gained < 0n ? -gained : 0n",
    to: "-gained",
    breaks: "Limits",
  },
];

/** Changes no result, so its proof must stand. That shows that it isn't the copying that breaks the others. */
export const HARMLESS = {
  name: "equal revenue and expenses take the other branch",
  file: "projects.ts",
  from: "expenses > revenue",
  to: "expenses >= revenue",
  breaks: "Figures",
};
