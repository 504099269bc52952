import type { AccountType } from "../../../books/chart/model";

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

type Pattern = Pick<RegExp, "test">;

/**
 * Whole words, in the singular or the plural. Each is a regular expression, and commas part them. A word doesn't
 * count where it ends one of the phrases of `except`.
 */
function words(list: string, except?: RegExp): Pattern {
  const pattern = new RegExp(
    `\\b(?:${list
      .trim()
      .split(/\s*,\s*/)
      .join("|")})s?\\b`,
    "i",
  );
  // With an underscore after it, it is no whole word.
  return except ? { test: (name) => pattern.test(name.replace(except, "$&_")) } : pattern;
}

const plainly = (usual: AccountType): NameClue => ({ usual, isPlain: true });
const likely = (usual: AccountType): NameClue => ({ usual });
const PAID_OR_EARNED = { debit: "expense", credit: "revenue" } as const;
const PAID_OR_OWED = { debit: "expense", credit: "liability" } as const;
const LENT_OR_OWED = { debit: "asset", credit: "liability" } as const;

/** The first that matches decides, so a phrase comes before the words in it. */
const CLUES: readonly (readonly [Pattern, NameClue])[] = [
  [
    words("interests? (on|of), (loan|mortgage|card) interest(?! payable)"),
    { usual: "expense", bySide: PAID_OR_EARNED },
  ],
  [words("(owner|partner|member|proprietor)\\S* (draw|drawing|personal)"), plainly("equity")],
  [
    /^(?!.*\b(prepaid|accrued|payable|deferred|unpaid|outstanding|reimburs\w+|billable)\b).*\b(expen[sc]es?|exps?\.?)($|\s*[-–—:,(])/i,
    plainly("expense"),
  ],
  [words("(gain|profit) (on|from), billable expense income"), plainly("revenue")],
  [
    words("loss (on|from|by), cost of, cogs, (general|professional|public) liability, liability insurance"),
    plainly("expense"),
  ],
  [
    words(
      `receiv(?!ed|ing)\\w+, a/r, accts?\\.? rec\\w*, pre-?paid, prepayment, unexpired, debi?tor, undeposited,
      due from, acc(um\\w*)?\\.? (dep|amort)\\w*, allowance for, provision for (doubtful|bad|dep)\\w*,
      (loan|advance)s? to, accrued (\\w+ )?(income|revenue), paid in advance, on hand, (at|original) cost,
      input (vat|tax|\\w?gst), (vat|gst) input, asset(?! (sale|disposal))`,
      /(on|of) asset/gi,
    ),
    plainly("asset"),
  ],
  [
    words(`payable, a/p, accts?\\.? pay\\w*, unearned, deferred (\\w+ )?(revenue|income), creditor, due to,
      liabilit(y|ies), (customer|client|tenant) (deposit|advance), (loan|advance)s? from, received in advance,
      accrued expense`),
    plainly("liability"),
  ],
  [words("accrued interest, capital one"), { bySide: LENT_OR_OWED }],
  [
    words(
      "accrued, accrual, withholding, withheld, outstanding, owed, owing, home equity, provision for (?!(income )?tax)\\w+",
    ),
    likely("liability"),
  ],
  [words("capital gain, (dividend|investment)s? (income|revenue|received|earned)"), plainly("revenue")],
  [
    words(`equity, capital(?! (lease|improvement|expenditure|equipment|loss|loan)), retained, net assets,
      (common|preferred|treasury|ordinary) (stock|share), share premium, fund balance, dividends? (declared|paid),
      (owner|partner|member|shareholder|proprietor)\\S* (contribution|investment|withdrawal|distribution|pay|fund),
      accumulated (fund|surplus|deficit), opening balance, current year earnings`),
    plainly("equity"),
  ],
  [words("dividend"), { usual: "equity", bySide: { debit: "equity", credit: "revenue" } }],
  [
    words("drawing, draw, withdrawal, distributions?$, profit (and|&) loss, funds introduced"),
    likely("equity"),
  ],
  [words("sales tax(es)?, vat, gst, hst, paye, payg"), likely("liability")],
  [words("income tax(es)?, provision for tax\\w*"), { usual: "expense", bySide: PAID_OR_OWED }],
  [
    words(`(sales|selling) (commission|salar(y|ies)|promotion|wage), purchases? (return|discount|allowance),
      returns? outward, (freight|carriage)[- ]?(in|out)\\w*, bad debt, depreciation, amorti[sz]ation,
      (over|short)( and | or |/| & )(over|short), (interest|rent|wages|comm?iss?ion|fee)s? paid,
      (bank|card|merchant|processing|paypal|stripe|square|finance|loan)( \\w+)? (fee|charge)`),
    plainly("expense"),
  ],
  [words("income, revenue, sales, earned, turnover, returns? inward"), plainly("revenue")],
  [words("expen[sc]e, expenditure"), plainly("expense")],
  [words("(security|rent|rental|utility|lease) deposit"), { usual: "asset", bySide: LENT_OR_OWED }],
  [
    words(`loan, mortgage, line of credit, overdraft, credit card, visa, mastercard, amex, american express,
      card \\(?\\d{4}, borrowings, debenture, long[- ]term debt, ^(vendor|supplier)s?$`),
    likely("liability"),
  ],
  [
    words(`cash, bank, checking, chequing, savings, (current|cheque|operating) account, money market, inventor(y|ies),
      (staff|employee) advance, ^customers?$,
      ^(?!repair|maint|insur|fuel|rent|lease|small)\\w+ (equipment|vehicle|truck|van|furniture|machinery|building)s?$`),
    likely("asset"),
  ],
  [words("discounts? given, refunds?\\W+(and\\W+)?allowance, received"), likely("revenue")],
  [
    words(
      "tax, taxes, payroll, wage, salar(y|ies), pension, superannuation, unemployment, benefit, bonus(es)?",
    ),
    { usual: "expense", bySide: PAID_OR_OWED },
  ],
  [/\S\s*[-–]\s*cost$/i, likely("asset")],
  [
    words(
      `rent, rental, lease, interest, insurance, repair\\w*, maintenance, fuel, gas, gasoline, petrol, utilit(y|ies),
      advertis\\w+, marketing, promotion\\w*, travel\\w*, meal, entertainment, postage, telephone, phone, internet,
      supplies, consumable, software, purchase, legal, accounting, accountancy, audit, bookkeeping, station[ae]ry,
      electric\\w*, water, heat, heating, power, licen[cs]e, permit, printing, freight, courier, hosting, website,
      parking, toll, mileage, janitorial, (sub)?contractor, contract labou?r, material, packaging, uniform,
      tool, groceries, food, cost, penalt(y|ies), fine, discounts? allowed, professional fee, charit\\w+, rates,
      transport\\w*, lodging, accomm?odation, hotel, airfare, conference, recruit\\w+, welfare, lev(y|ies)`,
      /raw material/gi,
    ),
    { usual: "expense", bySide: PAID_OR_EARNED },
  ],
  [
    words(`equipment, equip, furniture, fixture, fitting, vehicle, truck, van, automobile, building, land, machinery,
      machine, computer, laptop, premises, plant, property, leasehold, improvement, goodwill, patent, trademark, copyright,
      intangible, merchandise, raw material, work in (process|progress), finished goods, securities, paypal, stripe,
      venmo, wallet`),
    likely("asset"),
  ],
  [words("investment, stock"), { bySide: { debit: "asset" } }],
  [words("suspense, clearing"), { bySide: LENT_OR_OWED }],
  [
    words("sale, gain, tuition, admission, takings, sponsorship"),
    { usual: "revenue", bySide: PAID_OR_EARNED },
  ],
  [
    words(`fee, comm?iss?ion, consult\\w+, service, donation, contribution, grant, gift, dues, membership, subscription,
      royalt(y|ies), shipping, delivery, cleaning, training, education, labou?r, tip, fundraising, event, charge,
      design, offering, tithe, loss(es)?, office, miscellaneous, misc, sundry, sundries, auto, security`),
    { bySide: PAID_OR_EARNED },
  ],
];

export function clueIn(name: string): NameClue | undefined {
  const spaced = name.replace(/([a-z]{2})(?=[A-Z][a-z]{3})|_/g, "$1 ");
  return CLUES.find(([pattern]) => pattern.test(spaced))?.[1];
}
