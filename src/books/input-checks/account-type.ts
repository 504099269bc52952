import { groupsOf } from "../../values/lists";
import { anAccountOf } from "../chart/checks";
import { caution, cautionOn, type Caution } from "../caution";
import { addAccount, renameAccount } from "../chart/add";
import { isTemporary, labelOf, type Account, type AccountType, type Chart } from "../chart/model";
import { updateAccount } from "../chart/update";
import { typesNamedBy } from "./type-names";

/** Of the accounts numbered alike, the part that must have one type for the numbering to mean it. */
const TELLING_SHARE = 0.8;
/** Charts share the numbers from here on between other income and other expenses. */
const MIXED_SERIES = /^[7-9]/;
/** Any other start, such as "Payroll:", may hold accounts of several types. */
const CLASS_IN_PATH = /^(assets?|liabilit(y|ies)|equity|income|revenues?|expenses?):/i;

/** What the accounts of one class share: "1…4" for the four-digit codes that start with 1, or "Assets:". */
function seriesOf(code: string): string | undefined {
  const digits = /^\d+/.exec(code)?.[0];
  if (digits)
    return digits.length >= 3 || /^\d[.-]\d/.test(code) ? `${digits.charAt(0)}…${digits.length}` : undefined;
  return CLASS_IN_PATH.exec(code)?.[0];
}

/** An account whose place in this chart's numbering says that the given one should have its type. */
function numberedLike(chart: Chart, account: Account): Account | undefined {
  const series = seriesOf(account.code);
  if (series === undefined) return undefined;
  const others = [...chart.values()].filter((other) => other !== account);
  const alike = others.filter(({ code }) => seriesOf(code) === series);
  const ofOneType = groupsOf(alike, ({ type }) => type).find(
    ({ length }) => length >= alike.length * TELLING_SHARE,
  );
  const [first] = ofOneType?.sort((a, b) => a.id - b.id) ?? [];
  if (!first || first.type === account.type) return undefined;
  if (isTemporary(first.type) && isTemporary(account.type) && MIXED_SERIES.test(series)) return undefined;
  // The first account of a type shows where that type's numbers begin, unless it is on the wrong statement.
  const hasItsOwnNumbers = others.some(
    ({ type, code }) => type === account.type && seriesOf(code) !== series,
  );
  const isOnOtherStatement = isTemporary(first.type) !== isTemporary(account.type) && alike.length > 1;
  return hasItsOwnNumbers || isOnOtherStatement ? first : undefined;
}

const SHOWN_AS: Record<AccountType, string> = {
  asset: "among the assets on the balance sheet",
  liability: "among the liabilities on the balance sheet",
  equity: "in equity on the balance sheet",
  revenue: "as revenue, and count in profit",
  expense: "as an expense, and count in profit",
};

function doubtOf(account: Account, evidence: string, field: string): Caution[] {
  const message = `${labelOf(account)} is set up as ${anAccountOf(account.type)}, but ${evidence}. What is posted to it would show ${SHOWN_AS[account.type]}. Change its type or, if that is right, its ${field}.`;
  return [caution("doubtful-type", message, "type")];
}

function byName(account: Account): Caution[] {
  const named = typesNamedBy(account);
  if (!named || named.includes(account.type)) return [];
  return doubtOf(account, `its name is that of ${anAccountOf(named[0])}`, "name");
}

function byCodeOrName(chart: Chart, code: string): Caution[] {
  const account = chart.get(code);
  if (!account) return [];
  const other = numberedLike(chart, account);
  if (!other) return byName(account);
  return doubtOf(
    account,
    `it is numbered like ${labelOf(other)}, which is ${anAccountOf(other.type)}`,
    "code",
  );
}

export const newAccountOfOtherType = cautionOn(addAccount, ({ after }, { code }) =>
  byCodeOrName(after.chart, code),
);

export const accountGivenOtherType = cautionOn(updateAccount, ({ before, after }, { code }) =>
  before.chart.get(code)?.type === after.chart.get(code)?.type ? [] : byCodeOrName(after.chart, code),
);

export const accountNamedForOtherType = cautionOn(renameAccount, ({ after }, { code }) => {
  const account = after.chart.get(code);
  return account ? byName(account) : [];
});
