import type { Account, AccountType } from "../chart/model";

/** The usual type first. */
type Types = readonly [AccountType, ...AccountType[]];

/** In "Interest on savings" or "Cost of sales", the last word isn't what the account is. */
const QUALIFIED = /\b(on|of|from|for|to|in|and|or|uncollect[ai]ble|doubtful|net|comprehensive)\b|[&/,(–—-]/i;
/** These put an income or an expense on the balance sheet, or on the other side of the profit and loss. */
const TURNED =
  /\b(pre-?paid|accrued|deferred|un\w+|reimburs\w+|billable|recover\w+|preliminary|organi[sz]ation\w*|capitali[sz]ed|retained|accumulated|other current)\b/i;

/** The first that matches decides. The importer guesses from far more words, but a caution has to be sure. */
const NAMES: readonly (readonly [RegExp, Types])[] = [
  [/^(pre-?paid (expenses?|insurance|rent)|accumulated (depreciation|amorti[sz]ation))\b/i, ["asset"]],
  [/^((deferred|unearned) (revenue|income)|accrued (expenses|liabilities))$/i, ["liability"]],
  [/^(retained earnings|common stock|opening balance equity)$/i, ["equity"]],
  [
    /^(owner|partner|member)['’s]* (capital|equity|draws?|drawings?|distributions?|contributions?)$/i,
    ["equity"],
  ],
];

/** By the last word of a name that nothing qualifies. */
const ENDINGS: readonly (readonly [RegExp, Types])[] = [
  [/\breceivables?$/i, ["asset"]],
  [/\bpayables?$/i, ["liability"]],
  [
    /\b(checking|chequing|(bank|savings|checking) account|(business|bank) savings|petty cash)$|^savings$/i,
    ["asset", "liability"],
  ],
  [/\b(credit card|loan)$/i, ["liability", "asset"]],
  [/\bexpenses?$/i, ["expense"]],
  [/\b(income|revenue)$|^((product|retail|online) )?sales$/i, ["revenue"]],
];

/** The types that the account's name allows, when it is the trade's own term for a kind of account. */
export function typesNamedBy({ name, parent }: Account): Types | undefined {
  // Under "Taxes", a bare "Income" is short for more.
  if (parent !== undefined && !name.includes(" ")) return undefined;
  const isPlain = !QUALIFIED.test(name) && !TURNED.test(name) && !name.includes(":");
  return [...NAMES, ...(isPlain ? ENDINGS : [])].find(([pattern]) => pattern.test(name))?.[1];
}
