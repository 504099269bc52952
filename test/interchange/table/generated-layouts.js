import { CASH, isDebitNormal, total, trialBalanceOf } from "./generated-books";

// A layout gives rows in which a date is { day } and an amount is { cents }, for a style to spell.
const day = ({ date }) => ({ day: date });
const money = (amount) => ({ cents: amount });
const sides = (amount) => (amount > 0 ? [money(amount), ""] : ["", money(-amount)]);
const label = ({ code, name }) => `${code} ${name}`;
const debitsOf = (lines) => total(lines.map(({ amount }) => Math.max(amount, 0)));
const bothTotals = (lines) => [money(debitsOf(lines)), money(debitsOf(lines))];
const linesOf = (entries) => entries.flatMap((entry) => entry.lines.map((line) => ({ ...line, entry })));
const once = (at, ...cells) => cells.map((cell) => (at === 0 ? cell : ""));
const byEntry = (entries, rowsOf) => entries.flatMap(rowsOf);

function byAccount(entries) {
  const lines = linesOf(entries);
  const accounts = [...new Set(lines.map(({ account }) => account))];
  return accounts.map((account) => ({ account, lines: lines.filter((line) => line.account === account) }));
}

function withBalances(lines, opening = 0) {
  let balance = opening;
  return lines.map((line) => ({ ...line, balance: (balance += line.amount) }));
}

export const JOURNALS = {
  "numbered lines": (entries) => [
    ["Entry", "Date", "Account", "Memo", "Debit", "Credit"],
    ...linesOf(entries).map(({ entry, account, amount }) => [
      entry.number,
      day(entry),
      label(account),
      entry.memo,
      ...sides(amount),
    ]),
    ["", "", "Total", "", ...bothTotals(linesOf(entries))],
  ],
  "signed amounts": (entries) => [
    ["Date", "Type", "Account No.", "Account Name", "Amount"],
    ...linesOf(entries).map(({ entry, account, amount }) => [
      day(entry),
      "Check",
      account.code,
      account.name,
      money(amount),
    ]),
  ],
  "a column of sides": (entries) => [
    ["Line ID", "Posting Date", "GL Account", "Dr/Cr", "Amt"],
    ...linesOf(entries).map(({ entry, account, amount }, at) => [
      at,
      day(entry),
      label(account),
      amount > 0 ? "Dr" : "Cr",
      money(Math.abs(amount)),
    ]),
  ],
  "each day's date once": (entries) => [
    ["Date", "Particulars", "Amount", ""],
    ["", "", "Debit", "Credit"],
    ...byEntry(entries, (entry, index) =>
      entry.lines.map(({ account, amount }, at) => [
        at === 0 && entry.date !== entries[index - 1]?.date ? day(entry) : "",
        label(account),
        ...sides(amount),
      ]),
    ),
  ],
  "an account beside each amount": (entries) => [
    ["Date", "Account", "Debit", "Account", "Credit", "Narration"],
    ...byEntry(entries, (entry) => {
      const [debits, credits] = [1, -1].map((sign) => entry.lines.filter(({ amount }) => amount * sign > 0));
      const half = (line) => (line ? [label(line.account), money(Math.abs(line.amount))] : ["", ""]);
      return Array.from({ length: Math.max(debits.length, credits.length) }, (_, at) => [
        ...once(at, day(entry)),
        ...half(debits[at]),
        ...half(credits[at]),
        ...once(at, entry.memo),
      ]);
    }),
  ],
  "QuickBooks Online": (entries) => [
    ["", "Date", "Transaction Type", "Num", "Memo/Description", "Account", "Debit", "Credit"],
    ...byEntry(entries, (entry) => [
      ...entry.lines.map(({ account, amount }, at) => [
        "",
        ...once(at, day(entry), "Journal Entry", entry.number),
        entry.memo,
        label(account),
        ...sides(amount),
      ]),
      ["", "", "", "", "", "", ...bothTotals(entry.lines)],
    ]),
    ["TOTAL", "", "", "", "", "", ...bothTotals(linesOf(entries))],
  ],
  "QuickBooks Desktop's detail by account": (entries) => [
    ["", "Trans #", "Type", "Date", "Memo", "Split", "Amount", "Balance"],
    ...byAccount(entries).flatMap(({ account, lines }) => [
      [`${account.code} · ${account.name}`],
      ...withBalances(lines).map(({ entry, amount, balance }) => [
        "",
        entry.number,
        "Bill",
        day(entry),
        entry.memo,
        "-SPLIT-",
        money(amount),
        money(balance),
      ]),
      [
        `Total ${account.code} · ${account.name}`,
        "",
        "",
        "",
        "",
        "",
        money(total(lines.map(({ amount }) => amount))),
      ],
    ]),
  ],
  "a ledger without numbers": (entries) => [
    ["Account", "Date", "Reference", "Debit Amt", "Credit Amt", "Balance"],
    ...byAccount(entries).flatMap(({ account, lines }) =>
      withBalances(lines).map(({ entry, amount, balance }) => [
        label(account),
        day(entry),
        entry.number,
        ...sides(amount),
        money(balance),
      ]),
    ),
  ],
  "Xero's Journal Report": (entries) => [
    ["Date", "Journal ID", "Account Code", "Account", "Debit", "Credit", "Posted Date"],
    ...byEntry(entries, (entry) => [
      [`ID ${entry.number} ${entry.memo}`],
      ...entry.lines.map(({ account, amount }) => [
        day(entry),
        entry.number,
        account.code,
        account.name,
        ...sides(amount),
        day(entry),
      ]),
      ["Total", "", "", "", ...bothTotals(entry.lines)],
    ]),
  ],
  "Sage 50": (entries) => [
    ["", "", "", "Account Number", "Account Description", "Debits", "Credits"],
    ...byEntry(entries, (entry) => [
      [day(entry), `J${entry.number}`, entry.memo],
      ...entry.lines.map(({ account, amount }) => [
        "",
        "",
        "",
        account.code,
        account.name,
        ...sides(amount).map((cell) => cell || "-"),
      ]),
    ]),
  ],
  MYOB: (entries) => [
    ["ID No.", "Account No.", "Account Name", "Debit", "Credit"],
    ...byEntry(entries, (entry) => [
      ["GJ", day(entry), entry.memo],
      ...entry.lines.map(({ account, amount }) => [
        `GJ${entry.number}`,
        account.code,
        account.name,
        ...sides(amount),
      ]),
    ]),
    ["", "", "Grand Total:", ...bothTotals(linesOf(entries))],
  ],
};

