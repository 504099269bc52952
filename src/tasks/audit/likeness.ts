/** Letters and digits that pass for each Latin letter, in lower case: Cyrillic, Greek, and the likes of "1" for "l". */
const TWINS = new Map(
  Object.entries({
    a: "аα",
    b: "вβь",
    c: "сϲ",
    e: "еε",
    h: "нһη",
    j: "ј",
    k: "кκ",
    l: "i1|іιı",
    m: "мμ",
    n: "ν",
    o: "0оο",
    p: "рρ",
    s: "ѕ",
    t: "тτ",
    x: "хχ",
    y: "уγ",
  }).flatMap(([letter, twins]) => [...twins].map((twin) => [twin, letter] as const)),
);

/** A text's words as the eye takes them, whatever their case, accents, alphabet and punctuation. */
export function wordsOf(text: string): string[] {
  const bare = text
    .normalize("NFKD")
    .replace(/[\p{M}\p{Cf}]/gu, "")
    .replaceAll("&", " and ");
  const letters = [...bare.toLowerCase()].map((letter) => TWINS.get(letter) ?? letter);
  return letters.join("").match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** The same for all texts that a reader could take for one another. */
export function likenessOf(text: string): string {
  return wordsOf(text).join("");
}
