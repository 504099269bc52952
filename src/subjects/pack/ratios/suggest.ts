import type { Books } from "../../../books/books";
import { ancestorsOf, flatten, outline, type Account } from "../../../books/chart/model";
import { PART_TYPES, type Part } from "../rules/model";

const NAMES: Record<Part, RegExp> = {
  receivables: /^(accounts|trade) receivable|^receivables|debtors|\ba\/r\b|doubtful/i,
  inventory: /inventor|\bstock\b|work in progress|finished goods|raw materials/i,
  intangibles: /intangible|goodwill|patent|trademark|franchise|amorti[sz]ation/i,
  payables: /^(accounts|trade) payable|^payables|creditors|\ba\/p\b/i,
  loans: /\bloans?\b|mortgage|notes? payable|\bdebt\b/i,
  interest: /\binterest\b|finance charge/i,
  depreciation: /depreciation|amorti[sz]ation/i,
};

/** By name, or as the books' own default account. It is only ever offered, for the user to confirm. */
export function suggestedAccounts({ chart, roles }: Books, part: Part): string[] {
  const own = part === "receivables" || part === "payables" ? roles.get(part) : undefined;
  const fits = ({ code, name, type }: Account): boolean =>
    type === PART_TYPES[part] && (code === own || NAMES[part].test(name));
  return flatten(outline(chart))
    .filter((account) => fits(account) && !ancestorsOf(chart, account).some(fits))
    .map(({ code }) => code);
}
