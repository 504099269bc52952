import { assetTieOuts } from "../assets/rules/figures";
import { moneyOf, type Books } from "../../books/books";
import { labelOf } from "../../books/chart/model";
import { agingOf } from "../documents/rules/aging";
import { documentsOf } from "../documents/rules/lookup";
import { scheduleTieOuts } from "../schedules/rules/figures";
import type { TieOut } from "../../books/registers/register";
import { distance } from "../../kernel/review";
import { doneIf, type Item, type Provider } from "../checklist-item";

const REGISTERS = {
  assets: "asset register",
  schedules: "schedules",
  receivables: "open invoices",
  payables: "open bills",
} as const;

function tieItem(books: Books, kind: keyof typeof REGISTERS, { account, register, ledger }: TieOut): Item[] {
  if (register === 0n && ledger === 0n) return [];
  const detail =
    register === ledger
      ? `Agrees with the ${REGISTERS[kind]}.`
      : `Differs by ${moneyOf(books, distance(register, ledger))} from ${moneyOf(books, register)} in the ${REGISTERS[kind]}.`;
  const key = `${kind}.${account.code}`;
  const status = doneIf(register === ledger);
  return [{ key, title: labelOf(account), status, detail, amount: ledger, subject: { kind, account } }];
}

export const assetsTie: Provider = ({ books, through }) =>
  assetTieOuts(books, through).flatMap((tie) => tieItem(books, "assets", tie));

export const schedulesTie: Provider = ({ books, through }) =>
  scheduleTieOuts(books, through).flatMap((tie) => tieItem(books, "schedules", tie));

/** An aging's total always equals its control account, so the test is whether documents make up all of it. */
export const agingsTie: Provider = ({ books, through }) =>
  (["receivables", "payables"] as const).flatMap((role) => {
    if (documentsOf(books, role).length === 0) return [];
    const { account: code = "", total, unapplied, controlBalance } = agingOf(books, role, through);
    const account = books.chart.get(code);
    return account
      ? tieItem(books, role, { account, register: total - unapplied, ledger: controlBalance })
      : [];
  });
