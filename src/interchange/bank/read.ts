import { shorten } from "../../values/text";
import { maskTins } from "../../values/tin";
import { UnreadableFile } from "../../values/unreadable";
import { decode, openFile, WrongEncoding, type OpenOptions } from "../open-file";
import type { SourceTables } from "../table/read";
import { readCamt } from "./camt/read";
import { bankFormatOf, declaredEncoding, type StatementFormat } from "./format";
import { readOfx } from "./ofx/read";
import { readQif } from "./qif/read";
import type { BankOptions, BankReading } from "./statement";
import { readBankTable } from "./table/read";

export type BankFile = { readonly name: string } & (
  | { readonly format: StatementFormat; readonly text: string }
  | { readonly tables: SourceTables }
);

const MOST_BYTES = 20 * 2 ** 20;
const READERS = { ofx: readOfx, qif: readQif, camt: readCamt };

/** The user's word on the encoding comes before the file's own. */
function textOf(name: string, bytes: Uint8Array, chosen: string | undefined): string {
  const encoding = chosen ?? declaredEncoding(bytes) ?? "UTF-8";
  try {
    return decode(name, bytes, encoding);
  } catch (cause) {
    throw new WrongEncoding(
      `${name} can't be read as ${shorten(encoding, 30)} text. Choose another encoding.`,
      { cause },
    );
  }
}

/** Goes by what the file holds, and then by its name. It throws only `UnreadableFile`. */
export function openBankFile(name: string, bytes: Uint8Array, options: OpenOptions): BankFile {
  if (bytes.length > MOST_BYTES) {
    throw new UnreadableFile(`${name} is larger than 20 MB. Download a shorter period from the bank.`);
  }
  const format = bankFormatOf(name, bytes);
  if (format) return { name, format, text: textOf(name, bytes, options.encoding) };
  const source = openFile(name, bytes, options);
  if ("tables" in source) return source;
  throw new UnreadableFile(
    `${name} isn't a table of bank lines. Download the account's activity as CSV, OFX or QFX.`,
  );
}

/** A tax payment's description often prints the payer's EIN, and a message may quote it. */
function withoutTins({ statements, findings, questions, ...reading }: BankReading): BankReading {
  const masked = <Said extends { message: string }>(said: Said): Said => ({
    ...said,
    message: maskTins(said.message),
  });
  return {
    ...reading,
    statements: statements.map((statement) => ({
      ...statement,
      lines: statement.lines.map((line) => ({ ...line, description: maskTins(line.description) })),
    })),
    findings: findings.map(masked),
    questions: questions.map(masked),
  };
}

/** It throws only `UnreadableFile`. */
export function readBankFile(file: BankFile, options: BankOptions): BankReading {
  return withoutTins(
    "tables" in file
      ? readBankTable(file.tables, options)
      : READERS[file.format](file.name, file.text, options),
  );
}
