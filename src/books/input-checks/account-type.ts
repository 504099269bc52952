import { anAccountOf } from "../chart/checks";
import { caution, cautionOn, type Caution } from "../caution";
import { addAccount, renameAccount } from "../chart/add";
import { isTemporary, labelOf, type Account, type AccountType } from "../chart/model";
import { updateAccount } from "../chart/update";
import { numberingBefore, numberingOf, seriesOf, type Numbering } from "./numbering";
import { typesNamedBy } from "./type-names";

/** Of the accounts numbered alike, the part that must have one type for the numbering to mean it. */
const TELLING_SHARE = 0.8;
/** Charts share the numbers from here on between other income and other expenses. */
const MIXED_SERIES = /^[7-9]/;

/** An account whose place in the others' numbering says that the given one should have its type. */
function numberedLike(others: Numbering, account: Account): Account | undefined {
  const series = seriesOf(account.code);
  if (series === undefined) return undefined;
  const tallies = others.filter((tally) => tally.series === series);
  const alike = tallies.reduce((total, { count }) => total + count, 0);
  const first = tallies.find(({ count }) => count >= alike * TELLING_SHARE)?.first;
  if (!first || first.type === account.type) return undefined;
  if (isTemporary(first.type) && isTemporary(account.type) && MIXED_SERIES.test(series)) return undefined;
  // The first account of a type shows where that type's numbers begin, unless it is on the wrong statement.
  const hasItsOwnNumbers = others.some((tally) => tally.type === account.type && tally.series !== series);
  const isOnOtherStatement = isTemporary(first.type) !== isTemporary(account.type) && alike > 1;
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

function byCodeOrName(others: Numbering, account: Account): Caution[] {
  const other = numberedLike(others, account);
  if (!other) return byName(account);
  return doubtOf(
    account,
    `it is numbered like ${labelOf(other)}, which is ${anAccountOf(other.type)}`,
    "code",
  );
}

export const newAccountOfOtherType = cautionOn(addAccount, ({ before, after }, { code }) => {
  const account = after.chart.get(code);
  return account ? byCodeOrName(numberingBefore(account, before.chart, after.chart), account) : [];
});

export const accountGivenOtherType = cautionOn(updateAccount, ({ before, after }, { code }) => {
  const account = after.chart.get(code);
  if (!account || account.type === before.chart.get(code)?.type) return [];
  return byCodeOrName(numberingOf(after.chart.delete(code)), account);
});

export const accountNamedForOtherType = cautionOn(renameAccount, ({ after }, { code }) => {
  const account = after.chart.get(code);
  return account ? byName(account) : [];
});
