import { fullWordsOf } from "../headings";
import { most } from "./contents";
import { correctDatedRoles } from "./dated-roles";
import { correctListRoles } from "./list-roles";
import type { Sample } from "./sample";

/** When a record was made or last touched, which is not when anything happened. */
const STAMP = /created|modified|updated|added|reconciled?|due/i;
const LONGEST_CODE = 15;

/** The column of dates, which may have an unfamiliar heading or none. */
function findDates(sample: Sample): void {
  const own = sample.column("date");
  const isDated = (column: number): boolean => fullWordsOf(sample.headings[column] ?? "").includes("date");
  if (own >= 0 && (isDated(own) || sample.holdsDates(own))) return;
  if (!sample.hasAny("debit", "amount", "moneyIn", "moneyOut")) return sample.drop("date");
  const free = sample.free().filter((column) => !STAMP.test(sample.headings[column] ?? ""));
  // A number passes for a date only on the left of the amounts, since 45,000 may be a sum of money.
  const firstAmount = sample.roles.findIndex((role) => role && /^(debit|credit|amount|money)/.test(role));
  const holdsDates = (column: number): boolean =>
    sample.holdsDates(column) &&
    column < firstAmount &&
    sample.values(column).length * 10 > sample.values(firstAmount).length;
  sample.give(free.find(isDated) ?? free.find(holdsDates), "date");
}

/** A database's key for an account, such as a GUID, is no code that a bookkeeper would know it by. */
function dropKeys(sample: Sample): void {
  const isKey = (text: string): boolean => text.length > LONGEST_CODE && /^[\da-f-]+$/i.test(text);
  if (sample.has("account") && most(sample.texts(sample.column("code")), isKey)) sample.drop("code");
}

/** Corrects the roles that the headings suggest by what the columns hold. */
export function correctRoles(sample: Sample): void {
  findDates(sample);
  dropKeys(sample);
  if (sample.has("date")) correctDatedRoles(sample);
  else correctListRoles(sample);
}
