import { cleanText } from "../values/text";

/** The words in the characters that Excel allows in a sheet's name. */
export function tabWords(...words: (string | undefined)[]): string {
  return cleanText(words.join(" "))
    .replace(/[\\/?*[\]:'\s]+/g, " ")
    .trim();
}

/** "North" for "Location=North", and "no Location" for "Location=". */
export function filterOnTab(where: string): string {
  return where
    .split(";")
    .map((condition) => condition.replace(/^(.*)=$/s, "no $1").replace(/^[^=]*=/, ""))
    .join(" ");
}
