import type { Rgb } from "../../sheets/shown";
import type { XmlElement } from "../tree";

export const BLACK: Rgb = [0, 0, 0];
export const WHITE: Rgb = [255, 255, 255];

/** The colours that a file may name by number, unless it has its own (ECMA-376 part 1, 18.8.27). */
const INDEXED = `
  000000 FFFFFF FF0000 00FF00 0000FF FFFF00 FF00FF 00FFFF 000000 FFFFFF FF0000 00FF00 0000FF FFFF00 FF00FF 00FFFF
  800000 008000 000080 808000 800080 008080 C0C0C0 808080 9999FF 993366 FFFFCC CCFFFF 660066 FF8080 0066CC CCCCFF
  000080 FF00FF FFFF00 00FFFF 800080 800000 008080 0000FF 00CCFF CCFFFF CCFFCC FFFF99 99CCFF FF99CC CC99FF FFCC99
  3366FF 33CCCC 99CC00 FFCC00 FF9900 FF6600 666699 969696 003366 339966 003300 333300 993300 993366 333399 333333
  000000 FFFFFF`
  .trim()
  .split(/\s+/);

/** A theme's colours in the order in which a cell numbers them, with those that Excel takes for a file without one. */
const THEME = Object.entries({
  lt1: "FFFFFF",
  dk1: "000000",
  lt2: "E7E6E6",
  dk2: "44546A",
  accent1: "4472C4",
  accent2: "ED7D31",
  accent3: "A5A5A5",
  accent4: "FFC000",
  accent5: "5B9BD5",
  accent6: "70AD47",
  hlink: "0563C1",
  folHlink: "954F72",
});

/** Excel pays no heed to the two digits of opacity that may come first. */
function rgbOf(hex: string): Rgb {
  if (!/^([0-9a-f]{2})?[0-9a-f]{6}$/i.test(hex)) throw new SyntaxError(`${hex} is not a colour`);
  const value = parseInt(hex.slice(-6), 16);
  return [value >> 16, (value >> 8) & 0xff, value & 0xff];
}

/** A tint moves a colour so far towards white or, below zero, towards black. */
function tinted([red, green, blue]: Rgb, tint: number): Rgb {
  const move = (part: number): number => (tint < 0 ? part * (1 + tint) : part + (255 - part) * tint);
  return [move(red), move(green), move(blue)];
}

/** Turns the ways in which a file may name a colour into the colour. */
export class Palette {
  private readonly indexed: readonly string[];
  private readonly themed: readonly string[];

  constructor(styles: XmlElement, theme?: XmlElement) {
    const own = styles.child("colors")?.list("indexedColors") ?? [];
    this.indexed = INDEXED.map((usual, index) => own[index]?.get("rgb") ?? usual);
    const scheme = theme?.child("themeElements")?.child("clrScheme");
    this.themed = THEME.map(([name, usual]) => {
      const [color] = scheme?.child(name)?.children ?? [];
      return (color?.is("sysClr") ? color.get("lastClr") : color?.get("val")) || usual;
    });
  }

  /** The workbook's color at that place, and the usual one, since programs differ in which a number format gets. */
  bothAt(index: number): Rgb[] {
    return [this.indexed[index], INDEXED[index]].filter((hex) => hex !== undefined).map(rgbOf);
  }

  private byIndex(index: number): Rgb | undefined {
    const hex = this.indexed[index];
    return hex === undefined ? undefined : rgbOf(hex);
  }

  /** Undefined when the colour is left to the program. It throws when it is named in two ways that differ. */
  colorOf(color: XmlElement | undefined): Rgb | undefined {
    if (!color) return undefined;
    const [theme, index, hex] = [color.number("theme"), color.number("indexed"), color.get("rgb")];
    const named = [
      theme === undefined ? undefined : rgbOf(this.themed[theme] ?? ""),
      index === undefined ? undefined : this.byIndex(index),
      hex === "" ? undefined : rgbOf(hex),
    ].filter((rgb) => rgb !== undefined);
    if (new Set(named.map(String)).size > 1 || (named[0] && color.flag("auto")))
      throw new SyntaxError("A colour is named twice");
    return named[0] && tinted(named[0], color.number("tint") ?? 0);
  }
}
