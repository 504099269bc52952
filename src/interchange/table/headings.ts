import type { Value } from "../../values/cell";

/**
 * What a column can hold, and the headings that programs and people give it, the surest first.
 * Roles choose in this order, so "Description" is the entry's memo unless there is a "Narration".
 */
const HEADINGS = {
  entry: `transaction id, journal id, trans no, journal number, journal no, entry, entry no, entry number, entry id,
    transaction no, transaction number, txn id, txn no, txnidx, je, je no, je number, je id, journal entry,
    journal entry no, journal entry id, voucher, voucher no, voucher number, voucher id, vch no, ecriture num,
    asiento, id, id no`,
  date: `date, transaction date, journal date, entry date, posting date, txn date, trans date, post date, gl date,
    accounting date, ecriture date, posted, effective date, day, datum, buchungsdatum, belegdatum, fecha, data,
    tanggal, dato`,
  month: "month",
  year: "year",
  debitAccount: `debit account name, debit account, account debited, debited account, dr account, account dr,
    debit ledger, debit gl account, sollkonto`,
  creditAccount: `credit account name, credit account, account credited, credited account, cr account, account cr,
    credit ledger, credit gl account, habenkonto`,
  debitCode: "debit account code, debit account no, debit account id, debit code, debit account",
  creditCode: "credit account code, credit account no, credit account id, credit code, credit account",
  account: `full account name, account full name, full name, account name, gl account name, account, accounts,
    account title, account titles, account titles and explanation, account title and explanation,
    account titles and explanations, account and explanation, accounts and explanation, account and description,
    account description, gl account description, gl description, gl account, gl name, name of account, title of account, account head,
    ledger account, ledger name, nominal account, nominal name, distribution account, acct, acct name, ledger,
    compte lib, konto, compte, cuenta, cuentas, nombre de cuenta, nombre de cuentas, conta, nama akun, akun`,
  subaccount: "subaccount, subaccount name",
  code: `account code, account number, account no, acct no, acct code, account id, gl code, gl account no,
    gl account code, gl account id, gl no, nominal code, nominal account ref, ledger code, compte num, kode akun, codigo, code, account,
    gl account, accno, nc`,
  category: "category, category name, expense category, income category, analysis",
  debit:
    "debit, debits, dr, debit amount, amount debit, debit year to date, ytd debit, soll, debe, debet, debito, debitos",
  credit: `credit, credits, cr, credit amount, amount credit, credit year to date, ytd credit, haben, haber, kredit,
    credito, creditos`,
  moneyIn: `money in, in, paid in, cash in, amount in, receipts, receipt amount, received, amount received,
    cash received, deposit, deposits, deposit amount, deposit credit, income, inflow, cash inflow, revenue`,
  moneyOut: `money out, out, paid out, cash out, amount out, payments, payment, payment amount, payment debit, paid,
    amount paid, cash paid, spent, withdrawal, withdrawals, withdrawal amount, expense, expenses, expenditure,
    disbursements, outflow, cash outflow`,
  amount: `value num, amount num, amount, net amount, signed amount, transaction amount, line amount,
    debits less credits, value, betrag, montant, importe`,
  side: `dr cr, cr dr, d c, debit credit, debit or credit, dr or cr, debit credit indicator, side, posting type,
    direction, in out, income expense, sens`,
  balance: `balance, running balance, running bal, running total, bank balance, cash balance, closing balance,
    ending balance, current balance, account balance, total balance, balance total, opening balance, saldo`,
  offset: "offset account, offset, contra account, counter account",
  split: "split, split account, item split account",
  memo: `narration, transaction description, memo description, description, memo, explanation, particulars, details,
    narrative, entry description, journal description, ecriture lib, notes, note, remarks, comment, comments, text,
    buchungstext, libelle, concepto, detalle, descripcion, keterangan`,
  lineMemo: "transaction line description, line memo, line description, memo, description",
  ref: `num, ref, reference, ref no, reference no, reference number, number, no, check no, cheque no, check number,
    doc no, document no, invoice number, invoice no, receipt no, transaction ref, piece ref`,
  name: "name, payee, party, contact, customer, vendor, supplier, paid to",
  accountType: "account type, acct type, type",
  transactionType:
    "transaction type, entry type, journal type, voucher type, vch type, source type, source, kind",
  accountGroup: "account group, account class, account category, root type, element, classification, class",
  parent: "parent, parent account, parent code, parent account code, parent account number, subaccount of",
  status: "status, posting status",
  currency: "currency, commodity currency, currency code, commodity",
};

