import { accountsOf, labelOf, type Account, type Chart } from "../../books/chart/model";
import { groupsByKey } from "../../values/lists";

/** The account that a row's label names, or why it names none, perhaps with a likely one. */
export type AccountMatch =
  | { readonly account: Account }
  | { readonly account?: undefined; readonly reason: string; readonly suggestion?: Account };

export type AccountMatcher = (label: string, above?: string) => AccountMatch;

/** Xero writes "Sales (200)". */
const CODE_LAST = /^(?<name>.+?)\s*\((?<code>[^()]+)\)$/;
/** QuickBooks Desktop writes "4000 · Sales". */
const CODE_FIRST = /^(?<code>\S+)\s+(?:[·•:–—-]\s+)?(?<name>.+)$/;
/** A parent's own amounts, in QuickBooks' reports and in ours. */
const OWN_AMOUNTS = /\s[-–]\sother$/;

function plain(text: string): string {
  const words = text.normalize("NFKC").toLowerCase().replaceAll("&", " and ").replaceAll("’", "'");
  return words.replace(/\s+/g, " ").trim();
}

const isAccount = (match: AccountMatch): boolean => match.account !== undefined;

const NO_MATCH: AccountMatch = { reason: "No account has this code or name." };

/**
 * Finds the account of a label, with the help of the heading above it where several share a name. Another
 * program's code may be one of ours by chance, so a code with the wrong name is only a suggestion, unless `trustsCodes`.
 */
export function accountMatcher(chart: Chart, trustsCodes: boolean): AccountMatcher {
  const accounts = accountsOf(chart);
  const byLabel = groupsByKey(accounts, (account) => plain(labelOf(account)));
  const byName = groupsByKey(accounts, ({ name }) => plain(name));
  const byCode = groupsByKey(accounts, ({ code }) => plain(code));
  // Excel turns a typed 0090 into the number 90.
  const byNumber = groupsByKey(accounts, ({ code }) => code.replace(/^0+(?=\d+$)/, ""));
  const coded = (code: string): Account[] => byCode.get(code) ?? byNumber.get(code) ?? [];

  function oneOf(candidates: readonly Account[], above: string | undefined): AccountMatch {
    const parent = above === undefined || candidates.length < 2 ? undefined : match(above).account;
    const under = candidates.filter((candidate) => parent && candidate.parent === parent.code);
    const [account, ...others] = under.length > 0 ? under : candidates;
    if (!account) return NO_MATCH;
    if (others.length === 0) return { account };
    return { reason: `It could be ${candidates.slice(0, 3).map(labelOf).join(" or ")}.` };
  }

  function byCodeAndName(text: string, above: string | undefined): AccountMatch[] {
    return [CODE_LAST, CODE_FIRST].flatMap((pattern): AccountMatch[] => {
      const { code = "", name = "" } = pattern.exec(text)?.groups ?? {};
      const [account] = coded(code);
      if (!account) return /^\d[\d.-]*$/.test(code) ? [oneOf(byName.get(name) ?? [], above)] : [];
      const namesakes = byName.get(name) ?? [];
      if (namesakes.includes(account) || (trustsCodes && namesakes.length === 0)) return [{ account }];
      const reason = `In these books, ${account.code} is ${account.name}.`;
      return [{ reason, suggestion: namesakes[0] ?? account }];
    });
  }

  function match(label: string, above?: string): AccountMatch {
    const exact = chart.get(label);
    if (exact) return { account: exact };
    const text = plain(label);
    const whole = byLabel.get(text) ?? [...new Set([...coded(text), ...(byName.get(text) ?? [])])];
    if (whole.length > 0) return oneOf(whole, above);
    if (OWN_AMOUNTS.test(text)) return match(text.replace(OWN_AMOUNTS, ""));
    const colon = text.lastIndexOf(":");
    const byPath = colon > 0 ? [match(text.slice(colon + 1), text.slice(0, colon))] : [];
    const tried = [...byPath, ...byCodeAndName(text, above)];
    return tried.find(isAccount) ?? tried.find((each) => each !== NO_MATCH) ?? NO_MATCH;
  }

  return match;
}
