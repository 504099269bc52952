import type { AccountType } from "../../../books/chart/model";

/** The first pattern that matches decides. */
type Clues = readonly (readonly [RegExp, AccountType])[];

const ELEMENTS: Clues = [
  [/^((other|current|fixed|non-?current|long[- ]term|intangible) )*assets?$/i, "asset"],
  [/^((other|current|(long|short)[- ]term|non-?current) )*(liabilit(y|ies)|debts?)$/i, "liability"],
  [/^((owner|partner|member|s(hare|tock)holder)['’s]* )?equity$|^net assets$/i, "equity"],
  [/^((other|operating) )?(incomes?|revenues?)$/i, "revenue"],
  [/^((other|operating) )?(expenses?|expenditures?)$|^cost of (goods sold|sales)$/i, "expense"],
  // Ledger and GnuCash books are kept in many languages, under the same five heads.
  [/^(aktiva|vermögen|actifs?|activos?|ativos?|attività|activa|aset|tillgångar)$/i, "asset"],
  [
    /^(fremdkapital|verbindlichkeiten|passiva|passifs?|pasivos?|passivos?|passività|schulden|kewajiban|skulder)$/i,
    "liability",
  ],
  [/^(eigenkapital|capitaux propres|patrim[oô]nio( neto| líquido)?|eigen vermogen|ekuitas)$/i, "equity"],
  [
    /^(erträge|einnahmen|revenus|produits|recettes|ingresos|receitas|entrate|ricavi|inkomsten|pendapatan|intäkter)$/i,
    "revenue",
  ],
  [
    /^(aufwand|aufwendungen|ausgaben|dépenses|gastos|despesas|uscite|spese|uitgaven|kosten|beban|kostnader)$/i,
    "expense",
  ],
];

/** The account types of QuickBooks (with IIF's codes), Xero, Wave, Sage, GnuCash and hledger. */
const DECLARED: Clues = [
  // These hold a word that would otherwise put them on the wrong statement or side.
  [
    /^(depreciation and amortization|accumulated (depreciation|amortization)|vendor prepayments.*|expected payments from.*)$/i,
    "asset",
  ],
  [
    /^(customer prepayments.*|expected payments to.*|due (for|to) .*|(sales )?tax(es)?|(deferred|unearned) (revenue|income)|accrued expenses)$/i,
    "liability",
  ],
  [/^(bank revaluations?|(un)?reali[sz]ed currency gains?|bank (fees|charges))$/i, "expense"],
  [/receivable|prepaid|^(?!.*net assets?$).*assets?$/is, "asset"],
  [/expenses?$/i, "expense"],
  [
    /liab|payable|creditor|credit ?card|loan|^(ap|a\/p|ccard|credit|l|gst|vat|payg|unpaid expense claims|rounding|historical( adjustment)?|tracking( transfers)?)$/i,
    "liability",
  ],
  [/equity|capital|retained|net assets|fund balance|drawing|reserves|^(e|v|conversion|trading)$/i, "equity"],
  [
    /asset|bank|cash|debtor|inventory|prepa|in transit|equipment|^(ar|a\/r|a|c|current|noncurrent|fixed|stock|mutual|currency)$/i,
    "asset",
  ],
  [
    /expens|expenditure|cost|overhead|deprec|purchases|\bfee$|^loss\b|^(exp|exexp|cogs|cos|x|taxation)$/i,
    "expense",
  ],
  [/income|revenue|sales|turnover|^gain\b|^(inc|exinc|r|discount)$/i, "revenue"],
];

/** The name of a statement, or of two classes at once, as some charts have in their type column. */
const NO_TYPE =
  /statement|balance sheet|profit (and|&) loss|(income|revenue)s?\W+(and |or )?expense|liabilities\W+(and )?equity/i;

const CASH =
  /\b(cash|bank|checking|chequing|savings|paypal|venmo|money market|(current|cheque) account|operating account|undeposited funds|money in transit)\b/i;
const NOT_CASH = /\b(receivable|loan|advance|surrender|interest|prepaid)\b/i;
const CARD = /\b(credit ?cards?|ccard|cards?|visa|mastercard|amex|american express)\b/i;
const NOT_CARD = /\b(gift|debit|prepaid)\b/i;

function firstMatch(clues: Clues, text: string): AccountType | undefined {
  return clues.find(([pattern]) => pattern.test(text))?.[1];
}

/** The type that a top-level name such as "Assets" states. */
export function typeOfElement(name: string): AccountType | undefined {
  return firstMatch(ELEMENTS, name);
}

/** The type that a source's own words state. A group may come first, as in "Asset: Cash and Bank". */
export function typeOfDeclared(words: string): AccountType | undefined {
  return words
    .split(":")
    .map((part) => part.trim())
    .filter((part) => !NO_TYPE.test(part))
    .map((part) => firstMatch(DECLARED, part) ?? typeOfElement(part))
    .find(Boolean);
}

export function soundsLikeCash(words: string): boolean {
  return CASH.test(words) && !NOT_CASH.test(words);
}

/** Xero gives a credit card the type Bank. */
export function isCardTypedAsBank(name: string, declaredType = ""): boolean {
  return (
    /^bank$/i.test(declaredType) &&
    /credit card|visa|mastercard|amex|american express/i.test(name) &&
    soundsLikeCard(name)
  );
}

export function soundsLikeCard(words: string): boolean {
  return CARD.test(words) && !NOT_CARD.test(words);
}

/** The account through which a textbook close passes revenue and expenses. */
export function isIncomeSummary(name: string): boolean {
  return /\b(income|revenue|expenses?|profit (and|&) loss|p ?& ?l)[ :]?summary\b/i.test(name);
}

export function isInventory(name: string): boolean {
  return /\b(inventor(y|ies)|merchandise|stock)\b/i.test(name);
}

export function isRetainedEarnings(name: string): boolean {
  return /\b(retained ?(earnings|profits?|surplus)|accumulated (funds?|surplus|profits?|deficit))\b/i.test(
    name,
  );
}
