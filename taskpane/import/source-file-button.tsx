import type { ReactElement } from "react";
import { hasStarted, readWorkbook, UnreadableFile } from "../../src/api";
import { WrongEncoding, type Source } from "../../src/interchange/api";
import { IsBankFile, openToImport } from "../../src/tasks/api";
import { openInBankFiles } from "../bank/handed-over";
import { choose, confirm } from "../kit/confirm";
import { FileButton } from "../kit/file-button";
import { useBooks } from "../kit/session";
import type { EncodedFile } from "./origin";

const ENCODINGS = new Map([
  ["Unicode Text", "utf-16le"],
  ["Windows", "windows-1252"],
]);

export async function askEncoding(name: string): Promise<string | undefined> {
  const answer = await choose({
    title: "How was this file saved?",
    body: `${name} is not UTF-8 text. QuickBooks Desktop and Excel's plain CSV use Windows text (Western European). Check the accented letters afterwards.`,
    choices: [...ENCODINGS.keys()],
  });
  return answer && ENCODINGS.get(answer);
}

interface SourceFileButtonProps {
  readonly onSource: (source: Source, chosen: EncodedFile) => unknown;
  /** Whether only some of a workbook's sheets are wanted, such as its chart. */
  readonly isPartWanted?: boolean;
  readonly children: string;
}

export function SourceFileButton({ onSource, isPartWanted, children }: SourceFileButtonProps): ReactElement {
  const books = useBooks();

  async function offerBankFiles(file: EncodedFile, { message }: IsBankFile): Promise<void> {
    if (!hasStarted(books)) throw new UnreadableFile(`${message} Start your books first, on Home.`);
    const question = { title: "This is a bank's file", body: message, yes: "Open in Bank files" };
    if (await confirm(question)) openInBankFiles(file);
  }

  async function open(file: EncodedFile): Promise<void> {
    const { name, bytes, encoding } = file;
    try {
      await onSource(openToImport(name, bytes, { readWorkbook, encoding, isPartWanted }), file);
    } catch (error) {
      if (error instanceof IsBankFile) return offerBankFiles(file, error);
      if (!(error instanceof WrongEncoding) || encoding) throw error;
      const answer = await askEncoding(name);
      if (answer) await open({ ...file, encoding: answer });
    }
  }

  return <FileButton onFile={open}>{children}</FileButton>;
}