const AS_OF = ["Trial Balance as of December 31, 2026"];

export const TRIAL_BALANCES = {
  "debits and credits": (entries) => [
    AS_OF,
    ["Account ID", "Account Description", "Debit Amt", "Credit Amt"],
    ...trialBalanceOf(entries).map(({ account, amount }) => [account.code, account.name, ...sides(amount)]),
    ["", "Total:", ...bothTotals(trialBalanceOf(entries))],
  ],
  "normal sides": (entries) => [
    AS_OF,
    ["Account", "Type", "Balance"],
    ...trialBalanceOf(entries).map(({ account, amount }) => [
      label(account),
      account.type,
      money(isDebitNormal(account) ? amount : -amount),
    ]),
  ],
  "a pair of columns for each month": (entries) => [
    ["", "Nov 2026", "", "Dec 2026", ""],
    ["", "Debit", "Credit", "Debit", "Credit"],
    ...trialBalanceOf(entries).map(({ account, amount }) => [
      label(account),
      ...sides(2 * amount),
      ...sides(amount),
    ]),
  ],
  "opening, movement and closing": (entries) => [
    AS_OF,
    ["Account", "Opening Balance", "Debit", "Credit", "Closing Balance"],
    ...trialBalanceOf(entries).map(({ account, amount }) => [
      label(account),
      money(3 * amount),
      ...sides(-2 * amount),
      money(amount),
    ]),
  ],
};

const movementsOf = (entries) =>
  withBalances(
    entries.map(({ lines: [cash, other], ...entry }) => ({
      entry,
      amount: cash.amount,
      category: label(other.account),
    })),
  );

function cashbook(headings, cellsOf, order = (rows) => rows) {
  return (entries) => [
    ["Date", "Description", "Category", ...headings],
    ...order(
      movementsOf(entries).map((row) => [day(row.entry), row.entry.memo, row.category, ...cellsOf(row)]),
    ),
  ];
}

/** Each with the answer to the question of its signs, should that be asked. */
export const CASHBOOKS = {
  "money in and out": [
    cashbook(["Money in", "Money out", "Balance"], (row) => [...sides(row.amount), money(row.balance)]),
  ],
  "money out negative": [cashbook(["Amount"], (row) => [money(row.amount)]), "negative"],
  "money out positive": [cashbook(["Amount"], (row) => [money(-row.amount)]), "positive"],
  "every amount positive": [cashbook(["Amount"], (row) => [money(Math.abs(row.amount))]), "category"],
  "a column of directions": [
    cashbook(["Type", "Amount"], (row) => [
      row.amount > 0 ? "Deposit" : "Withdrawal",
      money(Math.abs(row.amount)),
    ]),
  ],
  "the books' debits and credits": [cashbook(["Debit", "Credit"], (row) => sides(row.amount)), "negative"],
  "the bank's debits and credits, newest first": [
    cashbook(
      ["Debit", "Credit", "Balance"],
      (row) => [...sides(-row.amount), money(row.balance)],
      (rows) => rows.toReversed(),
    ),
    "positive",
  ],
};

export const CASH_ACCOUNT = label(CASH);
