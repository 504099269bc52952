/**
 * ISO 4217 codes by the number of decimals in their minor unit. Replay depends on this table, so a code
 * is never removed or moved, even when its currency is withdrawn.
 */
const CODES_BY_DIGITS: Record<number, string> = {
  0: "BIF CLP DJF GNF ISK JPY KMF KRW PYG RWF UGX UYI VND VUV XAF XOF XPF",
  2: `AED AFN ALL AMD ANG AOA ARS AUD AWG AZN BAM BBD BDT BGN BMD BND BOB BOV BRL BSD BTN BWP BYN BZD CAD CDF
      CHE CHF CHW CNY COP COU CRC CUC CUP CVE CZK DKK DOP DZD EGP ERN ETB EUR FJD FKP GBP GEL GHS GIP GMD GTQ
      GYD HKD HNL HRK HTG HUF IDR ILS INR IRR JMD KES KGS KHR KPW KYD KZT LAK LBP LKR LRD LSL MAD MDL MGA MKD
      MMK MNT MOP MRU MUR MVR MWK MXN MXV MYR MZN NAD NGN NIO NOK NPR NZD PAB PEN PGK PHP PKR PLN QAR RON RSD
      RUB SAR SBD SCR SDG SEK SGD SHP SLE SLL SOS SRD SSP STN SVC SYP SZL THB TJS TMT TOP TRY TTD TWD TZS UAH
      USD USN UYU UZS VED VES WST XAD XCD XCG YER ZAR ZMW ZWG ZWL`,
  3: "BHD IQD JOD KWD LYD OMR TND",
  4: "CLF UYW",
};

/** How many decimals each currency's amounts have. */
export const CURRENCY_DIGITS: ReadonlyMap<string, number> = new Map(
  Object.entries(CODES_BY_DIGITS).flatMap(([digits, codes]) =>
    codes.split(/\s+/).map((code) => [code, Number(digits)] as const),
  ),
);

/** The decimals of a currency that a file names, or `otherwise` where it names none that is known. */
export function digitsOf(currency: string | undefined, otherwise = 2): number {
  return CURRENCY_DIGITS.get(currency ?? "") ?? otherwise;
}

const CURRENCY_OF_SIGN = new Map(Object.entries({ "€": "EUR", "£": "GBP", "₹": "INR", US$: "USD" }));

/** The code for a code in any case, or for a sign that only one currency has. Any other sign stays as it is. */
export function currencyOfSign(sign: string): string {
  return CURRENCY_OF_SIGN.get(sign) ?? sign.toUpperCase();
}
