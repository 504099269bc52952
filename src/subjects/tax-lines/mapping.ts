import {
  ancestorsOf,
  flatten,
  isTemporary,
  outline,
  type Account,
  type Chart,
} from "../../books/chart/model";
import { linesOf, splitFormName, TAX_FORMS, type PlacedLine } from "./forms";
import type { Edition, Holding, TaxForm } from "./model";

export function holdingOf({ type }: Account): Holding {
  if (isTemporary(type)) return "earnings";
  return type === "asset" ? "assets" : "claims";
}

/** An overdraft is an asset account on a liability's line, so only the two statements are kept apart. */
export function fits(account: Account, { part }: PlacedLine): boolean {
  return isTemporary(account.type) === (part.holds === "earnings");
}

/** The accounts that the form has a place for, in the chart's order. Schedule C has no balance sheet. */
export function accountsOn(chart: Chart, { parts }: Edition): Account[] {
  return flatten(outline(chart)).filter((account) => parts.some(({ holds }) => holds === holdingOf(account)));
}

const bare = (text: string): string => text.toLowerCase().replace(/[^a-z\d]/g, "");
const LINE_NUMBER = /^(?:(?:sch|schedule)?([kl]))?(?:line)?(\d+[a-z]?)$/;

/** A typed number counts only when it means the same line in every year. */
function labelOfNumber({ editions }: TaxForm, text: string): string | undefined {
  const [, schedule, number] = LINE_NUMBER.exec(bare(text)) ?? [];
  const [label, ...others] = editions.map(
    (edition) =>
      linesOf(edition).find(
        ({ part, line }) => line.number === number && part.schedule?.toLowerCase() === schedule,
      )?.line.label,
  );
  return others.every((other) => other === label) ? label : undefined;
}

/** Reads "1065: Rent", or as people type it: "Form 1065, line 13", "13", "K-5". */
function readTaxLine(form: TaxForm, edition: Edition, text: string): PlacedLine | undefined {
  const { form: named = form, rest } = splitFormName(text);
  if (named !== form) return undefined;
  const label = bare(labelOfNumber(form, rest) ?? rest);
  return linesOf(edition).find(({ line }) => bare(line.label) === label);
}

/** The account itself or, when it has no tax line, the nearest one above it that has. */
export function taxLineHolder(chart: Chart, account: Account): Account | undefined {
  return [account, ...ancestorsOf(chart, account)].find(({ taxLine }) => taxLine !== undefined);
}

export interface Mapping {
  readonly account: Account;
  readonly placed?: PlacedLine;
  /** Why the tax line that it has can't be used. */
  readonly problem?: string;
}

export function mappingOf(chart: Chart, form: TaxForm, edition: Edition, account: Account): Mapping {
  const text = taxLineHolder(chart, account)?.taxLine;
  if (text === undefined) return { account };
  const placed = readTaxLine(form, edition, text);
  if (!placed) return { account, problem: `“${text}” doesn't name one line of ${form.title}` };
  if (fits(account, placed)) return { account, placed };
  return { account, problem: `“${text}” isn't a line for ${account.type} accounts` };
}

/** The form that most tax lines name. */
export function formInUse(chart: Chart): TaxForm | undefined {
  const counts = chart.countBy(({ taxLine = "" }) => splitFormName(taxLine).form);
  return TAX_FORMS.filter((form) => counts.has(form)).sort((a, b) => counts.get(b, 0) - counts.get(a, 0))[0];
}
