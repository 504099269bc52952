import { CURRENCY_DIGITS } from "../../../values/currency";

/**
 * What a column of a bank's table can hold, and the headings that banks give it, the surest first. The day of
 * posting leads the dates, since it is the one on the statement, and in the same bank's OFX file.
 */
const HEADINGS = {
  date: `posting date, post date, posted date, date posted, booking date, completed date, clearing date, date processed,
    buchungstag, buchungsdatum, buchung, date de comptabilisation, boekdatum, boekingsdatum, data contabile, bokföringsdag,
    bokföringsdatum, datum zaúčtování, date, transaction date, trans date, txn date, datetime, date time, created,
    created utc, created date, created at, run date, posted, effective date, entry date, datum, transactiedatum, date opération, fecha,
    fecha operación, data, data operazione, dato, timestamp, value date`,
  description: `description, transaction description, verwendungszweck, libellé, libellé opération, omschrijving,
    omschrijving 1, label, concepto, descripción, descrição, descrizione, histórico, beschreibung, transaktionsbeschreibung,
    mededelingen`,
  payee: `payee, payee name, merchant, merchant name, partner name, counterparty name, counter party, naam tegenpartij,
    name of sender/receiver, name, empfänger, auftraggeber/empfänger, begünstigter/zahlungspflichtiger,
    beguenstigter/zahlungspflichtiger, name zahlungsbeteiligter, zahlungsempfänger*in, naam/omschrijving, tegenrekeninghouder, handelaar, nom`,
  remark: `narration, memo/description, memo, narrative, particulars, transaction details, details, desc, summary,
    remarks, transaction remarks, notes, note, text, tekst, buchungstext, causale, description 1, item title, subject,
    payment reference, reference`,
  type: `transaction type, type, trans type, action, reporting category, kind, details, typ, umsatzart`,
  amount: `amount, transaction amount, amount total, billing amount, betrag, buchungsbetrag, umsatz, montant, bedrag,
    transactiebedrag, importe, importo, valor, belopp, beløb, beløp, kwota, částka, zaúčtovaná částka, value`,
  gross: "gross, gross amount, total collected, brutto, brut, bruto, lordo",
  fee: "fee, fees, amount fee, fee amount, gebühr, frais, commissione, tarifa, comisión",
  net: "net, net amount, amount net, net total, netto, neto",
  moneyIn: `money in, paid in, deposit, deposits, deposit amount, deposit amt, credit, credits, credit amount,
    amount credit, cr, in, inflow, funds in, amount in, receipts, received, income, haben, gutschrift, eingang, abono,
    abonos, haber, entrate, accrediti, crédito`,
  moneyOut: `money out, paid out, withdrawal, withdrawals, withdrawal amount, withdrawal amt, debit, debits,
    debit amount, amount debit, dr, out, outflow, funds out, amount out, payments, payment, spent, expense, expenses,
    soll, belastung, lastschrift, ausgang, debet, cargo, cargos, debe, uscite, addebiti, débito`,
  balance: `balance, running balance, running bal, current balance, account balance, ledger balance, closing balance,
    ending balance, bank balance, saldo, saldo na trn, saldo na mutatie, saldo nach buchung, kontostand, guthaben, solde`,
  check: `check, check #, check no, check num, check number, check or slip #, cheque, cheque #, cheque no,
    cheque number, chk #, chk no, chq no`,
  status: "status, transaction status, state, état, estado, stato",
  account: `source account, account name, account, auftragskonto, iban auftragskonto, auftraggeberkonto, iban/bban,
    rekening, konto`,
  accountNumber: "account number, account no, rekeningnummer, numéro de compte",
  currency:
    "currency, currency code, ccy, währung, waehrung, buchungswährung, devise, monn, munt, valutacode, moneda, divisa",
};

export type Meaning = keyof typeof HEADINGS;

/** A currency, a sign, a time zone or a date's pattern, which says nothing of what the column holds. */
const ASIDE = /\(\s*([A-Z]{3}|[^\p{L}]*|[dmy/.-]{6,}|dr|cr|\w+\/\w+_\w+)\s*\)/giu;

/** The code in a heading such as "Amount (EUR)" or "Debit USD". */
export function currencyInHeading(heading: string): string | undefined {
  return heading.match(/\b[A-Z]{3}\b/g)?.find((code) => CURRENCY_DIGITS.has(code));
}

/** "Débit (€)" and "DEBIT" are the same heading, and so are "Check #" and "check_no". */
export function plainHeading(heading: string): string {
  return heading
    .replace(ASIDE, (aside) => (/fee|net|tip|tax/i.test(aside) ? aside : ""))
    .replace(new RegExp(`(\\bin )?${currencyInHeading(heading) ?? "$^"}`), "")
    .normalize("NFD")
    .toLowerCase()
    .replace("#", "no")
    .replace(/[^\p{L}\d]/gu, "");
}

const PLAIN = new Map(
  Object.entries(HEADINGS).map(([meaning, headings]) => [meaning, headings.split(",").map(plainHeading)]),
);

/** The headings that have the meaning, the surest first. */
export function headingsMeaning(meaning: Meaning, headings: readonly string[]): string[] {
  const plain = headings.map(plainHeading);
  return (PLAIN.get(meaning) ?? []).flatMap((known) => headings.filter((_, at) => plain[at] === known));
}

/** How many different things the texts name, were they headings. */
export function meaningsAmong(texts: readonly string[]): number {
  const plain = new Set(texts.map(plainHeading));
  const meanings = [...PLAIN.values()].filter((known) => known.some((heading) => plain.has(heading)));
  const named = [...plain].filter((text) => meanings.some((known) => known.includes(text)));
  return Math.min(meanings.length, named.length);
}
