import type { Account } from "../../../books/chart/model";
import { payeeWords } from "../payee";
import { payeeNameOf } from "../payee-name";

const TRANSFER =
  /\b(?:transfer|xfer|trnsfr|tfr|trf|sweep|pay-?out|cash ?out|auto ?pay|auto-?pmt|e-?pay(?:ment)?|payment|pmt|pymt|crcardpmt|general withdrawal|withdrawal to bank|bank deposit to)\b/i;

/** Money that goes to or comes from somebody else, in whatever other words. */
const THIRD_PARTY =
  /\b(?:zelle|quickpay|refund|return(?:ed)?|reversal|rebate|reward|cash ?back|interest|fee|inst xfer)\b/i;

/** Kinds of account, card issuers and processors, and the other words of a transfer that name nobody. */
const NOBODY = new Set(
  `acct account ally america american amex applecard auto auto-pmt autopay bank banking barclaycard barclays bk boa
  bofa book brex business capital capitalone card cardmember cards cashout cc chase checking citi citibank citicard
  ck confirmation crcardpmt crd discover ending epay epayment express fargo from funds general gsbank in instant
  inst internal internet jpmorgan market mastercard mercury mma money one payout paypal pmt pnc pp pymt ramp
  received sav savings scheduled serv share shopify square standard stripe sv sweep synchrony td tfr thank thanks
  transaction trf trnsfr us usaa venmo visa wells wf wise xfer you your`.split(/\s+/),
);

/** Whether the description is of money moved between accounts, and names nobody but those accounts and their owner. */
export function readsAsTransfer(description: string, ownNames: readonly string[] = []): boolean {
  if (!TRANSFER.test(description) || THIRD_PARTY.test(description)) return false;
  const own = new Set(ownNames.flatMap(payeeWords));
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
