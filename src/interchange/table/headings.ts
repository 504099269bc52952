import type { Value } from "../../values/cell";

/**
 * What a column can hold, and the headings that programs and people give it, the surest first.
 * Roles choose in this order, so "Description" is the entry's memo unless there is a "Narration".
 */
const HEADINGS = {
  entry: `transaction id, journal id, trans no, journal number, journal no, entry, entry no, entry number, entry id,
    transaction no, transaction number, txn id, txn no, txnidx, je, je no, je number, journal entry, journal entry no,
    voucher, voucher no, voucher number, id`,
  date: `date, transaction date, journal date, entry date, posting date, txn date, trans date, post date, posted,
    effective date, day, datum, fecha`,
  debitAccount: "debit account, account debited, dr account, account dr",
  creditAccount: "credit account, account credited, cr account, account cr",
  account: `full account name, account full name, full name, account name, account, accounts, account title,
    account titles, account titles and explanation, account title and explanation, account titles and explanations,
    account and explanation, accounts and explanation, account and description, account description, gl account,
    ledger account, nominal account, distribution account, acct, acct name, ledger, konto, compte, cuenta`,
  code: `account code, account number, account no, acct no, acct code, gl code, nominal code, code, account`,
  category: "category, category name, expense category, analysis",
  debit: "debit, debits, dr, debit amount, amount debit, debit year to date, ytd debit, soll, debe",
  credit: "credit, credits, cr, credit amount, amount credit, credit year to date, ytd credit, haben, haber",
  moneyIn: `money in, in, paid in, cash in, amount in, receipts, received, deposit, deposits, income, inflow`,
  moneyOut: `money out, out, paid out, cash out, amount out, payments, payment, paid, spent, withdrawal, withdrawals,
    expense, expenses, expenditure, disbursements, outflow`,
  amount:
    "value num, amount num, amount, net amount, signed amount, debits less credits, value, betrag, montant, importe",
  side: "dr cr, d c, debit credit, debit or credit, side, posting type",
  balance:
    "balance, running balance, running bal, bank balance, cash balance, opening balance, closing balance, saldo",
  split: "split, split account, item split account",
  memo: `narration, transaction description, memo description, description, memo, explanation, particulars, details,
    narrative, notes, note, comment, comments, text`,
  lineMemo: "transaction line description, line memo, line description, memo, description",
  ref: `num, ref, reference, ref no, reference no, reference number, number, no, check no, cheque no, check number,
    doc no, document no, invoice number, invoice no, receipt no`,
  name: "name, payee, party, contact, customer, vendor, supplier, paid to",
  accountType: "account type, acct type, type",
  transactionType:
    "transaction type, trans type, txn type, entry type, journal type, source type, source, kind",
  accountGroup: "account group, account class, classification",
  parent: "parent, parent account, parent code, subaccount of",
  currency: "currency, commodity currency, currency code, commodity",
};

/** A "categoryAmount" column is one of a cashbook's analysis columns: its heading is the account. */
export type Role = keyof typeof HEADINGS | "categoryAmount";

/** A role for each column, or undefined for a column that is not read. */
export type Roles = readonly (Role | undefined)[];

/** "*Debit ($)" and "DEBIT" are the same heading, and so are "Trans #" and "trans_no". */
function plainHeading(heading: Value): string {
  return String(heading)
    .slice(0, 100)
    .normalize("NFD")
    .toLowerCase()
    .replace(/(?<=\S\s*)\(.*\)|\s(usd|eur|gbp|cad|aud)\s*$/g, "")
    .replace("#", "no")
    .replace("&", "and")
    .replace(/[^a-z\d]/g, "");
}

const KNOWN = (Object.keys(HEADINGS) as (keyof typeof HEADINGS)[]).map((role) => ({
  role,
  headings: HEADINGS[role].split(",").map(plainHeading),
}));

/** The role that each heading names. No role is given twice. */
export function rolesOfHeadings(row: readonly Value[]): (Role | undefined)[] {
  const plain = row.map(plainHeading);
  const roles: (Role | undefined)[] = row.map(() => undefined);
  for (const { role, headings } of KNOWN) {
    const columns = headings.map((heading) => plain.findIndex((each, at) => each === heading && !roles[at]));
    const column = columns.find((at) => at >= 0);
    if (column !== undefined) roles[column] = role;
  }
  return roles;
}

/** The columns whose heading repeats an earlier one, each with the column that it repeats. */
export function repeatedHeadings(row: readonly Value[]): { column: number; first: number }[] {
  const texts = row.map((heading) => String(heading).trim().toLowerCase());
  return texts
    .map((text, column) => ({ column, first: text === "" ? column : texts.indexOf(text) }))
    .filter(({ column, first }) => first < column);
}