/**
 * The roles that several columns may have. The heading of a "categoryAmount", one of a cashbook's analysis columns,
 * is its account. That of a "dimension" is its name, unless a "dimensionName" column stands just before it.
 */
const SHARED_ROLES = ["categoryAmount", "dimension", "dimensionName", "otherName"] as const;

export type Role = keyof typeof HEADINGS | (typeof SHARED_ROLES)[number];

export const ROLES = [...Object.keys(HEADINGS), ...SHARED_ROLES] as readonly Role[];

export function isForOneColumn(role: Role | undefined): boolean {
  return role !== undefined && SHARED_ROLES.every((shared) => shared !== role);
}

/** Whether the column helps to tell what kind of row it is in, which a tag or a further name doesn't. */
export function isTelling(role: Role | undefined): boolean {
  return isForOneColumn(role) || role === "categoryAmount";
}

/** The roles of the columns that hold money. */
export const AMOUNT_ROLES: readonly Role[] = [
  "debit",
  "credit",
  "amount",
  "moneyIn",
  "moneyOut",
  "balance",
  "categoryAmount",
];

/** The roles of the columns that name an account. */
export const ACCOUNT_ROLES: readonly Role[] = [
  "account",
  "subaccount",
  "code",
  "category",
  "debitAccount",
  "creditAccount",
  "debitCode",
  "creditCode",
  "offset",
];

/** A role for each column, or undefined for a column that is not read. */
export type Roles = readonly (Role | undefined)[];

export type Side = "debit" | "credit";

