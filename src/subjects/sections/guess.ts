import type { Account, AccountType, Flow } from "../../books/chart/model";
import { flowOfSection, SECTIONS_OF_TYPE, type Section } from "../../books/chart/sections";

export interface Guess {
  readonly section: Section;
  /** The cash flow that the account should have as well. */
  readonly flow?: Flow;
  readonly isSure: boolean;
  /** What it rests on or, when it isn't sure, what the user should check. */
  readonly reason: string;
}

type Named = Pick<Account, "code" | "name" | "type">;
type Hint = readonly [words: RegExp, guess: Guess];

const named = (words: RegExp, section: Section, flow?: Flow): Hint => [
  words,
  { section, flow, isSure: true, reason: "By its name." },
];

const perhaps = (words: RegExp, section: Section, reason: string, flow?: Flow): Hint => [
  words,
  { section, flow, isSure: false, reason },
];

const DEBT = "loans?|notes?|debt|borrowings?|mortgages?|leases?|bonds?|debentures?|financing|sba|eidl";
const LONG_TERM = "non-? ?current|long[- ]term";
const OWNER = "owners?|partners?|members?|shareholders?|stockholders?|officers?|directors?";
const words = (pattern: string): RegExp => new RegExp(`\\b(${pattern})\\b`);

/** The first that matches decides. */
const HINTS: Readonly<Record<AccountType, readonly Hint[]>> = {
  asset: [
    named(/deferred (income )?tax/, "otherAsset", "operating"),
    perhaps(
      words(`(loans?|notes?|advances?|due) (to|from|receivable)|loans?`),
      "otherAsset",
      "It is current if it will be collected within a year.",
      "investing",
    ),
    named(
      words(
        "goodwill|intangibles?|patents?|trademarks?|accum\\w*\\.? amorti[sz]ation|organi[sz]ation(al)? costs|other assets",
      ),
      "otherAsset",
    ),
    named(/fixed assets?|(accum\w*\.?|allowance for|provision for) depr/, "fixedAsset"),
    perhaps(words(LONG_TERM), "otherAsset", "It is a fixed asset if it is property or equipment."),
    named(
      words(
        "current|short[- ]term|receivables?|debtors|inventor(y|ies)|stock|merchandise|prepaid|prepayments?|undeposited|clearing|supplies|allowance|raw materials|finished goods|work in (process|progress)|suspense",
      ),
      "currentAsset",
    ),
    perhaps(words("deposits?"), "otherAsset", "It is current if it comes back within a year."),
    named(words("cash|bank|checking|chequing|savings"), "currentAsset"),
    named(
      words(
        "equipment|machine(s|ry)?|vehicles?|trucks?|vans?|automobiles?|furniture|fixtures|buildings?|land|improvements?|plant|property|computers?|construction in progress",
      ),
      "fixedAsset",
    ),
    perhaps(
      words("investments?|securities"),
      "otherAsset",
      "It is current if it will be sold within a year.",
    ),
  ],
  liability: [
    named(/deferred (income )?tax/, "longTermLiability", "operating"),
    named(words("accrued|interest payable"), "currentLiability"),
    named(
      new RegExp(
        `current (portion|maturities)|lines? of credit|credit line|revolv|short[- ]term.*\\b(${DEBT})\\b`,
      ),
      "currentLiability",
      "financing",
    ),
    perhaps(
      new RegExp(`(deferred|unearned).*(${LONG_TERM})|(${LONG_TERM}).*(deferred|unearned)`),
      "longTermLiability",
      "Its cash flow stays operating.",
      "operating",
    ),
    named(new RegExp(`mortgage|(${LONG_TERM}).*\\b(${DEBT})\\b`), "longTermLiability", "financing"),
    named(words(LONG_TERM), "longTermLiability"),
    perhaps(
      words(DEBT),
      "longTermLiability",
      "It is current if all of it is due within a year.",
      "financing",
    ),
    perhaps(
      words(`due to (\\w+ )?(${OWNER})`),
      "currentLiability",
      "It is long-term if it isn't due within a year.",
      "financing",
    ),
    named(words("(dividends?|distributions?) payable"), "currentLiability", "financing"),
    named(
      words(
        "current|payables?|creditors|tax(es)?|vat|gst|payroll|wages|withh[eo]ld(ing)?|deferred|unearned|deposits|cards?|visa|amex|mastercard|accruals?|reimbursements?",
      ),
      "currentLiability",
    ),
  ],
  equity: [
    named(/retained|undistributed|accumulated (earnings|deficit|adjustments)/, "retainedEarnings"),
    named(
      words("distributions?|dividends?|draws?|drawings?|withdrawals?|personal expenses"),
      "distributions",
    ),
    named(words("capital|stock|shares?|contributions?|investments?|paid[- ]in|equity"), "capital"),
  ],
  revenue: [
    named(
      /^other (income|revenues?)|non-?operating|interest (income|earned|received)|^interest$|dividend|\b(gains?|loss(es)?)\b/,
      "otherIncome",
    ),
    perhaps(
      /\b(other|misc\w*|sundry|grants?|interest)\b/,
      "otherIncome",
      "It is sales if the business is there to earn it.",
    ),
    named(/sales|revenue|fees?|services?|income|discounts?|returns|refunds/, "sales"),
  ],
  expense: [
    named(
      /cost of (goods|sales|revenues?|services)|\bcogs\b|direct (costs?|labou?r|materials)|freight[- ]in\b|shrinkage|^purchases\b/,
      "costOfSales",
    ),
    named(/(income|corporat(e|ion)) tax(es)?(?! prep)\b/, "incomeTax"),
    named(/^other expenses?$|non-?operating|\binterest\b|\bloss(es)? on\b|\bgains?\b/, "otherExpense"),
    perhaps(
      /\b(materials|subcontract\w*|merchandise|inventory|freight|packaging)\b/,
      "costOfSales",
      "It is an operating expense unless it goes into what is sold.",
    ),
    perhaps(
      /^(federal|state) tax(es)?$|^tax expense$/,
      "incomeTax",
      "It is an operating expense unless it is a tax on profit.",
    ),
    named(
      words(
        "operating|overheads?|rent|utilities|insurance|advertising|marketing|office|salaries|wages|payroll|travel|meals|depreciation|amorti[sz]ation|telephone|software|repairs|legal|fees|supplies",
      ),
      "operatingExpense",
    ),
  ],
};

