/** Control characters and broken Unicode don't survive saving a workbook, so each run becomes a space. */
export function cleanText(text: string): string {
  return text.replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]+/gu, " ");
}

/** Control characters drive a terminal, and directional overrides can show a figure backwards. */
export const UNPRINTABLE = /[\p{Cc}\u202A-\u202E\u2066-\u2069]/gu;

export function printable(text: string): string {
  return text.replace(UNPRINTABLE, " ");
}

export function sameIgnoringCase(a: string, b: string): boolean {
  return a.toLowerCase() === b.toLowerCase();
}

/** Cuts text to a length for a message, never in the middle of a character. */
export function shorten(text: string, length: number): string {
  return text.length <= length ? text : `${cleanText(text.slice(0, length - 1))}…`;
}

/** "1,200", of a whole number. Intl does the same, but takes time to start in every run of the command line. */
export function groupThousands(whole: number | string): string {
  return String(whole).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** "1 entry", "1,200 entries". */
export function countOf(count: number, one: string, many = `${one}s`): string {
  return `${groupThousands(count)} ${count === 1 ? one : many}`;
}

let naturalOrder: Intl.Collator | undefined;

/** Order for display, in which 900 comes before 1000. Records never depend on it. */
export function compareNaturally(a: string, b: string): number {
  naturalOrder ??= new Intl.Collator("en", { numeric: true });
  return naturalOrder.compare(a, b) || Number(a > b) - Number(a < b);
}
