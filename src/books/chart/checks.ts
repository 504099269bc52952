import { sameIgnoringCase } from "../../values/text";
import { refusal, type Refusal } from "../refusal";
import { ancestorsOf, familyOf, labelOf, type Account, type AccountType, type Chart } from "./model";
import { fitsType, SECTION_NAMES, SECTIONS_OF_TYPE } from "./sections";

const DEEPEST_LEVEL = 15;

const eitherOf = (words: readonly string[]): string =>
  new Intl.ListFormat("en-GB", { type: "disjunction" }).format(words);

/** "an asset account", or "an asset, liability or equity account". */
export function anAccountOf(...types: AccountType[]): string {
  const listed = eitherOf(types);
  return `${/^[ae]/.test(listed) ? "an" : "a"} ${listed} account`;
}

export function unknownAccount(code: string, field: string): Refusal {
  const message =
    code === ""
      ? "An account is missing. Choose one."
      : `There is no account “${code}”. Choose one from the chart, or add it under Accounts.`;
  return refusal("unknown-account", message, field);
}

/** Whether the account can take a new posting, and is of one of the types when any are given. */
export function checkPostable(chart: Chart, code: string, field: string, ...types: AccountType[]): Refusal[] {
  const account = chart.get(code);
  if (!account) return [unknownAccount(code, field)];
  if (account.header) {
    const message = `${labelOf(account)} is a header, which takes no postings. Choose an account under it.`;
    return [refusal("header-account", message, field)];
  }
  if (!account.active) {
    const message = `${labelOf(account)} is inactive. Choose another account, or make it active under Accounts.`;
    return [refusal("inactive-account", message, field)];
  }
  if (types.length > 0 && !types.includes(account.type)) {
    const message = `${labelOf(account)} is ${anAccountOf(account.type)}. Choose ${anAccountOf(...types)}.`;
    return [refusal("account-type", message, field)];
  }
  return [];
}

function checkName(chart: Chart, account: Account): Refusal[] {
  const twin = chart
    .filter((other) => other.parent === account.parent && other.code !== account.code)
    .find((other) => sameIgnoringCase(other.name, account.name));
  if (!twin) return [];
  const message = `Account ${twin.code} is already named “${twin.name}” at this level. Choose another name.`;
  return [refusal("duplicate", message, "name")];
}

/** How many levels of subaccounts the account takes along to a new parent. */
function levelsUnder(chart: Chart, { code, parent }: Account): number {
  const present = chart.get(code);
  if (!present || present.parent === parent) return 0;
  const levelOf = (account: Account): number => ancestorsOf(chart, account).length;
  return Math.max(...familyOf(chart, present).map(levelOf)) - levelOf(present);
}

function checkParent(chart: Chart, account: Account): Refusal[] {
  if (account.parent === undefined) return [];
  const parent = chart.get(account.parent);
  if (!parent) return [unknownAccount(account.parent, "parent")];
  const above = ancestorsOf(chart, account);
  if (above.some(({ code }) => code === account.code)) {
    const message = `${labelOf(account)} can't go under itself or one of its own subaccounts. Choose another parent.`;
    return [refusal("parent-loop", message, "parent")];
  }
  if (above.length + levelsUnder(chart, account) >= DEEPEST_LEVEL) {
    const message = `Accounts nest at most ${DEEPEST_LEVEL} levels deep. Choose a parent nearer the top.`;
    return [refusal("parent-depth", message, "parent")];
  }
  if (parent.type === account.type) return [];
  const message = `${labelOf(parent)} is ${anAccountOf(parent.type)}, so its subaccounts must be too. Change the type, or choose another parent.`;
  return [refusal("parent-type", message, "parent")];
}

function checkMarks({ type, section, flow, card }: Account): Refusal[] {
  const refusals: Refusal[] = [];
  if (section && !fitsType(section, type)) {
    const choices = eitherOf(SECTIONS_OF_TYPE[type].map((own) => SECTION_NAMES[own]));
    const message = `“${SECTION_NAMES[section]}” is no section for ${anAccountOf(type)}. Choose ${choices}, or leave it without one.`;
    refusals.push(refusal("account-type", message, "section"));
  }
  if (flow === "cash" && type !== "asset" && type !== "liability") {
    const message = `Cash is an asset (or, for an overdraft, a liability), and this is ${anAccountOf(type)}. Change the type, or don't mark it as cash.`;
    refusals.push(refusal("account-type", message, "flow"));
  }
  if (card && type !== "liability") {
    const message = `A credit card is a liability, and this is ${anAccountOf(type)}. Change the type, or don't mark it as a card.`;
    refusals.push(refusal("account-type", message, "card"));
  }
  return refusals;
}

/** Whether a new or changed account fits the chart. */
export function checkAccount(chart: Chart, account: Account): Refusal[] {
  return [...checkName(chart, account), ...checkParent(chart, account), ...checkMarks(account)];
}