/** Undefined when its words say nothing. */
export function guessFromWords(text: string, type: AccountType): Guess | undefined {
  const plain = text.trim().toLowerCase().replace(/\s+/g, " ");
  return HINTS[type].find(([pattern]) => pattern.test(plain))?.[1];
}

/** By the first two digits, in the numbering that most American charts follow. */
const USUAL_CODES: readonly (readonly [type: AccountType, start: RegExp, section: Section])[] = [
  ["asset", /^1[5-7]/, "fixedAsset"],
  ["asset", /^1[89]/, "otherAsset"],
  ["liability", /^2[7-9]/, "longTermLiability"],
  ["revenue", /^[7-9]/, "otherIncome"],
  ["expense", /^[89]/, "otherExpense"],
];

/** For an account whose name says nothing. Most revenue is sales, and most expenses are operating ones. */
export function guessFromCode({ code, type }: Named): Guess {
  const usual = USUAL_CODES.find(([own, start]) => own === type && /^\d{3,}/.test(code) && start.test(code));
  if (usual) return { section: usual[2], isSure: false, reason: "Only its code suggests this." };
  const [section] = SECTIONS_OF_TYPE[type];
  // Some charts keep the 5000s for cost of sales, and others number every expense from there.
  if (type === "expense" && /^5\d\d/.test(code)) {
    return { section, isSure: false, reason: "It is cost of sales if it goes into what is sold." };
  }
  return type === "revenue" || type === "expense"
    ? { section, isSure: true, reason: "Nothing suggests another." }
    : { section, isSure: false, reason: "Its name doesn't say." };
}

/** The flow that its name calls for, unless the section gives it anyway. A loan that is current is still financing. */
export function flowNeeded(
  { name, type }: Pick<Account, "name" | "type">,
  section: Section,
): Flow | undefined {
  const flow = guessFromWords(name, type)?.flow;
  return flow === flowOfSection(section) ? undefined : flow;
}

/** From its name and code alone, for an account that may not be in the chart yet. */
export function guessSection(account: Named): Guess {
  const guess = guessFromWords(account.name, account.type) ?? guessFromCode(account);
  return { ...guess, flow: flowNeeded(account, guess.section) };
}
