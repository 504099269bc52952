import type { Value } from "../../values/cell";
import { readAmount } from "../../values/typed-amount";
import { type Role, type Roles, rolesOfHeadings } from "./headings";

/** A "ledgerReport" lists lines by account, with nothing to regroup them into entries by. */
export type Shape = "journal" | "cashbook" | "trialBalance" | "chart" | "iif" | "ledgerReport" | "unknown";

/** What makes rows one entry: the entry column, the same date and memo, or reaching a balance. */
export type Grouping = "entry" | "memo" | "balance";

/** How a sheet is read. Each part is guessed unless the user chose it. */
export interface Layout {
  readonly shape: Shape;
  /** Counted from the table's first row. -1 when the table has no headings. */
  readonly headerRow: number;
  readonly roles: Roles;
  readonly grouping: Grouping;
}

export type Rows = readonly (readonly Value[])[];

export const HEADER_SEARCH_ROWS = 100;
const ENOUGH_HEADINGS = 4;
const SAMPLE_ROWS = 2000;
const SIDE = /^(d|dr|debit|c|cr|credit)\.?$/i;
const ELEMENT = /^(assets?|liabilit(y|ies)|equity|revenues?|income|expenses?)$/i;
const LEDGER_TITLE = /general ledger|account transactions|transaction (list|detail)/i;

export function textOf(value: Value | undefined): string {
  return String(value ?? "").trim();
}

/** The first of the top rows that names enough known columns, or else the most, and how many count. */
export function findHeader(rows: Rows): { row: number; known: number } {
  const scores = rows
    .slice(0, HEADER_SEARCH_ROWS)
    .map((row) => Math.min(rolesOfHeadings(row).filter(Boolean).length, ENOUGH_HEADINGS));
  const row = scores.indexOf(Math.max(2, ...scores));
  return { row, known: scores[row] ?? 0 };
}

/** Corrects the roles that the headings suggest by what the columns hold. */
function guessRoles(headings: readonly Value[], body: Rows): Roles {
  const roles = rolesOfHeadings(headings);
  const has = (role: Role): boolean => roles.includes(role);
  const textsIn = (column: number): string[] => body.map((row) => textOf(row[column])).filter(Boolean);
  const recast = (from: Role, to: Role | undefined): void => {
    if (has(from) && !(to && has(to))) roles[roles.indexOf(from)] = to;
  };
  const otherDate = headings.findIndex((heading, at) => !roles[at] && /\bdate\b/i.test(textOf(heading)));
  const hasMoney = has("debit") || has("amount") || has("moneyIn");
  if (!has("date") && hasMoney && otherDate >= 0) roles[otherDate] = "date";

  if (!has("date")) {
    recast("name", "account");
    recast("ref", "code");
    if (!has("code")) recast("memo", "account");
    const labels = headings.findIndex((heading, at) => textOf(heading) === "" && textsIn(at).length > 1);
    if (!has("account") && !has("code") && labels >= 0) roles[labels] = "account";
    return roles;
  }

  // Beside a date, a bare "Type" is more often the kind of transaction than the kind of account.
  const typeColumn = roles.indexOf("accountType");
  if (/^type$/i.test(textOf(headings[typeColumn]))) {
    const types = [...new Set(textsIn(typeColumn))];
    if (types.every((type) => SIDE.test(type)) && types.length > 0) roles[typeColumn] = "side";
    else if (types.length < 3 || !types.every((type) => ELEMENT.test(type)))
      roles[typeColumn] = has("transactionType") ? undefined : "transactionType";
  }
  if (has("debit") && has("credit") && !has("account") && !has("balance")) {
    // A bank's file has these columns too, but no entry numbers, and a date on every row.
    const [date, credit] = [roles.indexOf("date"), roles.indexOf("credit")];
    const isJournal =
      has("entry") || body.some((row) => textOf(row[credit]) !== "" && textOf(row[date]) === "");
    if (isJournal && !has("code")) recast(has("category") ? "category" : "memo", "account");
  }
  if (has("moneyIn") && has("moneyOut") && !has("debit")) {
    recast("account", "category");
    if (has("category")) return roles;
    const isAmount = (text: string): boolean => readAmount(text, { digits: 2 }).kind !== "unreadable";
    headings.forEach((heading, at) => {
      const isFree = !roles[at] && textOf(heading) !== "" && !/total|balance/i.test(textOf(heading));
      const texts = isFree ? textsIn(at) : [];
      if (texts.filter(isAmount).length * 2 > texts.length) roles[at] = "categoryAmount";
    });
  }
  return roles;
}

