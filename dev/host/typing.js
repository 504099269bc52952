import { invalidArgument } from "./errors.js";

const MAX_TEXT = 32_767;
const MAX_FORMULA = 8_192;
const MAX_LINE_FEEDS = 253;
const SERIAL_OF_1970 = { 1900: 25_569, 1904: 24_107 };
const MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];

export function dateSerial(year, month, day, dateSystem) {
  return Date.UTC(year, month - 1, day) / 86_400_000 + SERIAL_OF_1970[dateSystem];
}

function fifteenDigits(number) {
  return Number(number.toPrecision(15));
}

function parseNumber(text) {
  const negated = /^\((.*)\)$/.exec(text)?.[1];
  const match = /^([+-]?)(\$?)((?:\d[\d,]*\.?\d*|\.\d+)(?:e[+-]?\d+)?)(%?)$/i.exec(negated ?? text);
  if (!match) return undefined;
  const [, sign, currency, digits, percent] = match;
  const size = Number(digits.replaceAll(",", "")) / (percent ? 100 : 1);
  if (!Number.isFinite(size)) return undefined;
  const cell = fifteenDigits(negated || sign === "-" ? 0 - size : size);
  if (percent) return { cell, numberFormat: "0%" };
  return { cell, numberFormat: currency ? "$#,##0.00" : undefined };
}

/** Year, month and day, as US English reads them. A date without a year falls in this one. */
function dateParts(text) {
  const thisYear = new Date().getFullYear();
  const iso = /^(\d{4})[-/](\d\d?)(?:[-/](\d\d?))?$/.exec(text);
  if (iso) return [iso[1], iso[2], iso[3] ?? 1];
  const us = /^(\d\d?)[-/](\d\d?)(?:[-/](\d{4}|\d\d))?$/.exec(text);
  if (us) return [us[3]?.padStart(4, "20") ?? thisYear, us[1], us[2]];
  const named = /^([a-z]{3})[a-z]*[ -](?:(\d\d?)(?:, *(\d{4}))?|(\d{4}))$/i.exec(text);
  if (!named) return undefined;
  return [named[3] ?? named[4] ?? thisYear, MONTHS.indexOf(named[1].toLowerCase()) + 1, named[2] ?? 1];
}

function parseDate(text, dateSystem) {
  const time = /^(\d\d?):([0-5]\d)$/.exec(text);
  if (time) return { cell: fifteenDigits(time[1] / 24 + time[2] / 1440), numberFormat: "h:mm" };
  const [year, month, day] = dateParts(text)?.map(Number) ?? [];
  const isReal = year >= dateSystem && new Date(Date.UTC(year, month - 1, day)).getUTCMonth() === month - 1;
  return isReal ? { cell: dateSerial(year, month, day, dateSystem), numberFormat: "m/d/yyyy" } : undefined;
}

function parseFormula(text) {
  if (text.length > MAX_FORMULA) throw invalidArgument("the formula is too long");
  const bare = text.replace(/"[^"]*"|'[^']*'/g, "");
  if (bare.includes('"') || bare.split("(").length !== bare.split(")").length) {
    throw invalidArgument("the formula can't be parsed");
  }
  return { cell: { formula: text.startsWith("=") ? text : `=${text}`, value: 0 } };
}

function parseText(text, dateSystem) {
  if (text.startsWith("'")) return { cell: text.slice(1) };
  const trimmed = text.trim();
  if (/^(true|false)$/i.test(trimmed)) return { cell: trimmed.toLowerCase() === "true" };
  const parsed = parseNumber(trimmed) ?? parseDate(trimmed, dateSystem);
  if (parsed) return parsed;
  return /^[=+-]./s.test(text) ? parseFormula(text) : { cell: text };
}

/**
 * What Excel makes of something typed into a cell or written through the API: { cell, numberFormat? }.
 * How the API treats a cell formatted as Text ("@") is unconfirmed, so it gets the worse of each reading:
 * an apostrophe stays in the text, numbers and formulas become text, and yet "0010" becomes 10.
 */
export function interpret(input, { dateSystem, numberFormat, byUser }) {
  const isTextCell = numberFormat === "@";
  if (typeof input === "boolean") return { cell: input };
  if (typeof input === "number") return { cell: isTextCell ? String(input) : fifteenDigits(input) };
  if (typeof input !== "string") throw invalidArgument("a cell takes text, a number or a Boolean");
  if (input.length > MAX_TEXT) throw invalidArgument("the text is too long for a cell");
  if (input.split("\n").length - 1 > MAX_LINE_FEEDS) throw invalidArgument("the text has too many lines");
  if (isTextCell && byUser) return { cell: input.replace(/^'/, "") };
  if (isTextCell && /^['=]/.test(input)) return { cell: input };
  return parseText(input, dateSystem);
}
