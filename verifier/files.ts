import { openDelivery, type Delivery } from "../src/tasks/audit/delivery";
import { bytesOf } from "../src/values/file";
import { UnreadableFile } from "../src/values/unreadable";

export function isProof({ name }: File): boolean {
  return /\.json$/i.test(name);
}

export function isNote({ name }: File): boolean {
  return /\.(txt|note)$/i.test(name);
}

/** What a file field takes as its value. */
export function listOf(files: readonly File[]): FileList {
  const transfer = new DataTransfer();
  for (const file of files) transfer.items.add(file);
  return transfer.files;
}

/** Rejects with UnreadableFile. Saving a package's other files as workbooks, the usual advice, wouldn't help. */
export async function openBooks(file: File): Promise<Delivery> {
  if (isNote(file)) {
    throw new UnreadableFile(`${file.name} holds no books. If it is a signed note, give it in that field.`);
  }
  if (/\.(csv|iif|html)$/i.test(file.name)) {
    throw new UnreadableFile(
      `${file.name} holds no Journal, so it can't be checked by itself. Give the package's whole .zip, and its trial balance and IIF file are checked with the workbook.`,
    );
  }
  return { ...openDelivery(await bytesOf(file)), name: file.name };
}
