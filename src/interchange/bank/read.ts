import { maskTins } from "../../values/tin";
import { UnreadableFile } from "../../values/unreadable";
import { decode, openFile, type OpenOptions } from "../open-file";
import type { SourceTables } from "../table/read";
import { withoutTins } from "../without-tins";
import { readOfx } from "./ofx";
import type { BankReading, BankStatement } from "./statement";
import { readBankTable, type TableOptions } from "./table";

export type BankFile = { readonly name: string } & (
  | { readonly ofx: string }
  | { readonly tables: SourceTables }
);

const OFX = /\.(ofx|qfx|qbo)$/i;
const MOST_BYTES = 20 * 2 ** 20;

/** Goes by the ending of the file's name. It throws only `UnreadableFile`. */
export function openBankFile(name: string, bytes: Uint8Array, options: OpenOptions): BankFile {
  if (bytes.length > MOST_BYTES) {
    throw new UnreadableFile(`${name} is larger than 20 MB. Download a shorter period from the bank.`);
  }
  if (OFX.test(name)) return { name, ofx: decode(name, bytes, options.encoding ?? "UTF-8") };
  const source = /\.pdf$/i.test(name) ? undefined : openFile(name, bytes, options);
  if (source && "tables" in source) return source;
  throw new UnreadableFile(
    `${name} isn't a table of bank lines. Download the account's activity as CSV, OFX or QFX.`,
  );
}

/** A tax payment's description often prints the payer's EIN. */
function masked(statement: BankStatement): BankStatement {
  const lines = statement.lines.map((line) => ({ ...line, description: maskTins(line.description) }));
  return { ...statement, lines };
}

/** It throws only `UnreadableFile`. */
export function readBankFile(file: BankFile, options: TableOptions): BankReading {
  const reading =
    "ofx" in file ? readOfx(file.name, file.ofx, options.digits) : readBankTable(file.tables, options);
  return {
    ...reading,
    statements: reading.statements.map(masked),
    findings: reading.findings.map(withoutTins),
  };
}
