import type { CellLook, Lettering, Rgb } from "../../sheets/shown";
import { unescapeCodes } from "../escape";
import type { XmlElement } from "../tree";
import { BLACK, Palette, WHITE } from "./colors";
import { builtInFormat, colorsNamedIn } from "./number-formats";

const SYMBOL_CHARSET = 2;
const RAISED_SIZE = 2 / 3;

const PLAIN_LETTERING: Lettering = { color: BLACK, size: 11, font: "", isSymbolic: false, isStruck: false };

function given<Fields extends object>(fields: Fields): Partial<Fields> {
  return Object.fromEntries(
    Object.entries(fields).filter(([, value]) => value !== undefined),
  ) as Partial<Fields>;
}

/** A workbook's formats, as the looks that they give. It throws where programs could read one differently. */
export class StyleSheet {
  private readonly palette: Palette;
  private readonly formats: ReadonlyMap<number | undefined, string>;
  private readonly lists: Readonly<Record<"fonts" | "fills" | "cells" | "named" | "changes", XmlElement[]>>;
  private readonly looks: CellLook[] = [];

  constructor(
    styles: XmlElement,
    private readonly theme?: XmlElement,
  ) {
    this.palette = new Palette(styles, theme);
    const formats = styles.list("numFmts");
    this.formats = new Map(formats.map((format) => [format.number("numFmtId"), format.get("formatCode")]));
    if (this.formats.size < formats.length) throw new SyntaxError("A number format is given twice");
    this.lists = {
      fonts: styles.list("fonts"),
      fills: styles.list("fills"),
      cells: styles.list("cellXfs"),
      named: styles.list("cellStyleXfs"),
      changes: styles.list("dxfs"),
    };
  }

  get standardFontSize(): number {
    return this.letteringOf(this.lists.fonts[0]).size;
  }

  /** The look of the cells that have this format number. */
  lookOf(number: number): CellLook {
    return (this.looks[number] ??= this.cellLook(this.lists.cells[number]));
  }

  /** Of a font, or of a run of text. */
  letteringOf(font: XmlElement | undefined): Lettering {
    return { ...PLAIN_LETTERING, ...this.letteringChanges(font) };
  }

  /** What a conditional format changes. It has a format of its own, or names one by number. */
  changesOf(rule: XmlElement): Partial<CellLook> {
    const change = rule.child("dxf") ?? this.lists.changes[rule.number("dxfId") ?? -1];
    const format = change?.child("numFmt");
    const pattern = change?.child("fill");
    // Programs differ in which of a solid fill's two colours they take here.
    const fills = ["fgColor", "bgColor", "color"].flatMap((name) => this.colorsIn(pattern?.all(name)));
    return given({
      ...this.letteringChanges(change?.child("font")),
      ...(format && this.formatOf(format)),
      fills: fills.length > 0 ? fills : undefined,
    });
  }

  colorsIn(colors: readonly XmlElement[] = []): Rgb[] {
    return colors.map((color) => this.palette.colorOf(color)).filter((rgb) => rgb !== undefined);
  }

  private cellLook(format: XmlElement | undefined): CellLook {
    const named = this.lists.named[format?.number("xfId") ?? 0];
    // Where a cell leaves something unsaid, its named style has the say.
    const from = (attribute: string): number => format?.number(attribute) ?? named?.number(attribute) ?? 0;
    const alignment = format?.child("alignment");
    return {
      ...this.letteringOf(this.lists.fonts[from("fontId")]),
      ...this.formatOf(format?.get("numFmtId") ? format : named),
      fills: this.fillsOf(this.lists.fills[from("fillId")]),
      align: alignment?.get("horizontal") ?? "",
      indent: alignment?.number("indent") ?? 0,
      isWrapped: alignment?.flag("wrapText") ?? false,
      isTurned: Boolean(alignment?.number("textRotation")),
    };
  }

  private formatOf(owner: XmlElement | undefined): Pick<CellLook, "numberFormat" | "formatColors"> {
    const number = owner?.number("numFmtId") ?? 0;
    const code = (owner?.is("numFmt") && owner.get("formatCode")) || this.formats.get(number);
    const numberFormat = unescapeCodes(code ?? builtInFormat(number));
    const formatColors = colorsNamedIn(numberFormat).flatMap((place) => this.palette.bothAt(place));
    return { numberFormat, formatColors };
  }

  private letteringChanges(font: XmlElement | undefined): Partial<Lettering> {
    const size = font?.child("sz")?.number("val");
    const isRaised = /script/.test(font?.child("vertAlign")?.get("val") ?? "");
    return given({
      color: this.palette.colorOf(font?.child("color")),
      size: isRaised ? (size ?? PLAIN_LETTERING.size) * RAISED_SIZE : size,
      font: this.themeFont(font) || (font?.child("name") ?? font?.child("rFont"))?.get("val"),
      isSymbolic: font?.child("charset")?.number("val") === SYMBOL_CHARSET || undefined,
      isStruck: font?.child("strike")?.flag("val", true),
    });
  }

  /** A font that belongs to the theme is the theme's, whatever name it bears. */
  private themeFont(font: XmlElement | undefined): string | undefined {
    const scheme = font?.child("scheme")?.get("val");
    return scheme && this.theme?.all(`${scheme}Font`)[0]?.child("latin")?.get("typeface");
  }

  private fillsOf(fill: XmlElement | undefined): Rgb[] {
    const stops = this.colorsIn(fill?.child("gradientFill")?.all("color"));
    if (stops.length > 0) return stops;
    const pattern = fill?.child("patternFill");
    const type = pattern?.get("patternType") || "none";
    if (type === "none") return [WHITE];
    const front = this.palette.colorOf(pattern?.child("fgColor")) ?? BLACK;
    return type === "solid" ? [front] : [front, this.palette.colorOf(pattern?.child("bgColor")) ?? WHITE];
  }
}
