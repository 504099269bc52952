import { basename } from "node:path";
import { Option, type Command } from "commander";
import { openBankFile, readBankFile, type BankFile } from "../interchange/bank/read";
import {
  isSound,
  type BankChoices,
  type BankFinding,
  type BankReading,
  type BankStatement,
} from "../interchange/bank/statement";
import { WrongEncoding } from "../interchange/open-file";
import { BANK_COLUMNS, type BankColumns } from "../subjects/bank/rules/model";
import { compareDays } from "../values/day";
import { toDecimal } from "../values/money";
import { countOf, sameIgnoringCase } from "../values/text";
import { readWorkbook } from "../xlsx/read";
import { EXIT, Failure } from "./failure";
import { readBytes } from "./files";
import { encodingArgument } from "./import-options";
import { columnArgument, dashed, describeQuestion, placed } from "./layout-flags";
import { print, printJson, tell } from "./terminal";

interface Options extends BankChoices {
  readonly card?: boolean;
  readonly column?: BankColumns;
  readonly account?: string;
  readonly currency?: string;
  readonly encoding?: string;
  readonly json?: boolean;
}

const CENTS = 2;
const FLAGS = {
  outflows: "--outflows",
  fees: "--fees",
  dayOrder: "--day-order",
  decimalMark: "--decimal-mark",
};

function withColumn(text: string, earlier: BankColumns = {}): BankColumns {
  const { role, column } = columnArgument(BANK_COLUMNS, text);
  return { ...earlier, [role]: column };
}

function remedyOf({ settledBy, severity }: BankFinding, { layout }: BankReading): string[] {
  if (settledBy === "sheet") return ["  --sheet NAME reads another."];
  if (settledBy === "outflows") return ["  Give --card for a card's file, or change --outflows or --column."];
  if (settledBy !== "columns") return [];
  if (severity !== "problem") return ["  --column ROLE=COLUMN reads a column otherwise."];
  return [
    `  --column ROLE=COLUMN names one by its heading or letter. The roles: ${BANK_COLUMNS.map(dashed).join(", ")}.`,
    `  The headings: ${layout?.headings?.join(", ")}.`,
  ];
}

function describeFinding(finding: BankFinding, reading: BankReading): string[] {
  const { place, message } = finding;
  return [placed(place, message), ...remedyOf(finding, reading)];
}

function oldestFirst({ lines }: BankStatement): BankStatement["lines"] {
  return lines.toSorted((a, b) => compareDays(a.date, b.date));
}

function describeStatement(statement: BankStatement): string[] {
  const { account, endsIn, currency, digits, lines, closing } = statement;
  const heading = [
    endsIn ? `Account ending ${endsIn}` : account,
    countOf(lines.length, "line"),
    currency,
    closing && `balance ${toDecimal(closing.netDebit, digits)} on ${closing.date}`,
  ];
  const rows = oldestFirst(statement).map(({ date, amount, fee, description, check }) => {
    const asides = [check && ` (check ${check})`, fee && ` (after a fee of ${toDecimal(fee, digits)})`];
    return `${date} ${toDecimal(amount, digits).padStart(14)}  ${description}${asides.filter(Boolean).join("")}`;
  });
  return [heading.filter(Boolean).join(", "), ...rows];
}

function jsonOf(statement: BankStatement): unknown {
  const { account = null, currency, digits, closing, ties } = statement;
  const lines = oldestFirst(statement).map(({ date, amount, fee, description, check }) => ({
    date,
    amount: toDecimal(amount, digits),
    description,
    fee: fee === undefined ? undefined : toDecimal(fee, digits),
    check,
  }));
  const balance = closing && { date: closing.date, amount: toDecimal(closing.netDebit, digits) };
  return { account, currency, lines, balance, ties };
}

/** Those of the account and the currency that were asked for. A whole account number finds its last characters. */
function statementsWanted(all: readonly BankStatement[], options: Options): readonly BankStatement[] {
  const isAccount = ({ account = "", endsIn }: BankStatement, wanted: string): boolean =>
    sameIgnoringCase(account, wanted) || (endsIn !== undefined && wanted.endsWith(endsIn));
  const wanted = all.filter(
    (statement) =>
      (options.account === undefined || isAccount(statement, options.account)) &&
      (options.currency === undefined || sameIgnoringCase(statement.currency ?? "", options.currency)),
  );
  if (wanted.length > 0) return wanted;
  const choices = all.map(({ account, currency }) =>
    [account && `--account "${account}"`, currency && `--currency ${currency}`].filter(Boolean).join(" "),
  );
  throw new Failure(EXIT.unusable, [
    "The file has no such statement. It has:",
    ...choices.map((flags) => `  ${flags || "one that names no account or currency"}`),
  ]);
}

function open(path: string, encoding: string | undefined): BankFile {
  try {
    return openBankFile(basename(path), readBytes(path), { readWorkbook, encoding });
  } catch (error) {
    if (!(error instanceof WrongEncoding)) throw error;
    throw new Failure(EXIT.unusable, [error.message, "  --encoding windows-1252 reads it as Windows text."]);
  }
}

function bank(path: string, options: Options): void {
  const { card = false, column: columns, encoding, json } = options;
  const reading = readBankFile(open(path, encoding), {
    digits: CENTS,
    isCard: card,
    chosen: { ...options, columns },
  });
  const isUsable = isSound(reading);
  // Of a file that can't be used yet, the rows that are left out would only bury what is wrong.
  const findings = reading.findings.filter(
    ({ severity, settledBy }) => isUsable || severity !== "notice" || settledBy,
  );
  const said = [
    ...findings.flatMap((finding) => describeFinding(finding, reading)),
    ...reading.questions.flatMap((question) => describeQuestion(question, FLAGS[question.choice])),
  ];
  if (!isUsable) throw new Failure(EXIT.unusable, said);
  const statements = statementsWanted(reading.statements, options);
  tell(said);
  if (json) printJson({ statements: statements.map(jsonOf) });
  else print(statements.flatMap(describeStatement));
}

export function registerBank(program: Command): void {
  const choice = (flags: string, description: string, choices: string[]): Option =>
    new Option(flags, description).choices(choices);
  program
    .command("bank")
    .description("Print the lines of a bank or card file as they are read, with money in positive")
    .argument("<file>", "a CSV, .xlsx, OFX, QFX, QBO, QIF or CAMT file")
    .option("--card", "the file is a credit card's")
    .addOption(
      choice(`${FLAGS.outflows} <sign>`, "the sign of withdrawals and charges", ["negative", "positive"]),
    )
    .addOption(
      choice(`${FLAGS.fees} <way>`, "whether an amount allows for its fee", ["included", "separate"]),
    )
    .addOption(choice(`${FLAGS.dayOrder} <order>`, "how to read 01/02/2026", ["mdy", "dmy", "ymd"]))
    .addOption(choice(`${FLAGS.decimalMark} <mark>`, "how to read 1,234", [".", ","]))
    .option("--column <role=column>", "a column's heading or letter, or none; repeatable", withColumn)
    .option("--sheet <name>", "the sheet of a workbook to read")
    .option("--account <name>", "print only this account, by its name or the end of its number")
    .option("--currency <code>", "print only this currency")
    .option(
      "--encoding <name>",
      "the text's encoding (default: what it declares, or UTF-8)",
      encodingArgument,
    )
    .option("--json", "print the statements as JSON")
    .action(bank);
}
