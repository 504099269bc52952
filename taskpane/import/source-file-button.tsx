import type { ReactElement } from "react";
import { WrongEncoding, type Source } from "../../src/interchange/api";
import { choose } from "../kit/confirm";
import { FileButton, type ChosenFile } from "../kit/file-button";
import { openChosen } from "./origin";

const ENCODINGS = new Map([
  ["Unicode Text", "utf-16le"],
  ["Windows", "windows-1252"],
]);

async function openAsking(file: ChosenFile): Promise<Source | undefined> {
  try {
    return openChosen(file);
  } catch (error) {
    if (!(error instanceof WrongEncoding)) throw error;
  }
  const answer = await choose({
    title: "How was this file saved?",
    body: `${file.name} is not UTF-8 text. QuickBooks Desktop and Excel's plain CSV use Windows text (Western European). Check the accented letters afterwards.`,
    choices: [...ENCODINGS.keys()],
  });
  return answer === undefined ? undefined : openChosen(file, ENCODINGS.get(answer));
}

interface SourceFileButtonProps {
  readonly onSource: (source: Source) => unknown;
  readonly children: string;
}

export function SourceFileButton({ onSource, children }: SourceFileButtonProps): ReactElement {
  async function open(file: ChosenFile): Promise<void> {
    const source = await openAsking(file);
    if (source) await onSource(source);
  }
  return <FileButton onFile={open}>{children}</FileButton>;
}
