// The model's cells and styles, in Univer's terms.

/** Every system has Arial, and at 10 points it is about as wide as Excel's Calibri at 11. */
export const BASE_STYLE = { ff: "Arial", fs: 10 };
const FONT_SCALE = 10 / 11;
const PIXELS_PER_CHARACTER = 7.5;
const PIXELS_PER_INDENT = 10;
const PADDING = 3;

const ALIGN = { left: 1, center: 2, right: 3 };
const RULE = { single: 1, double: 7 };
const WRAP = 3;
const CELL_TYPE = { string: 1, number: 2, boolean: 3, quotedString: 4 };

export const pixelsOf = (characters) => Math.round(characters * PIXELS_PER_CHARACTER) + 2 * PADDING;
export const charactersOf = (pixels) => Math.max(0, (pixels - 2 * PADDING) / PIXELS_PER_CHARACTER);

export function univerStyle(style) {
  const { bold, italic, size, color, fill, align, indent, wrap, numberFormat, ruleAbove, ruleBelow } = style;
  const rule = (kind) => kind && { s: RULE[kind], cl: { rgb: "#000000" } };
  const side = align === "right" ? "r" : "l";
  const properties = {
    bl: bold && 1,
    it: italic && 1,
    fs: size && Math.round(size * FONT_SCALE),
    cl: color && { rgb: color },
    bg: fill && { rgb: fill },
    ht: ALIGN[align],
    pd: indent && { t: 0, b: 2, l: PADDING, r: PADDING, [side]: PADDING + indent * PIXELS_PER_INDENT },
    tb: wrap && WRAP,
    n: numberFormat && numberFormat !== "General" && { pattern: numberFormat },
    bd: (ruleAbove || ruleBelow) && { t: rule(ruleAbove), b: rule(ruleBelow) },
  };
  return Object.fromEntries(Object.entries(properties).filter(([, value]) => value));
}

/** As in Excel, a cell that a formula spilled into has a value and an empty formula. */
export const isSpilled = (cell) => cell.formula === "";

/** The type is always stated, or Univer would turn "0010" into 10. It draws spilled cells by itself. */
export function univerCell(cell) {
  if (cell === "" || isSpilled(cell)) return { v: null, f: null };
  const value = cell.value ?? cell;
  const needsQuote = typeof cell === "string" && /^([='+\-\d]|true$|false$)/i.test(cell);
  return { v: value, t: CELL_TYPE[needsQuote ? "quotedString" : typeof value], f: cell.formula ?? null };
}

export function valueOfUniverCell({ v, t }) {
  return t === CELL_TYPE.boolean ? Boolean(v) : (v ?? 0);
}
