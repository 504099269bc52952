import { groupsOf } from "../../../values/lists";
import { AMOUNT_ROLES, fullWordsOf } from "../headings";
import { textOf } from "../layout";
import { directionReader } from "../directions";
import { sideOfWord } from "../sides";
import { most, roughAmount } from "./contents";
import { findGross } from "./cashbook-roles";
import { correctDatedRoles } from "./dated-roles";
import { correctListRoles } from "./list-roles";
import type { Sample } from "./sample";

/** When a record was made or last touched, which is not when anything happened. */
const STAMP = /created|modified|updated|added|reconciled?|due|last/i;
const OTHER_THING =
  /\b(type|group|class|parent|bank|split|contra|offset|other|amount|balance|tax|sub|item|stock|product|cost)\b/;
const LONGEST_CODE = 15;

/** The one column headed "Amount in LC" or the like, where no heading is plainer. */
function findAmounts(sample: Sample): void {
  if (sample.roles.some((role) => role && AMOUNT_ROLES.includes(role))) return;
  const columns = sample
    .free()
    .filter(
      (column) => fullWordsOf(sample.headings[column] ?? "")[0] === "amount" && sample.holdsAmounts(column),
    );
  if (columns.length === 1) sample.give(columns[0], "amount");
}

/** The column of dates, which may have an unfamiliar heading or none. */
function findDates(sample: Sample): void {
  const own = sample.column("date");
  const isDated = (column: number): boolean => fullWordsOf(sample.headings[column] ?? "").includes("date");
  // A pivot table of a journal keeps the heading over dates that it has folded away.
  const isFolded = sample.values(own).length === 0 && sample.body.some((row) => row.includes("Grand Total"));
  if (isFolded) return sample.drop("date");
  if (own >= 0 && (isDated(own) || sample.holdsDates(own))) return;
  if (!sample.hasAny("debit", "amount", "moneyIn", "moneyOut")) return sample.drop("date");
  const free = sample.free().filter((column) => !STAMP.test(sample.headings[column] ?? ""));
  const firstAmount = sample.roles.findIndex((role) => role && AMOUNT_ROLES.includes(role));
  // 45,000 may be a date or a sum of money, so the column must stand left of the amounts and not be headed like one.
  const holdsDates = (column: number): boolean =>
    column < firstAmount &&
    !/bal|amount|total|open/i.test(sample.headings[column] ?? "") &&
    sample.holdsDates(column) &&
    sample.values(column).length * 10 > sample.values(firstAmount).length;
  sample.give(free.find(isDated) ?? free.find(holdsDates), "date");
}

/** A database's key for an account, such as a GUID, is no code that a bookkeeper would know it by. */
function dropKeys(sample: Sample): void {
  const isKey = (text: string): boolean => text.length > LONGEST_CODE && /^[\da-f-]+$/i.test(text);
  if (sample.has("account") && most(sample.texts(sample.column("code")), isKey)) sample.drop("code");
}

/** A heading such as "line_ids/account_id" or "Payment category" has the telling word among others. */
function findByWord(sample: Sample): void {
  const headed = (word: RegExp): number[] =>
    sample.free().filter((column) => {
      const words = fullWordsOf(sample.headings[column] ?? "").join(" ");
      return word.test(words) && !OTHER_THING.test(words);
    });
  const only = (columns: number[]): number | undefined => (columns.length === 1 ? columns[0] : undefined);
  const holdsCodes = (column: number): boolean =>
    most(sample.texts(column), (text) => /^\d[\d.-]*$/.test(text));
  if (sample.hasAny("debitAccount", "debitCode")) return;
  const accounts = headed(/\baccounts?\b/);
  if (!sample.has("code")) sample.give(only(accounts.filter(holdsCodes)), "code");
  if (!sample.hasAny("account", "code")) {
    sample.give(only(accounts.filter((column) => sample.holdsWords(column))), "account");
  }
  if (!sample.has("category"))
    sample.give(
      only(
        headed(/\b(category|head|header)\b/).filter(
          (column) => sample.has("date") && sample.holdsWords(column),
        ),
      ),
      "category",
    );
}

/** In a journal, Check and Deposit are only kinds of transaction, each of which has amounts of both signs. */
function givesDirections(sample: Sample, column: number): boolean {
  const read = directionReader(sample.texts(column));
  if (!read || !sample.has("date") || sample.hasAny("debitAccount", "debitCode")) return false;
  if (sample.has("category") && !sample.hasAny("account", "code")) return true;
  const signed = sample.rows.filter((row) => roughAmount(row[sample.column("amount")]) !== 0n);
  const isOneSign = (rows: typeof signed): boolean => {
    const negative = rows.filter((row) => roughAmount(row[sample.column("amount")]) < 0n).length;
    return Math.min(negative, rows.length - negative) * 5 < rows.length;
  };
  const directions = groupsOf(signed, (row) => String(read(textOf(row[column]))));
  return (
    (directions.length > 1 || sample.has("category") || !sample.hasAny("account", "code")) &&
    directions.every(isOneSign)
  );
}

/** A column of Debit and Credit, or of Deposit and Withdrawal, whatever its heading. */
function findSideColumn(sample: Sample): void {
  const hasTwoColumns = sample.has("debit", "credit") || sample.has("moneyIn", "moneyOut");
  if (hasTwoColumns || !sample.hasAny("amount", "balance")) return sample.drop("side");
  if (most(sample.texts(sample.column("side")), (text) => !!sideOfWord(text))) return;
  // Beside a running balance, Dr and Cr are the balance's own.
  const ofBalance = sample.has("amount", "balance") ? sample.column("balance") + 1 : -1;
  const columns = [sample.column("side"), sample.column("transactionType"), ...sample.free()].filter(
    (column) => column !== ofBalance && sample.values(column).length > 0,
  );
  const sides = columns.find((column) => sample.texts(column).every(sideOfWord));
  sample.give(sides ?? columns.find((column) => givesDirections(sample, column)), "side");
}

/** Corrects the roles that the headings suggest by what the columns hold. */
export function correctRoles(sample: Sample, titles: string): void {
  findAmounts(sample);
  findGross(sample);
  findDates(sample);
  dropKeys(sample);
  findByWord(sample);
  if (sample.has("date")) correctDatedRoles(sample);
  else correctListRoles(sample, titles);
  findSideColumn(sample);
}
