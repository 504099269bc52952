import type { Account } from "../../../books/chart/model";
import { banksIn, kindsIn, networksIn, type AccountKind } from "../account-words";
import { payeeWords, wordsOf } from "../payee";
import { payeeNameOf } from "../payee-name";

const TRANSFER =
  /\b(?:transfer|xfer|trnsfr|tfr|trf|sweep|pay-?out|cash ?out|\w?auto ?pay|auto-?pmt|e-?pay(?:ment)?|payment|pmt|pymt|crcardpmt|general withdrawal|withdrawal to bank|bank deposit to)\b/i;

/** Money that goes to or comes from somebody else, in whatever other words. */
const THIRD_PARTY =
  /\b(?:zelle|quickpay|wire|refund|return(?:ed)?|reversal|rebate|reward|cash ?back|interest|fee|inst xfer)\b/i;

/** Kinds of account, banks and card issuers, and the other words of a transfer that name nobody. */
const NOBODY = wordsOf(
  `account acct ally america american amex applecard auto auto-pmt autopay bank banking barclaycard
  barclays bk boa bofa book brex business capital capitalone card cardmember cards cashout cautopay cc
  chase checking citi citibank citicard ck confirmation crcardpmt crd discover ending epay epayment
  express fargo from funds general gsbank in inst instant internal internet jpmorgan market mastercard
  mercury mma money one payout pmt pnc pp pymt ramp rautopay received sav savings scheduled serv share
  standard sv sweep synchrony td tfr thank thanks transaction trf trnsfr us usaa visa wells wellsfargo wf
  xfer you your`,
);

const PROCESSORS = ["paypal", "shopify", "square", "stripe", "venmo", "wise"];

/** A processor's "transfer" is of the user's own balance, where its "payment" is to somebody else. */
const OF_BALANCE = /\b(?:transfer|pay-?out|cash ?out)\b/i;

/** Whatever is bought through a processor, the bank's money goes to the processor's account first. */
export function namesProcessor(description: string, { name }: Account): boolean {
  const [said, named] = [payeeWords(description), payeeWords(name)];
  return PROCESSORS.some((processor) => said.includes(processor) && named.includes(processor));
}

/** Whether the description is of money moved between accounts, and names nobody but those accounts and their owner. */
export function readsAsTransfer(description: string, ownNames: readonly string[] = []): boolean {
  if (!TRANSFER.test(description) || THIRD_PARTY.test(description)) return false;
  const own = new Set([...ownNames.flatMap(payeeWords), ...(OF_BALANCE.test(description) ? PROCESSORS : [])]);
  return payeeWords(payeeNameOf(description)).every((word) => NOBODY.has(word) || own.has(word));
}

export interface OwnAccount {
  readonly account: Account;
  /** The end of its number at the bank, if a file has given it. */
  readonly endsIn?: string;
}

/** "Transfer to SAV ...1234" is no transfer with the account that ends in 5678. */
export function citesOtherAccount(description: string, accounts: readonly OwnAccount[]): boolean {
  const cited = /(?:\.{3}|x{2,}|\*{2,}|ending(?: in)? ?|\b(?:chk|sav|crd) )(\d{4})\b/i.exec(description)?.[1];
  const endings = accounts.map(({ account, endsIn }) => endsIn ?? /(\d{4})\W*$/.exec(account.name)?.[1]);
  return cited !== undefined && endings[0] !== undefined && !endings.some((end) => end?.endsWith(cited));
}

/** The kinds that the account may be. A name such as "Bank" leaves that open. */
function kindsOf({ type, name }: Account): AccountKind[] {
  if (type === "liability") return ["card"];
  const named = kindsIn(name).filter((kind) => kind !== "card");
  return named.length > 0 ? named : ["checking", "savings"];
}

const overlap = (some: readonly string[], others: readonly string[]): boolean =>
  some.some((each) => others.includes(each));

/** The far side of a transfer, as one account's line sees it. */
export interface FarSide {
  readonly account: Account;
  /** How its own bank describes the transfer, if that is known. */
  readonly description: string;
  /** The other bank and card accounts that the line could mean. */
  readonly rivals: readonly Account[];
}

/** "Transfer to SAV" and "AMEX EPAYMENT" are no payments to a Visa card. */
export function namesOtherAccount(description: string, own: Account, far: FarSide): boolean {
  const [ownKind, ...orElse] = kindsOf(own);
  const kinds = kindsIn(description).filter((kind) => kind !== ownKind || orElse.length > 0);
  if (kinds.length > 0 && !overlap(kinds, kindsOf(far.account))) return true;
  // On a card's own statement, a brand is that card's.
  if (ownKind === "card") return false;

  const isContradicted = [banksIn, networksIn].some((brandsIn) => {
    const [said, named] = [brandsIn(description), brandsIn(far.account.name)];
    if (said.length === 0 || overlap(said, named)) return false;
    return named.length > 0 || far.rivals.some(({ name }) => overlap(said, brandsIn(name)));
  });
  // A bank's name with no kind of account may as well be a car loan or a mortgage.
  const banks = banksIn(description);
  const isUnplaced = banks.length > 0 && kindsIn(description).length === 0;
  return isContradicted || (isUnplaced && !overlap(banks, banksIn(`${far.account.name} ${far.description}`)));
}
