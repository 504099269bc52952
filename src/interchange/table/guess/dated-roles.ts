import { textOf } from "../layout";
import { most } from "./contents";
import { daysBalance, followsOn } from "./grouping";
import type { Sample } from "./sample";
import { findTwoAccounts } from "./two-accounts";

const ELEMENT = /^(assets?|liabilit(y|ies)|equity|revenues?|income|expenses?)$/i;
const YES_OR_NO = /^(y|yes|n|no|true|false)$/i;
const ENTRY_NUMBER = /^[A-Z]{0,3}\d+$/i;

/** Beside a date, a bare "Type" is more often the kind of transaction than the kind of account. */
function correctTypes(sample: Sample): void {
  if (/^type$/i.test(sample.heading("accountType"))) {
    const types = new Set(sample.texts(sample.column("accountType")));
    if (types.size < 3 || ![...types].every((type) => ELEMENT.test(type))) {
      sample.recast("accountType", "transactionType");
      sample.drop("accountType");
    }
  }
  // QuickBooks' Class is a department or a location.
  if (/^class$/i.test(sample.heading("accountGroup"))) sample.drop("accountGroup");
}

/** Sage 50 puts each entry's date, number, source and comment on a row of their own, under no headings. */
function findUnheadedEntryColumns(sample: Sample): void {
  const date = sample.column("date");
  if (sample.heading("date") !== "") return;
  const datedRows = sample.rows.filter((row) => textOf(row[date]) !== "");
  const columns = sample.free().filter((column) => {
    const count = datedRows.filter((row) => textOf(row[column]) !== "").length;
    return (
      column > date && sample.headings[column] === "" && count > 0 && count === sample.values(column).length
    );
  });
  const [first = -1] = columns;
  if (!sample.has("entry") && most(sample.texts(first), (text) => ENTRY_NUMBER.test(text))) {
    sample.give(columns.shift(), "entry");
  }
  if (!sample.has("memo")) sample.give(columns.pop(), "memo");
  if (!sample.has("ref")) sample.give(columns.pop(), "ref");
}

/** A journal that heads its accounts "Particulars". A bank's file dates every row, and its days don't balance. */
function findAccountsInMemo(sample: Sample): void {
  if (!sample.has("debit", "credit") || sample.hasAny("account", "code", "debitAccount", "balance", "split"))
    return;
  const [date, credit] = [sample.column("date"), sample.column("credit")];
  const undated = sample.rows.filter((row) => textOf(row[credit]) !== "" && textOf(row[date]) === "");
  const entries = sample.texts(sample.column("entry"));
  const isJournal =
    undated.length * 3 > sample.values(credit).length || new Set(entries).size < entries.length;
  if (isJournal || (!sample.has("category") && followsOn(sample))) {
    sample.recast(sample.has("category") ? "category" : "memo", "account");
  }
}

/** A column of Yes and No under "Posted" is each row's status. */
function findPostedColumn(sample: Sample): void {
  const isPosted = (column: number): boolean =>
    /^(is )?post(ed|ing)\b/i.test(sample.headings[column] ?? "") &&
    most(sample.texts(column), (text) => YES_OR_NO.test(text));
  sample.give(sample.free().find(isPosted), "status");
}

/** The roles of a table with dates, which is a journal, a ledger or a cashbook. */
export function correctDatedRoles(sample: Sample): void {
  const hasDaysOnly = most(sample.texts(sample.column("date")), (text) => /^\d\d?$/.test(text));
  if (!hasDaysOnly) for (const role of ["month", "year"] as const) sample.drop(role);
  correctTypes(sample);
  findTwoAccounts(sample);
  findUnheadedEntryColumns(sample);
  findAccountsInMemo(sample);
  findPostedColumn(sample);
  // Beside two columns, one more of amounts isn't read, so it is named if it says anything else.
  if (sample.has("debit", "credit") || sample.has("moneyIn", "moneyOut")) sample.drop("amount");
  // A journal that lists both sides names each line's offset only for the reader.
  if (!sample.has("debit", "credit") || followsOn(sample) || daysBalance(sample)) sample.drop("offset");
}
