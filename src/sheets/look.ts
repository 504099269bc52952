import type { Style } from "./layout";

export const COLORS = {
  ink: "#1F3A4D",
  muted: "#5F6B73",
  wash: "#EAF0F4",
  white: "#FFFFFF",
  alarm: "#B10E1C",
} as const;

/** They differ in lightness too, for a printer with only black. */
export const CHART_COLORS = [COLORS.ink, "#8FB3CC", "#C77B1E", COLORS.muted] as const;

/** Sizes are in points, and the gap between bars is a percent of their width. */
export const CHART_LOOK = {
  titleSize: 11,
  labelSize: 9,
  gapWidth: 60,
  amountFormat: "#,##0;(#,##0)",
  percentFormat: "0%",
} as const;

export const DATE_FORMAT = "yyyy-mm-dd";

/** Negatives in parentheses, with positives padded to line up with them, and a dash for zero. */
export function moneyFormat(digits: number, sign?: string): string {
  const figures = digits === 0 ? "#,##0" : `#,##0.${"0".repeat(digits)}`;
  const start = sign ? `_("${sign}"* ` : "";
  return `${start}${figures}_);${start}(${figures});${start}"–"_)`;
}

/** Only those signs that every browser and verifier takes for the currency's own. */
export function currencySign(currency: string): string | undefined {
  const format = new Intl.NumberFormat("en", {
    style: "currency",
    currency,
    currencyDisplay: "narrowSymbol",
  });
  return format.formatToParts(1).find(({ type, value }) => type === "currency" && /^[$£€¥₹]$/.test(value))
    ?.value;
}

export const QUOTIENT_FORMATS = { percent: "#,##0.0%_);(#,##0.0%)", ratio: "#,##0.00_);(#,##0.00)" } as const;

export const TITLE: Style = { bold: true, size: 14, color: COLORS.ink };
export const HEADER: Style = { bold: true, color: COLORS.white, fill: COLORS.ink };
export const QUIET: Style = { color: COLORS.muted };
