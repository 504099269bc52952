import type { Books } from "../../books/books";
import { checkPostable } from "../../books/chart/checks";
import { labelOf, type Account } from "../../books/chart/model";
import { WorkbookError, type Workbook } from "../../excel/workbook";
import type { BankRule } from "../../interchange/bank/categorise";
import type { Finding } from "../../interchange/source";
import { RULE_HEADERS, rulesSheet, type RuleField } from "../../sheets/rules-sheet";
import { afterMerges } from "../../subjects/reclassification/rules/merges";
import { valueOf, type Value } from "../../values/cell";
import { shorten } from "../../values/text";
import { maskTins } from "../../values/tin";
import { blocksOf } from "../blocks";
import { accountFinder, type AccountFinder } from "../drafts/command";
import { textOf } from "../drafts/read";
import { otherCellsOf, readTags, tagCells } from "../typed-tags";
import { addRuleColumns, findRulesSheet, refreshRuleDropDowns, type RulesSheet } from "./rules-upkeep";

export interface RulesRead {
  readonly rules: readonly BankRule[];
  /** One for each row that is passed over, in whole or in part. */
  readonly findings: readonly Finding[];
}

const DIRECTIONS = { in: "In", out: "Out" };

/** The rule, or why the row isn't one. */
function ruleOf(
  books: Books,
  find: AccountFinder,
  row: number,
  value: (field: RuleField) => Value,
): BankRule | string {
  const accountIn = (field: RuleField): Account | string => {
    const [account, other] = find(value(field));
    const typed = shorten(textOf(value(field)), 60);
    if (!account || other)
      return `${typed === "" ? "It names no account" : `“${maskTins(typed)}” isn't one account of the chart`}. Choose one from the list.`;
    const today = afterMerges(books, account);
    return checkPostable(books.chart, today.code, field)[0]?.message ?? today;
  };
  const contains = textOf(value("contains"));
  if (contains === "") return "Type the words to look for in the description.";
  const account = accountIn("account");
  if (typeof account === "string") return account;
  const onlyFor = textOf(value("onlyFor")) === "" ? undefined : accountIn("onlyFor");
  if (typeof onlyFor === "string") return onlyFor;
  const direction =
    textOf(value("direction"))
      .toLowerCase()
      .replace(/^money\s+/, "") || undefined;
  if (direction === undefined || direction === "in" || direction === "out")
    return { row, contains, account, onlyFor, direction };
  return `Under “${RULE_HEADERS.direction}”, type In or Out, or leave it empty for both.`;
}

/** A workbook with no Bank rules sheet has no rules. */
export async function readRules(workbook: Workbook, books: Books): Promise<RulesRead> {
  const found = await findRulesSheet(workbook);
  const rules: BankRule[] = [];
  const findings: Finding[] = [];
  if (!found) return { rules, findings };
  const { sheet, grid, cells } = found;
  const find = accountFinder(books.chart);
  for (const [row, rowCells] of cells.entries()) {
    const value = (field: RuleField): Value => valueOf(rowCells[grid.columns[field]]);
    if (row < grid.firstRow || textOf(value("contains")) + textOf(value("account")) === "") continue;
    const rule = ruleOf(books, find, row, value);
    const { dimensions, faults, strays } = readTags(books, otherCellsOf(rowCells, grid));
    const fault = typeof rule === "string" ? rule : faults[0]?.message;
    if (typeof rule !== "string" && fault === undefined) rules.push({ ...rule, dimensions });
    const messages =
      fault === undefined ? strays.map(({ message }) => message) : [`This rule isn't used. ${fault}`];
    const place = { sheet: sheet.name, row };
    findings.push(...messages.map((message): Finding => ({ severity: "warning", message, place })));
  }
  return { rules, findings };
}

/** Adds the sheet if the workbook has none, and otherwise writes nothing. */
async function ensureRulesSheet(workbook: Workbook, books: Books): Promise<RulesSheet> {
  const existing = await findRulesSheet(workbook);
  if (existing) return existing;
  await workbook.draw(rulesSheet(books));
  await refreshRuleDropDowns(workbook, books);
  const added = await findRulesSheet(workbook);
  if (!added) throw new WorkbookError("Excel didn't add the Bank rules sheet. Try again.");
  return added;
}

export async function showRules(workbook: Workbook, books: Books): Promise<void> {
  const { sheet, grid, cells } = await ensureRulesSheet(workbook, books);
  await workbook.show(sheet.id, { row: cells.length, column: grid.columns.contains, rows: 1, columns: 1 });
}

/** Writes a rule below the others. */
export async function addRule(
  workbook: Workbook,
  books: Books,
  { contains, account, direction, dimensions }: Omit<BankRule, "row" | "onlyFor">,
): Promise<void> {
  if (Object.keys(dimensions ?? {}).length > 0) await addRuleColumns(workbook, books);
  const { sheet, grid, cells } = await ensureRulesSheet(workbook, books);
  const changes = [
    { row: cells.length, column: grid.columns.contains, cell: contains },
    { row: cells.length, column: grid.columns.account, cell: labelOf(account) },
    { row: cells.length, column: grid.columns.direction, cell: direction ? DIRECTIONS[direction] : "" },
    ...tagCells(books, grid, cells.length, dimensions),
  ];
  await workbook.write(blocksOf(sheet.id, changes));
}
