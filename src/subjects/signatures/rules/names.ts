// Replay depends on these answers, so they must never change. That is why characters are named by their ranges,
// and not by properties such as \p{L}, which grow with each version of Unicode.
import { partsOfKey, type VerifierKey } from "./keys";

/**
 * Latin, Greek and Cyrillic letters, ligatures and full-width forms. Each is long assigned and has its other case
 * already, so Unicode's stability policy fixes both how it decomposes and its small letter.
 */
const FOLDED =
  /[A-Z\u00C0-\u024F\u0386-\u038A\u038C\u038E-\u03A1\u03A3-\u03CE\u0400-\u04FF\u1E00-\u1EFF\uFB00-\uFB06\uFF01-\uFF5E]/gu;

/** Accents, then all below U+00C0 but letters and digits, then other punctuation, spaces and invisible marks. */
const IGNORED =
  /[\u0300-\u036F\uFE00-\uFE0F]|[\0-/:-@[-`{-\u00BF]|[\u2000-\u206F\u2212\u3000-\u3002\u30FB\uFEFF]/gu;

/** A name without its case, accents and punctuation. Any other character stays as it is. */
export function plainName(name: string): string {
  return name
    .replace(FOLDED, (letter) => letter.normalize("NFKD").toLowerCase())
    .replaceAll("ς", "σ")
    .replace(IGNORED, "");
}

/** "Ann Lee" is the name of the keys "ann-lee" and "ann.lee@example.com". */
export function isNameOfKey(name: string, key: VerifierKey): boolean {
  const own = partsOfKey(key).name;
  return [own, own.replace(/@.*/, "")].some((each) => plainName(each) === plainName(name));
}

export function areNamesakes(a: VerifierKey, b: VerifierKey): boolean {
  return isNameOfKey(partsOfKey(a).name, b) || isNameOfKey(partsOfKey(b).name, a);
}