const ABBREVIATIONS: Record<string, string> = {
  account: "acc acct accnt",
  amount: "amt amnt amounts",
  balance: "bal",
  credit: "cr credits",
  debit: "dr debits",
  description: "desc descr",
  document: "doc",
  journal: "jnl jrnl",
  number: "no num nbr nr",
  reference: "ref",
  transaction: "tran trans trx txn",
};
const FULL_WORDS = new Map(
  Object.entries(ABBREVIATIONS).flatMap(([full, short]) => short.split(" ").map((word) => [word, full])),
);
/** A bracket that opens the heading starts no aside, and is captured to be kept. */
const ASIDE = /^(\s*[([])|[([].*[)\]]|[\s_](in[\s_])?(usd|eur|gbp|cad|aud|nzd|inr|zar)\s*$/gi;
/** A heading that names a period, such as "2025", "Dec 2025" or "Current Year". */
export const PERIOD = /(^|\D)(19|20)\d\d(?!\d)|\b(current|this|previous|prior|last) (year|period)\b/i;
const SIDE_IN_BRACKETS = /^\W*(amount|amt|account)\s*\((dr|cr|debit|credit)\.?\)/i;
const NOT_AN_AMOUNT = ["account", "card", "code", "note", "memo", "number", "limit", "terms"];

/** Puts spaces between the words of "debit_amount", "DebitAmount" or "YTDDebit". */
export function partWords(heading: string): string {
  return heading.replace(/_|([a-z](?=[A-Z])|[A-Z](?=[A-Z][a-z]))/g, "$1 ");
}

export function yearsIn(text: string): string[] {
  return (text.match(/\d+/g) ?? []).filter((digits) => /^(19|20)\d\d$/.test(digits));
}

/** In lower case, without accents: "*TransAmt #" gives "trans", "amt" and "no". */
function wordsOf(heading: string): string[] {
  const unaccented = heading.slice(0, 100).normalize("NFD").replace(/\p{M}/gu, "");
  const spaced = partWords(unaccented)
    .toLowerCase()
    .replace(/\ba\/c\b/, "account")
    .replace("#", " no ")
    .replace("&", " and ");
  return spaced.match(/[a-z\d]+/g) ?? [];
}

/** The heading's words with their abbreviations written out. */
export function fullWordsOf(heading: Value): string[] {
  return wordsOf(String(heading)).map((word) => FULL_WORDS.get(word) ?? word);
}

function withoutAside(heading: string): string {
  return SIDE_IN_BRACKETS.test(heading) ? heading : heading.replace(ASIDE, "$1");
}

/** The ways to compare a heading, the closest first: "Debit ($)" is "DEBIT", and "Amt (Dr)" is "amount debit". */
const SPELLINGS: readonly ((heading: string) => string)[] = [
  (heading) => wordsOf(withoutAside(heading)).join(""),
  (heading) => fullWordsOf(withoutAside(heading)).join(""),
];

/** For each way of spelling, the roles that a heading may name, each with its place among that role's headings. */
const CANDIDATES = SPELLINGS.map((spell) => {
  const candidates = new Map<string, { role: Role; rank: number }[]>();
  for (const [role, headings] of Object.entries(HEADINGS) as [Role, string][]) {
    headings.split(",").forEach((heading, rank) => {
      const key = spell(heading.trim());
      candidates.set(key, [...(candidates.get(key) ?? []), { role, rank }]);
    });
  }
  return candidates;
});

/** The one side that an amount's heading names, and its other words: "Closing Dr" is a debit of "closing". */
function sideOfHeading(heading: Value): { side: Side; rest: string } | undefined {
  const words = fullWordsOf(heading);
  const [side, other] = (["debit", "credit"] as const).filter((each) => words.includes(each));
  if (!side || other || words.some((word) => NOT_AN_AMOUNT.includes(word))) return undefined;
  return { side, rest: words.filter((word) => word !== side).join(" ") };
}

/** The columns of each debit and credit whose headings are otherwise alike, from left to right. */
export function pairsOfSides(row: readonly Value[]): { debit: number; credit: number }[] {
  const sides = row.map(sideOfHeading);
  const taken = new Set<number>();
  return sides.flatMap((own, debit) => {
    if (own?.side !== "debit") return [];
    const credit = sides.findIndex(
      (other, at) => other?.side === "credit" && other.rest === own.rest && !taken.has(at),
    );
    taken.add(credit);
    return credit < 0 ? [] : { debit, credit };
  });
}

/** The role that each heading names. No role is given twice. */
export function rolesOfHeadings(row: readonly Value[]): (Role | undefined)[] {
  const claims = SPELLINGS.flatMap((spell, way) =>
    row.flatMap((heading, column) => {
      const candidates =
        typeof heading === "string" ? CANDIDATES[way]?.get(spell(heading.slice(0, 100))) : [];
      return (candidates ?? []).map(({ role, rank }) => ({
        role,
        turn: ROLES.indexOf(role),
        way,
        rank,
        column,
      }));
    }),
  );
  const roles: (Role | undefined)[] = row.map(() => undefined);
  for (const { role, column } of claims.sort((a, b) => a.turn - b.turn || a.way - b.way || a.rank - b.rank)) {
    if (!roles[column] && !roles.includes(role)) roles[column] = role;
  }
  const [pair] = roles.includes("debit") || roles.includes("credit") ? [] : pairsOfSides(row);
  if (pair) [roles[pair.debit], roles[pair.credit]] = ["debit", "credit"];
  return roles;
}

/** The columns whose heading repeats an earlier one, each with the column that it repeats. */
export function repeatedHeadings(row: readonly Value[]): { column: number; first: number }[] {
  const texts = row.map((heading) => String(heading).trim().toLowerCase());
  return texts
    .map((text, column) => ({ column, first: text === "" ? column : texts.indexOf(text) }))
    .filter(({ column, first }) => first < column);
}
