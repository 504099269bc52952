import { format as applyFormat } from "numfmt";
import { fromSerial, MONTH_NAMES, partsOf, toSerial, type Day } from "../../../values/day";

/** What a cell holds, for the purpose of showing it. A date is its serial number in the 1900 system. */
export type Content =
  | { readonly kind: "text"; readonly value: string }
  | { readonly kind: "number" | "date"; readonly value: number }
  /** A percent or a ratio, which our own format shows rounded. */
  | { readonly kind: "quotient"; readonly value: number; readonly ourFormat: string };

/** Marks the character that a format repeats to fill its cell. */
const FILL = "\u0001";
/** More signs and spaces than Excel's Accounting format has could crowd a figure out of its cell. */
const MOST_PADDING = 12;

const UNSIGNED = /^(\d{1,3}(,\d{3})+|\d*)(\.\d+)?$/;
const NEGATIVE = /^[-−]\s*(.+)$|^\(\s*(.+?)\s*\)$|^(.+)-$/;
const WEEKDAY = /\b(sun|mon|tue|wed|thu|fri|sat)[a-z]*/gi;

const DAYS_TO_TRY: readonly Day[] = ["2025-11-23", "2031-02-09"];

/** What the cell shows. Undefined when the format is one that can't be made out. */
export function shownAs(format: string, { value }: Content): string | undefined {
  // Excel takes the decimal point from the reader's computer, and not from the currency's country.
  const code = format.replace(/(\[\$[^\]-]+)-[^\]]*/g, "$1");
  try {
    return applyFormat(code, value, { fillChar: FILL, nbsp: false })
      .replaceAll(`${FILL} `, "")
      .replace(new RegExp(`${FILL}(.)`, "g"), "$1".repeat(MOST_PADDING));
  } catch {
    return undefined;
  }
}

/** The signs that may stand beside an amount of the currency. */
function signsOf(currency: string): string[] {
  const signOf = (currencyDisplay: "symbol" | "narrowSymbol"): string[] =>
    new Intl.NumberFormat("en", { style: "currency", currency, currencyDisplay })
      .formatToParts(1)
      .flatMap(({ type, value }) => (type === "currency" ? [value] : []));
  return [currency, ...signOf("symbol"), ...signOf("narrowSymbol")];
}

function readsAsNumber(shown: string, value: number, signs: () => readonly string[]): boolean {
  const sign = /[^\s\d.,()–-]/.test(shown) ? signs().find((each) => shown.includes(each)) : undefined;
  const text = shown.replace(sign ?? "", " ").trim();
  if (/^[-–—]?$/.test(text)) return value === 0;
  const magnitude = NEGATIVE.exec(text)?.slice(1).find(Boolean);
  const digits = magnitude ?? text;
  if (!UNSIGNED.test(digits) || shown.length > digits.length + MOST_PADDING) return false;
  return Number(digits.replaceAll(",", "")) === (magnitude === undefined ? value : -value);
}

/** As our own format shows it, or to more places, and with a percent sign only where that has one. */
function readsAsQuotient(shown: string, value: number, ourFormat: string): boolean {
  const figuresOf = (text = ""): { number: string; places: number } => ({
    number: text.replace("%", ""),
    places: /\.(\d+)/.exec(text)?.[1]?.length ?? 0,
  });
  const ours = shownAs(ourFormat, { kind: "number", value }) ?? "";
  const { number, places } = figuresOf(shown);
  if (shown.includes("%") !== ours.includes("%") || places < figuresOf(ours).places) return false;
  const inPlaces = shownAs(`0.${"0".repeat(places)}${ours.includes("%") ? "%" : ""}`, {
    kind: "number",
    value,
  });
  return readsAsNumber(number, Number(figuresOf(inPlaces).number), () => []);
}

/** A day may be written year first, or with its month and day in either order before the year. */
function readsAsDay(shown: string, serial: number): boolean {
  const date = fromSerial(serial, 1900);
  if (!date) return false;
  const { year, month, day } = partsOf(date);
  const monthName = MONTH_NAMES[month - 1] ?? "";
  const parts = shown
    .replace(WEEKDAY, "")
    .split(/[\s,./年月日-]+/)
    .filter((part) => part !== "")
    .map((part) => (part === monthName || part === monthName.slice(0, 3) ? month : Number(part)));
  const orders = [
    [year, month, day],
    ...[year, year % 100].flatMap((last) => [
      [month, day, last],
      [day, month, last],
    ]),
  ];
  return orders.some((order) => order.join() === parts.join());
}

/** Tells whether number formats show a company's figures and labels as they are. */
export class FormatJudge {
  private readonly samples: readonly Content[];
  private readonly trusted = new Map<string, ReadonlySet<Content["kind"]>>();
  private signs?: readonly string[];

  constructor(
    private readonly currency: string,
    digits: number,
  ) {
    const amounts = [1, 123_456_789_012_345].flatMap((units) => [units, -units]);
    this.samples = [
      ...[0, ...amounts].map((units): Content => ({ kind: "number", value: units / 10 ** digits })),
      ...DAYS_TO_TRY.map((day): Content => ({ kind: "date", value: toSerial(day, 1900) })),
      ...["One label", "Another"].map((value): Content => ({ kind: "text", value })),
    ];
  }

  isFaithful(format: string, content: Content): boolean {
    return this.kindsTrusted(format).has(content.kind) || this.shows(format, content);
  }

  /** A format with no condition that shows the samples of a kind rightly shows all, which spares trying each cell. */
  kindsTrusted(format: string): ReadonlySet<Content["kind"]> {
    let kinds = this.trusted.get(format);
    if (!kinds) {
      const tried = /\[[<>=]/.test(format) ? [] : this.samples;
      const failed = tried.filter((sample) => !this.shows(format, sample)).map(({ kind }) => kind);
      kinds = new Set(tried.map(({ kind }) => kind).filter((kind) => !failed.includes(kind)));
      this.trusted.set(format, kinds);
    }
    return kinds;
  }

  private shows(format: string, content: Content): boolean {
    if (format === "General" && content.kind === "number" && isShortWhole(content.value)) return true;
    const shown = shownAs(format, content);
    if (shown === undefined) return false;
    if (content.kind === "text")
      return shown.trim() === content.value.trim() && shown.length <= content.value.length + MOST_PADDING;
    if (content.kind === "quotient") return readsAsQuotient(shown, content.value, content.ourFormat);
    if (content.kind === "date") return readsAsDay(shown, content.value);
    return readsAsNumber(shown, content.value, () => (this.signs ??= signsOf(this.currency)));
  }
}

/** Every row of the Journal has three such numbers. */
const isShortWhole = (value: number): boolean => Number.isInteger(value) && Math.abs(value) < 1e10;
