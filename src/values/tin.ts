const DASH = "[-\\u2010-\\u2015\\u2212]";
const NINE_DIGITS = `\\d(?:(?:${DASH}|[\\s./_]){0,3}\\d){8}(?!\\d)`;

const SSN = `\\d{3}(?:${DASH}\\d{2}${DASH}|\\s\\d{2}\\s|\\.\\d{2}\\.)\\d{4}`;
const EIN = `\\d{2}${DASH}\\d{7}`;
const SHAPE = new RegExp(`^(?:${SSN}|${EIN})(?!${DASH}?\\d|[a-z])`, "i");
/** Joined to more letters or digits, as in INV-26-0000123, the same shape is part of a reference. */
const JOINED = new RegExp(`[a-z\\d]${DASH}?$`, "i");
const LABEL = /\b(ssn|ss#|f?ein|i?tin|tax(payer)? ?id|social security)( ?(number|no|is))?[\s:#.=(-]{0,4}$/i;
/** More characters than the longest label, or the longest number, takes up. */
const REACH = 32;

/** Far quicker to try, and it rules out every date and most amounts. */
const HAS_NINE_DIGITS = /^(?:\D*\d){9}/;
const ANY_NINE_DIGITS = new RegExp(`(?:^|\\D)${NINE_DIGITS}`, "g");

/** Nine digits in a row are not enough, since a routing number or a bank's reference has that many. */
function isPrintedAt(text: string, index: number): boolean {
  const before = text.slice(Math.max(0, index - REACH), index);
  return LABEL.test(before) || (SHAPE.test(text.slice(index, index + REACH)) && !JOINED.test(before));
}

function findPrinted(text: string): RegExpExecArray[] {
  if (!HAS_NINE_DIGITS.test(text)) return [];
  const numbers = new RegExp(NINE_DIGITS, "g");
  const printed: RegExpExecArray[] = [];
  for (let found = numbers.exec(text); found; found = numbers.exec(text)) {
    if (isPrintedAt(text, found.index)) printed.push(found);
    else numbers.lastIndex = found.index + 1;
  }
  return printed;
}

/** The numbers in the text that are printed, or labelled, as an SSN or an EIN. */
export function printedTins(text: string): string[] {
  return findPrinted(text).map(([tin]) => tin);
}

export function hasPrintedTin(text: string): boolean {
  return printedTins(text).length > 0;
}

/** The stricter test for what describes a party, where no other nine-digit number belongs. */
export function hasNineDigits(text: string): boolean {
  return text.search(ANY_NINE_DIGITS) >= 0;
}

const ZIP_PLUS_FOUR = new RegExp(`(^|[\\s,])\\d{5} ?${DASH} ?\\d{4}(?!${DASH}?\\d)`, "g");

/** No taxpayer number is printed as five digits and four, so in an address that is the ZIP code. */
export function withoutZipCodes(address: string): string {
  return address.replace(ZIP_PLUS_FOUR, "$1ZIP");
}

/** Hides the first five digits, as Treas. Reg. §301.6109-4 does. */
function truncate(tin: string): string {
  let seen = 0;
  return tin.replace(/\d/g, (digit) => (++seen <= 5 ? "X" : digit));
}

/** "SSN 123-45-6789" becomes "SSN XXX-XX-6789". */
export function maskTins(text: string): string {
  let masked = "";
  for (const { 0: tin, index } of findPrinted(text))
    masked += text.slice(masked.length, index) + truncate(tin);
  return masked + text.slice(masked.length);
}

export function maskNineDigits(text: string): string {
  return text.replace(ANY_NINE_DIGITS, truncate);
}
