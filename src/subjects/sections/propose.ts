import type { Books } from "../../books/books";
import { labelOf, outline, type Account, type Branch, type Chart } from "../../books/chart/model";
import { ROLE_NAMES, ROLES } from "../../books/chart/role-list";
import { fitsType, givenSectionOf, SECTIONS_OF_TYPE, type Section } from "../../books/chart/sections";
import { updateAccount } from "../../books/chart/update";
import { accountLedger } from "../../books/ledger/ledger";
import { investingAccounts } from "../assets/queries";
import { holdersOf } from "../members/rules/model";
import { flowNeeded, guessFromCode, guessFromWords, type Guess } from "./guess";

export { guessSection } from "./guess";

export interface Proposal extends Guess {
  readonly account: Account;
}

const sure = (section: Section, reason: string): Guess => ({ section, isSure: true, reason });

/** What the books use accounts for, by code. */
function usesOf(books: Books): Map<string, Guess> {
  const uses = new Map<string, Guess>();
  for (const role of ROLE_NAMES) {
    const { type, name, isControl } = ROLES[role];
    const code = books.roles.get(role);
    const section = role === "retainedEarnings" ? role : SECTIONS_OF_TYPE[type][0];
    if (isControl && code !== undefined)
      uses.set(code, sure(section, `It is the account for ${name.toLowerCase()}.`));
  }
  for (const code of investingAccounts(books))
    uses.set(code, sure("fixedAsset", "It is in the asset register."));
  for (const { name, capital, distributions } of holdersOf(books.members)) {
    for (const code of capital) uses.set(code, sure("capital", `It holds ${name}'s capital.`));
    for (const code of distributions)
      uses.set(code, sure("distributions", `It holds ${name}'s distributions.`));
  }
  return uses;
}

function fromMarks({ type, flow, card }: Account): Guess | undefined {
  if (flow !== "cash" && !card) return undefined;
  return sure(SECTIONS_OF_TYPE[type][0], card ? "It is a credit card." : "It is cash.");
}

function fromFlow({ type, flow }: Account): Guess | undefined {
  if (type === "asset" && flow === "investing") {
    return {
      section: "fixedAsset",
      isSure: false,
      reason: "Its cash flow is investing. It may be an other asset.",
    };
  }
  if (type === "liability" && flow === "financing") {
    return {
      section: "longTermLiability",
      isSure: false,
      reason: "It is current if all of it is due within a year.",
    };
  }
  return undefined;
}

/** The lines of a tax return that stand for one section. */
const TAX_LINES: readonly (readonly [words: RegExp, section: Section])[] = [
  [/cost of goods sold/i, "costOfSales"],
  [/depreciable assets|accumulated depreciation|\bland\b/i, "fixedAsset"],
  [/intangible|accumulated amortization|other assets|other investments/i, "otherAsset"],
  [/other current assets|inventories/i, "currentAsset"],
  [/less than (1|one) year|other current liabilities/i, "currentLiability"],
  [/(1|one) year or more/i, "longTermLiability"],
  [/interest income|dividends|other income/i, "otherIncome"],
];

function fromTaxLine({ type, taxLine = "" }: Account): Guess | undefined {
  const found = TAX_LINES.find(([words, section]) => words.test(taxLine) && fitsType(section, type));
  return found && sure(found[1], "By its tax line.");
}

/** A group of such a name is a whole section, so what is under it belongs there. */
const SECTION_HEADING =
  /^((other )?current|fixed|other|long[- ]term) (assets|liabilities)$|^other (income|expenses?)$|^cost of |^cogs$/i;

interface Above extends Proposal {
  /** Those under it follow it, whatever their own names say. */
  readonly isBinding: boolean;
}

const isDefault = ({ type }: Account, { section }: Guess): boolean => section === SECTIONS_OF_TYPE[type][0];

function guessFor(account: Account, use: Guess | undefined, above: Above | undefined): Guess {
  const under = above?.isSure ? sure(above.section, `It is under ${labelOf(above.account)}.`) : above;
  if (under && above?.isBinding) return under;
  const byName = guessFromWords(account.name, account.type);
  const known = use ?? fromMarks(account) ?? (byName?.isSure ? byName : fromTaxLine(account));
  if (known) return known;
  if (under && !isDefault(account, under)) return under;
  return byName ?? fromFlow(account) ?? (under?.isSure ? under : guessFromCode(account));
}

/**
 * A section for each account, in the order of the chart, given those that the user has chosen by code. A mere
 * heading such as "Assets" gets none, so that what is added under it later isn't taken as classified.
 */
export function proposeSections(books: Books, chosen: ReadonlyMap<string, Section> = new Map()): Proposal[] {
  const uses = usesOf(books);
  const propose = ({ account, children }: Branch, above?: Above): Proposal[] => {
    const set = chosen.get(account.code) ?? account.section;
    const { section, isSure, reason } = set
      ? sure(set, "Already set.")
      : guessFor(account, uses.get(account.code), above);
    const isSettled =
      account.flow !== undefined || account.header || givenSectionOf(books.chart, account) === section;
    const proposal = {
      account,
      section,
      isSure,
      reason,
      flow: isSettled ? undefined : flowNeeded(account, section),
    };
    const isBinding = set !== undefined || above?.isBinding === true || SECTION_HEADING.test(account.name);
    const below = children.flatMap((child) => propose(child, { ...proposal, isBinding }));
    const isHeading =
      children.length > 0 && !isSure && isDefault(account, proposal) && !accountLedger(books, account.code);
    return isHeading ? below : [proposal, ...below];
  };
  return outline(books.chart).flatMap((branch) => propose(branch));
}

/**
 * The fewest changes that give the accounts those sections and flows. A subaccount gets no section of its own where
 * it can follow its parent. Give parents before their subaccounts, as `proposeSections` does.
 */
export function commandsFor(
  books: Books,
  proposals: readonly Pick<Proposal, "account" | "section" | "flow">[],
): ReturnType<typeof updateAccount.command>[] {
  let chart: Chart = books.chart;
  return proposals.flatMap(({ account, section, flow }) => {
    const changes = {
      ...(givenSectionOf(chart, account) !== section && { section }),
      ...(flow && flow !== account.flow && { flow }),
    };
    if (!changes.section && !changes.flow) return [];
    chart = chart.set(account.code, { ...account, ...changes });
    return [updateAccount.command({ code: account.code, ...changes })];
  });
}
