import { basename } from "node:path";
import { Option, type Command } from "commander";
import type { BankLayout } from "../subjects/bank/rules/model";
import { openBankFile, readBankFile } from "../interchange/bank/read";
import { isSound, type BankQuestion, type BankStatement } from "../interchange/bank/statement";
import { describePlace, type Finding } from "../interchange/source";
import { compareDays } from "../values/day";
import { toDecimal } from "../values/money";
import { countOf } from "../values/text";
import { readWorkbook } from "../xlsx/read";
import { EXIT, Failure } from "./failure";
import { readBytes } from "./files";
import { print, tell } from "./terminal";

interface Options extends Omit<BankLayout, "columns"> {
  readonly card?: boolean;
  readonly encoding?: string;
}

const CENTS = 2;
const FLAGS = { outflows: "--outflows", dayOrder: "--day-order", decimalMark: "--decimal-mark" };

function describeFinding({ place, message }: Finding): string {
  return place ? `${describePlace(place)}: ${message}` : message;
}

function describeQuestion({ choice, place, message, answers }: BankQuestion): string[] {
  return [
    `${describePlace(place)}: ${message}`,
    ...answers.map(({ value, label }) => `  ${FLAGS[choice]} ${value}  ${label}`),
  ];
}

function describeStatement({ endsIn, currency, lines, closing }: BankStatement): string[] {
  const heading = [
    endsIn && `Account ending ${endsIn}`,
    countOf(lines.length, "line"),
    currency,
    closing && `balance ${toDecimal(closing.netDebit, CENTS)} on ${closing.date}`,
  ];
  const rows = lines
    .toSorted((a, b) => compareDays(a.date, b.date))
    .map(({ date, amount, description, check }) => {
      return `${date} ${toDecimal(amount, CENTS).padStart(14)}  ${description}${check ? ` (check ${check})` : ""}`;
    });
  return [heading.filter(Boolean).join(", "), ...rows];
}

function bank(path: string, { card = false, encoding, ...chosen }: Options): void {
  const file = openBankFile(basename(path), readBytes(path), { readWorkbook, encoding });
  const reading = readBankFile(file, { digits: CENTS, isCard: card, chosen });
  const said = [...reading.findings.map(describeFinding), ...reading.questions.flatMap(describeQuestion)];
  if (!isSound(reading)) throw new Failure(EXIT.unusable, said);
  tell(said);
  print(reading.statements.flatMap(describeStatement));
}

export function registerBank(program: Command): void {
  program
    .command("bank")
    .description("Print the lines of a bank or card file as they are read, with money in positive")
    .argument("<file>", "a .csv, .xlsx, .ofx, .qfx or .qbo file")
    .option("--card", "the file is a credit card's")
    .addOption(
      new Option("--outflows <sign>", "the sign of withdrawals and charges").choices([
        "negative",
        "positive",
      ]),
    )
    .addOption(new Option("--day-order <order>", "how to read 01/02/2026").choices(["mdy", "dmy", "ymd"]))
    .addOption(new Option("--decimal-mark <mark>", "how to read 1,234").choices([".", ","]))
    .addOption(
      new Option("--encoding <name>", "the text's encoding").choices(["utf-8", "windows-1252", "utf-16le"]),
    )
    .action(bank);
}