function guessShape(roles: Roles, titles: Rows, body: Rows): Shape {
  const has = (role: Role): boolean => roles.includes(role);
  const hasAccount = has("account") || has("code");
  const hasSides = has("debit") && has("credit");
  if (!has("date")) {
    const [code, name] = [roles.indexOf("code"), roles.indexOf("account")];
    const accounts = body.map((row) => textOf(row[code]) + textOf(row[name])).filter(Boolean);
    const isList = hasAccount && new Set(accounts).size === accounts.length;
    if (isList && hasSides) return "trialBalance";
    if (hasAccount && !hasSides && !has("amount") && (has("accountType") || has("accountGroup")))
      return "chart";
    if (isList && (has("amount") || has("balance"))) return "trialBalance";
    return has("account") && has("code") && isList && !has("debit") && !has("credit") ? "chart" : "unknown";
  }
  const isTitledLedger = titles.some((row) => LEDGER_TITLE.test(row.join(" ")));
  if (has("split") && (has("balance") || !hasSides)) return "ledgerReport";
  if (has("balance") && !has("entry") && (isTitledLedger || (has("code") && !has("account"))))
    return "ledgerReport";
  if (has("debitAccount") && has("creditAccount") && has("amount")) return "journal";
  if (hasAccount && hasSides) return "journal";
  if ((has("moneyIn") && has("moneyOut")) || (has("category") && has("amount") && !has("entry")))
    return "cashbook";
  return hasAccount && has("amount") ? "journal" : "unknown";
}

function guessGrouping(roles: Roles, headings: readonly Value[], body: Rows): Grouping {
  // Excel keeps 15 digits, so Wave's 19-digit numbers are all alike once it has opened them.
  const isRounded = (id: Value = ""): boolean =>
    typeof id === "number" ? id >= 1e15 : /^\d[.,]\d+E\+\d+$/.test(textOf(id));
  const entry = roles.indexOf("entry");
  const ids = body.filter((row) => row.some(Boolean)).map((row) => textOf(row[entry]));
  const numbersLines =
    /^id$/i.test(textOf(headings[entry])) && new Set(ids).size === ids.length && !ids.includes("");
  if (entry >= 0 && !numbersLines && !body.some((row) => isRounded(row[entry]))) return "entry";
  // Xero's manual journal template marks its required columns with a star.
  return /^\*\s*narration$/i.test(textOf(headings[roles.indexOf("memo")])) ? "memo" : "balance";
}

export function guessLayout(rows: Rows, chosen: Partial<Layout> = {}): Layout {
  if (rows.slice(0, HEADER_SEARCH_ROWS).some((row) => /^!(TRNS|ACCNT|HDR)$/i.test(textOf(row[0])))) {
    return { shape: "iif", headerRow: -1, roles: [], grouping: "entry" };
  }
  const headerRow = chosen.headerRow ?? findHeader(rows).row;
  const headings = rows[headerRow] ?? [];
  const body = rows.slice(headerRow + 1, headerRow + 1 + SAMPLE_ROWS);
  const roles = chosen.roles ?? guessRoles(headings, body);
  return {
    shape: chosen.shape ?? guessShape(roles, rows.slice(0, Math.max(headerRow, 0)), body),
    headerRow,
    roles,
    grouping: chosen.grouping ?? guessGrouping(roles, headings, body),
  };
}
