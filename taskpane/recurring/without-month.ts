import { addMonths, MONTH_NAMES, partsOf, type Day } from "../../src/api";

/** Rent is paid a month ahead, and power a month behind. Any other month's name is more likely a person's. */
const MONTHS_AROUND = [-1, 0, 1];
const SEPARATORS = String.raw`[\s,:;/–—-]`;

function spellingsAround(day: Day): string[] {
  return MONTHS_AROUND.flatMap((months) => {
    const name = MONTH_NAMES[partsOf(addMonths(day, months)).month - 1] ?? "";
    return [name, name.slice(0, 4), name.slice(0, 3)];
  });
}

/** "Rent", of "October rent" or "Rent for Oct. 2026" on an entry of about October, to serve for every month. */
export function withoutMonth(memo: string, day: Day): string {
  const month = String.raw`\b(${spellingsAround(day).join("|")})(?!\p{L})(\.|['’]s)?`;
  const dayAndYear = String.raw`( \d{1,2}(st|nd|rd|th)?\b)?(,? (\d{4}|['’]\d\d)\b)?`;
  const phrase = new RegExp(String.raw`${SEPARATORS}*(\b(for|of|in) )?${month}${dayAndYear}`, "giu");
  const rest = memo.replace(phrase, "");
  if (rest === memo) return memo;
  const tidy = rest.replace(/\s*\(\s*\)/g, "").replace(new RegExp(`^${SEPARATORS}+`), "");
  return tidy.charAt(0).toUpperCase() + tidy.slice(1);
}
