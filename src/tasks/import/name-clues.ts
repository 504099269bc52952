import type { AccountType } from "../../books/chart/model";
import { INCOME_SUMMARY } from "./account-words";

/** Where most of an account's amounts are. */
export type Side = "debit" | "credit";

/** What an account's name says of its type. */
export interface NameClue {
  /** For when nothing else is known. Without one, the name leaves it open. */
  readonly usual?: AccountType;
  /** For a name that either party to a dealing may use, such as "Rent". */
  readonly bySide?: Readonly<Partial<Record<Side, AccountType>>>;
  /** The name is the trade's own term for the type, as "Rent Expense" is, and outweighs a code or a use. */
  readonly isPlain?: boolean;
}

/** Whole words, in the singular or the plural. Each is a regular expression, and commas part them. */
function words(list: string): RegExp {
  return new RegExp(
    `\\b(?:${list
      .trim()
      .split(/\s*,\s*/)
      .join("|")})s?\\b`,
    "i",
  );
}

const plainly = (usual: AccountType): NameClue => ({ usual, isPlain: true });
const likely = (usual: AccountType): NameClue => ({ usual });
const PAID_OR_EARNED = { debit: "expense", credit: "revenue" } as const;
const LENT_OR_OWED = { debit: "asset", credit: "liability" } as const;

/** The first that matches decides, so a phrase comes before the words in it. */
const CLUES: readonly (readonly [RegExp, NameClue])[] = [
  [INCOME_SUMMARY, plainly("equity")],
  [
    /^(?!.*\b(prepaid|accrued|payable|deferred|unpaid|outstanding|reimburs\w+|billable)\b).*\b(expenses?|exp\.?)($|\s*[-–—:,(])/i,
    plainly("expense"),
  ],
  [words("gain on, profit on, billable expense income"), plainly("revenue")],
  [
    words("loss on, loss from, cost of, cogs, provision for (income )?tax(es)?(?! payable)"),
    plainly("expense"),
  ],
  [
    words(`receivable, a/r, accts?\\.? rec\\w*, prepaid, pre-paid, prepayment, unexpired, debtor, undeposited, due from,
      acc(um\\w*)?\\.? (dep|amort)\\w*, allowance for, provision for (doubtful|bad|dep)\\w*, (loan|advance)s? to,
      accrued (\\w+ )?(income|revenue), paid in advance, on hand, input (vat|tax|gst), (vat|gst) input, (?<!on |of )asset(?! (sale|disposal))`),
    plainly("asset"),
  ],
  [
    words(`payable, a/p, accts?\\.? pay\\w*, accrued, accrual, unearned, deferred (\\w+ )?(revenue|income), creditor, due to,
      liabilit(y|ies)(?! insurance), (customer|client|tenant) (deposit|advance), (loan|advance)s? from, received in advance,
      withholding, withheld, output (vat|tax|gst), outstanding, owed, owing`),
    plainly("liability"),
  ],
  [words("home equity"), likely("liability")],
  [
    words("capital gain, (dividend|interest|investment)s? (income|revenue|received|earned)"),
    plainly("revenue"),
  ],
  [words("capital one"), { bySide: LENT_OR_OWED }],
  [
    words(`equity, capital(?! (lease|improvement|expenditure|equipment|loss|loan)), retained, drawing, draw, net assets,
      (common|preferred|treasury|ordinary) (stock|share), share premium, fund balance, accumulated (fund|surplus|deficit),
      (owner|partner|member|shareholder|proprietor)\\S* (contribution|investment|withdrawal|distribution|pay|fund),
      dividends? (declared|paid), opening balance, current year earnings`),
    plainly("equity"),
  ],
  [words("dividend"), { usual: "equity", bySide: { debit: "equity", credit: "revenue" } }],
  [/\b(withdrawals?|distributions?)$/i, likely("equity")],
  [words("sales tax(es)?, vat, gst, hst, paye, payg"), likely("liability")],
  [
    words(`income tax(es)?, (sales|selling) (commission|salar(y|ies)|promotion|wage), purchases? (return|discount|allowance),
      returns? outward, (freight|carriage)[- ]?(in|out)\\w*, bad debt, depreciation, amorti[sz]ation, over (and|/|or) short, over/short,
      (bank|card|merchant|processing|paypal|stripe|square|finance|loan)( \\w+)? (fee|charge), (interest|rent|wages|commission) paid`),
    plainly("expense"),
  ],
  [
    words(
      "income, revenue, sales, earned, turnover, returns? inward, (fee|rent|commission|discount|donation|grant)s? received",
    ),
    plainly("revenue"),
  ],
  [words("expense, expenditure"), plainly("expense")],
  [words("(security|rent|rental|utility|lease) deposit"), { usual: "asset", bySide: LENT_OR_OWED }],
  [words("(loan|mortgage|card) interest"), likely("expense")],
  [
    words(
      "loan, mortgage, line of credit, overdraft, credit card, visa, mastercard, amex, american express, borrowing, debenture, long[- ]term debt",
    ),
    likely("liability"),
  ],
  [
    words("cash, bank, checking, chequing, savings, current account, money market, inventory, inventories"),
    likely("asset"),
  ],
  [words("rent, rental, lease, interest"), { usual: "expense", bySide: PAID_OR_EARNED }],
  [
    words(`insurance, repair, maintenance, fuel, gas, gasoline, petrol, wage, salary, salaries, payroll, utility, utilities,
      advertising, advertisement, marketing, promotion, travel, meal, entertainment, postage, telephone, phone, internet, supplies,
      software, purchase, legal, accounting, accountancy, audit, bookkeeping, stationery, electric, electricity, water, heat, heating,
      power, tax, taxes, licen[cs]e, permit, printing, freight, courier, hosting, website, parking, toll, mileage, janitorial,
      (sub)?contractor, contract labou?r, benefit, pension, superannuation, bonus(es)?, material, packaging, uniform, tool, groceries,
      food, cost, penalt(y|ies), fine, discounts? allowed, professional fee, charit\\w+, rates, transport(ation)?, lodging, hotel, airfare`),
    likely("expense"),
  ],
  [
    words(`equipment, equip, furniture, fixture, fitting, vehicle, truck, van, automobile, building, land, machinery, machine, computer,
      premises, plant, property, leasehold, improvement, goodwill, patent, trademark, copyright, intangible, merchandise, raw materials,
      work in (process|progress), finished goods, securities, paypal, stripe, venmo, wallet`),
    likely("asset"),
  ],
  [words("investment, stock"), { bySide: { debit: "asset" } }],
  [
    words("sale, gain, tuition, admission, takings, sponsorship"),
    { usual: "revenue", bySide: PAID_OR_EARNED },
  ],
  [
    words("loss, losses, office, miscellaneous, misc, sundry, sundries, auto, car, motor"),
    { bySide: PAID_OR_EARNED },
  ],
  [
    words(`fee, commission, consulting, consultancy, service, donation, contribution, grant, gift, dues, membership, subscription, royalt(y|ies),
      shipping, delivery, cleaning, training, education, labou?r, tip, fundraising, event, charge, design, offering, tithe`),
    { bySide: PAID_OR_EARNED },
  ],
];

export function clueIn(name: string): NameClue | undefined {
  const spaced = name.replace(/(?<=[a-z]{2})(?=[A-Z][a-z]{3})|_/g, " ");
  return CLUES.find(([pattern]) => pattern.test(spaced))?.[1];
}
