import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import type { Books } from "../../books/books";
import { entryNumbered } from "../../books/entries/lookup";
import type { Entry } from "../../books/entries/model";
import type { Receipt } from "./rules/model";

export function fingerprintOf(bytes: Uint8Array): string {
  return bytesToHex(sha256(bytes));
}

/** Its own receipts, then those of the entries that it corrects, since they are one transaction. */
export function receiptsOf(books: Books, entry: Entry): Receipt[] {
  const receipts: Receipt[] = [];
  for (let next: Entry | undefined = entry; next; next = entryNumbered(books, next.corrects ?? 0)) {
    receipts.push(...(books.evidence.receipts.get(next.number) ?? []));
  }
  return receipts;
}

/** Everywhere that a file is on record, in the order recorded. */
export function receiptsWith({ evidence }: Books, fingerprint: string): Receipt[] {
  return [...evidence.receipts.values()]
    .flatMap((receipts) => receipts.filter((receipt) => receipt.sha256 === fingerprint))
    .sort((a, b) => a.id - b.id);
}

/** Undefined for anything but http and https, which stays text: the workbook may come from anyone. */
export function webAddressOf(link: string): URL | undefined {
  try {
    return /^https?:\/\//i.test(link) ? new URL(link) : undefined;
  } catch {
    return undefined;
  }
}
