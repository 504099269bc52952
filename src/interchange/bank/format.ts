import type { BankFormat } from "../../subjects/bank/rules/line-key";
import { headOf } from "../file-head";

/** The formats that only banks write. */
export type StatementFormat = Exclude<BankFormat, "table">;

const UTF_8_MARK = [0xef, 0xbb, 0xbf];

const OPENINGS: readonly (readonly [StatementFormat, RegExp])[] = [
  ["ofx", /^\s*OFXHEADER\s*:|<\?OFX\s|^\s*<OFX>|\?>\s*<OFX>/im],
  ["qif", /^!(Type:|Account\s*$|Option:|Clear:)/im],
  ["camt", /<(\w+:)?BkToCstmr(Stmt|AcctRpt|DbtCdtNtfctn)|xmlns[^>]*:camt\.05[234]\./],
];

const ENDINGS: readonly (readonly [StatementFormat, RegExp])[] = [
  ["ofx", /\.(ofx|qfx|qbo)$/i],
  ["qif", /\.qif$/i],
];

/** By how the file opens, and failing that by its name. Undefined for anything else, a bank's table included. */
export function bankFormatOf(name: string, bytes: Uint8Array): StatementFormat | undefined {
  const head = headOf(bytes);
  const [format] =
    OPENINGS.find(([, opening]) => opening.test(head)) ??
    ENDINGS.find(([, ending]) => ending.test(name)) ??
    [];
  return format;
}

/** The encoding that a byte order mark, an XML declaration or the header of OFX version 1 names, if any. */
export function declaredEncoding(bytes: Uint8Array): string | undefined {
  if (UTF_8_MARK.every((byte, at) => bytes[at] === byte)) return "UTF-8";
  const head = headOf(bytes);
  const ofXml = /<\?xml[^>]*encoding\s*=\s*["']([^"']+)/i.exec(head)?.[1];
  const header = (name: string): string => new RegExp(`\\b${name}:[ \\t]*([\\w-]*)`).exec(head)?.[1] ?? "";
  if (ofXml) return ofXml;
  const charset = header("CHARSET");
  if (/^(UTF-?8|UNICODE)$/i.test(header("ENCODING")) || /^(NONE)?$/i.test(charset)) return undefined;
  return charset.replace(/^\d+$/, "windows-$&").replace(/^8859/, "iso-$&");
}
