import type { CellLook, Lettering, Rgb } from "../../../sheets/shown";
import { cited } from "../findings";

/** On WCAG's scale, from 1 to 21. Silver on white has 1.8, and can still be read. */
const LEAST_CONTRAST = 1.7;
const SMALLEST_POINTS = 6;
/** Fonts that come with Windows, macOS, Office or LibreOffice, and draw something else in place of digits. */
const SYMBOL_FONT =
  /dings|dingbat|symbol|marlett|mt extra|ms outlook|specialty|mdl2|icons|ornaments|braille|bar ?code|blank/i;

/** As WCAG 2 defines it. */
function luminanceOf([red, green, blue]: Rgb): number {
  const linear = (part: number): number =>
    part <= 10 ? part / 255 / 12.92 : ((part / 255 + 0.055) / 1.055) ** 2.4;
  return 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue);
}

function contrastOf(one: Rgb, other: Rgb): number {
  const [a, b] = [luminanceOf(one) + 0.05, luminanceOf(other) + 0.05];
  return Math.max(a / b, b / a);
}

/** Why text in this lettering can't be read for what it is, in words that follow "Cell B2". */
export function whyIllegible(lettering: Lettering, { fills, formatColors }: CellLook): string | undefined {
  const inks = [lettering.color, ...formatColors];
  if (inks.some((ink) => fills.some((fill) => contrastOf(ink, fill) < LEAST_CONTRAST)))
    return "is in a color that can't be read against its background";
  if (lettering.size < SMALLEST_POINTS) return "is in type too small to read";
  if (lettering.isSymbolic || SYMBOL_FONT.test(lettering.font))
    return `is in the font ${cited(lettering.font)}, which shows symbols in place of what it holds`;
  return lettering.isStruck ? "is struck through" : undefined;
}

/** The same of a whole cell. */
export function whyUnreadable(look: CellLook): string | undefined {
  if (look.isTurned) return "is turned on its side, where it may be cut off";
  if (look.align === "fill") return "is aligned to fill the cell, which repeats it or cuts it off";
  return whyIllegible(look, look);
}
