import type { Account } from "../../books/chart/model";
import { BANK_COLUMNS, type BankLayout, type Feed } from "../../subjects/bank/rules/model";
import { makeCommand } from "../../subjects/make-command";
import type { Command } from "../../subjects/registry";
import type { Finding } from "../source";
import type { BankStatement } from "./statement";

/** The columns that are guessed again unless the layout says that there is none. */
const GUESSED_AGAIN = ["fee", "account", "currency"];

/** What tells a statement from the others in its file, and from one file to the next. */
function nameOf({ account, currency }: BankStatement): string | undefined {
  return [account, currency].filter(Boolean).join(" ") || undefined;
}

function recordable(layout: BankLayout): BankLayout {
  const columns = BANK_COLUMNS.map((column) => [column, layout.columns[column]] as const).filter(
    ([column, heading]) => heading || (heading === "" && GUESSED_AGAIN.includes(column)),
  );
  return { ...layout, columns: Object.fromEntries(columns) };
}

/** Records how the account's file was read, and which of its statements was meant. */
export function rememberCommand(account: Account, statement: BankStatement, layout?: BankLayout): Command {
  return makeCommand({
    do: "rememberBankFile",
    account: account.code,
    layout: layout && recordable(layout),
    endsIn: statement.endsIn,
    fileAccount: nameOf(statement),
  });
}

/** Which of a file's statements is the account's, or -1 if the user must say. */
export function usualStatement(statements: readonly BankStatement[], { fileAccount, endsIn }: Feed): number {
  if (statements.length === 1) return 0;
  const [usual, ...others] = statements.filter((statement) =>
    fileAccount ? nameOf(statement) === fileAccount : endsIn && statement.endsIn === endsIn,
  );
  return usual && others.length === 0 ? statements.indexOf(usual) : -1;
}

/** In a quiet month, a file of several accounts may hold only another's lines. Numbers are checked by `checkStatement`. */
export function checkAccountName(statement: BankStatement, { fileAccount, endsIn }: Feed): Finding[] {
  const { account } = statement;
  if (!account || statement.endsIn || endsIn || !fileAccount || fileAccount.includes(account)) return [];
  if (/^[A-Z]{3}$/.test(fileAccount)) return [];
  const message = `These lines are those of “${account}”, but this account's last file had “${fileAccount}”. Check that you chose the right account.`;
  return [{ severity: "warning", message }];
}
