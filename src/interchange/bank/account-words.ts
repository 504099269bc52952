// What a description or an account's name says of a bank account: its kind, its bank and its card network.

type Vocabulary<Word extends string> = Readonly<Record<Word, RegExp>>;

const KINDS = {
  checking: /\b(?:che(?:ck|qu)ing|chk|current account)\b/i,
  savings: /\b(?:savings?|sav|sv|mma|money market)\b/i,
  card: /\b(?:\w*cards?|cardmember|crd|crcardpmt|visa|amex|american express|discover)\b/i,
};

/** These two issue their own cards, so each is a bank and a network. */
const OWN_NETWORKS = { amex: /\b(?:amex|american express)\b/i, discover: /\bdiscover\b/i };

const NETWORKS = { ...OWN_NETWORKS, visa: /\bvisa\b/i, mastercard: /\bmaster ?card\b/i };

const BANKS = {
  ...OWN_NETWORKS,
  ally: /\bally\b/i,
  apple: /\b(?:apple ?card|gsbank)\b/i,
  bankOfAmerica: /\b(?:(?:bank|bk) of amer\w*|bof?a)\b/i,
  barclays: /\bbarclay/i,
  brex: /\bbrex\b/i,
  capitalOne: /\bcapital ?one\b/i,
  chase: /\b(?:chase|jpmorgan)\b/i,
  citi: /\bciti(?:bank|card)?\b/i,
  mercury: /\bmercury\b/i,
  pnc: /\bpnc\b/i,
  ramp: /\bramp\b/i,
  synchrony: /\bsynchrony\b/i,
  td: /\btd\b/i,
  usaa: /\busaa\b/i,
  usBank: /\bu\.?s\.? bank\b/i,
  wellsFargo: /\b(?:wells ?fargo|wf)\b/i,
};

function finder<Word extends string>(vocabulary: Vocabulary<Word>): (text: string) => Word[] {
  const words = Object.keys(vocabulary) as Word[];
  return (text) => words.filter((word) => vocabulary[word].test(text));
}

export type AccountKind = keyof typeof KINDS;

export const kindsIn = finder(KINDS);
export const banksIn = finder(BANKS);
export const networksIn = finder(NETWORKS);
