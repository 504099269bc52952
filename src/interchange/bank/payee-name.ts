// Finds whom a bank's description is about, among the labels, codes and processors' names around it.
import { wordsOf } from "./payee";

/** What banks put before the payee. */
const LEADING = wordsOf(
  `ach aplpay at atm atm-wd auth authorized automatic autopay banking bill billpay by card ccd check checkcard
  cheque chk chkcard contactless corp crd credit dbt dd dda deb debit dep deposit dir direct draft
  edeposit eft eftpos elec electronic external faster for from gglpay id in incoming mastercard mc
  merchandise misc miscellaneous mobile my no non number of on online outgoing paid pay payment payments
  pin pmt point pos ppd pre-authorized preauth preauthorized pur purch purchase received recur recurring
  ref refund remote return sale sent sig signature sp the to transaction transfer transferred visa w/d wd
  wdl web wire with withdrawal wt`,
);

/** What they put after it. */
const TRAILING = wordsOf(
  `ach autopay billpay card ccd co conf confirmation corp des e-payment epay epayment for from id inc llc llp ltd
  on online payment payments pmt ppd purchase pymt recurring ref tel to transfer web xfer`,
);

const JOINING = wordsOf("& and de la of the");

const STATES = wordsOf(
  `ak al ar az ca co ct dc de fl ga hi ia id il in ks ky la ma md me mi mn mo ms mt nc nd ne nh nj nm nv ny oh ok
  or pa ri sc sd tn tx ut va vt wa wi wv wy`,
);

const UP_TO_NEXT_LABEL = String.raw`\s*(.+?)(?=\s+(?:orig id|desc date|co entry|ind id|ind name|co id|[a-z/#]+)\s?[:=]|$)`;

const OTHER_ID = "(?:web|orig|co) id:";
/** As little text as will do, never ending inside one of those labels. */
const PAST_OTHER_IDS = `(?:${OTHER_ID}|(?!${OTHER_ID}).)*?`;

/** Where the bank marks the name off, so that all of it can be taken. The first that fits is used. */
const LABELLED = [
  // PayPal collects for a merchant, whose name it puts where other companies put the customer's number.
  new RegExp(String.raw`paypal.*inst xfer${PAST_OTHER_IDS}\b(?:ind id|id):${UP_TO_NEXT_LABEL}`),
  new RegExp(String.raw`\b(?:orig co name|co name|company name):${UP_TO_NEXT_LABEL}`),
  new RegExp(String.raw`\bwire (?:out|transfer).*\b(?:bnf|a/c)[:=]${UP_TO_NEXT_LABEL}`),
  new RegExp(String.raw`\b(?:orig|org|b/o|bnf)[:=]${UP_TO_NEXT_LABEL}`),
  /^(.+?)\s+des:/,
];

/** Where the name follows a go-between's, and runs on into a place or a code. */
const PASSED_ON = [
  /(?:^|[\s-])(?:apl|bt|cash app|ckc|clv|dd|eb|fs|fsp|ic|in|iz|izettle|pp|paddle\.net|par|paypal|pos|py|sp|spo|sq|squ|stripe|sumup|tst|venmo|wpy|zettle_?)\s?\*\s*(.+)/,
  /\bpaypal (?:inst xfer|echeck|purchase)\s+(.+)/,
  /\b(?:zelle|quickpay|venmo|cash app|e-?transfer)\b.*?\b(?:to|from)\b:?\s+(.+)/,
  /\bzelle\b.*;\s*(.+)/,
  /\bzelle\s+(.+)/,
];

/** Letter case and spacing never matter to a rule. */
export const plain = (text: string): string => text.toLowerCase().replace(/\s+/g, " ").trim();

const bare = (token: string): string => token.replace(/^[^\p{L}\p{N}&]+|[^\p{L}\p{N}&]+$/gu, "");

/** A date, a store's number or a reference. A name may start with a digit, as 7-Eleven does. */
const isCode = (token: string): boolean => /\d|^x{3,}$/.test(token) && !/^\d+-?\p{L}{4,}$/u.test(token);

function withoutPlace(tokens: readonly string[]): readonly string[] {
  return tokens.length > 2 && STATES.has(tokens.at(-1) ?? "") ? tokens.slice(0, -2) : tokens;
}

/** The first run of words that can be a name, up to `most` of them. */
function nameIn(text: string, most: number, leading = LEADING): string {
  const tokens = text.replace(/\S(?=[*#;])/g, "$& ").split(" ");
  const mayBegin = (token: string): boolean =>
    bare(token) !== "" && !token.endsWith(":") && !isCode(bare(token)) && !leading.has(bare(token));
  const start = tokens.findIndex(mayBegin);
  const rest = start < 0 ? [] : tokens.slice(start);
  const isEnd = (token: string): boolean =>
    /^[*#;(-]/.test(token) || isCode(bare(token)) || TRAILING.has(bare(token));
  const end = rest.findIndex((token, at) => at > 0 && isEnd(token));
  const name: string[] = [];
  let count = 0;
  for (const token of withoutPlace(end < 0 ? rest : rest.slice(0, end))) {
    if (count === most) break;
    name.push(token);
    if (bare(token).length > 1 && !JOINING.has(token)) count++;
  }
  return bare(name.join(" "));
}

function firstFound(text: string, patterns: readonly RegExp[], nameOf: (part: string) => string): string {
  return patterns.map((pattern) => nameOf(pattern.exec(text)?.[1] ?? "")).find(Boolean) ?? "";
}

const ARTICLE = wordsOf("the");

/** The most words that are taken for one name. */
const LONGEST_NAME = 4;

function payeeIn(description: string, mostUnlabelled: number): string {
  const text = plain(description);
  return (
    firstFound(text, LABELLED, (part) => nameIn(part, LONGEST_NAME, ARTICLE)) ||
    firstFound(text, PASSED_ON, (part) => nameIn(part, mostUnlabelled, ARTICLE)) ||
    nameIn(text, mostUnlabelled)
  );
}

/** The payee as the description spells it, in lower case. It is empty for "CHECK 1042" and the like. */
export const payeeNameOf = (description: string): string => payeeIn(description, 2);

/** The same with all the words that may belong to the name, though the last may be a place. */
export const fullPayeeNameOf = (description: string): string => payeeIn(description, LONGEST_NAME);

/** The sender's number at the end of an ACH line, with its label. */
const ACH_ID = / (?:(?:ppd|ccd|web|tel|co) )?id:.*/;

/** What stays the same in a description that names no payee: its words up to a date or a reference. */
export function openingWordsOf(description: string): string {
  const tokens = plain(description).replace(ACH_ID, "").split(" ");
  const first = tokens.findIndex((token) => /\d/.test(token));
  if (first < 0) return tokens.join(" ");
  // The number after "to SAV" or "ending in" is the other account's, and tells one transfer from another.
  const isAccount =
    /^[.*x#-]*\d{4,}$/.test(tokens[first] ?? "") &&
    /\b(?:to|from|ending)(?: \p{L}+)?$/u.test(tokens.slice(0, first).join(" "));
  return bare(tokens.slice(0, isAccount ? first + 1 : first).join(" "));
}

/** An ACH line also names the account's holder, who is no party to it. */
export function withoutHolder(description: string): string {
  return description.replace(/\b(?:ind name|indn):.*?(?=\s[a-z]+:|$)/i, "");
}
