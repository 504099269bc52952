import { useMemo, useState } from "react";
import { readWorkbook, UnreadableFile, type Account } from "../../src/api";
import {
  checkStatement,
  isSound,
  openBankFile,
  readBankFile,
  WrongEncoding,
  type BankFile,
  type BankReading,
  type BankStatement,
  type Finding,
} from "../../src/interchange/api";
import { feedOf, type BankLayout } from "../../src/subjects/bank/api";
import type { ChosenFile } from "../kit/file-button";
import { useBooks } from "../kit/session";

export const BANK_FILE_ENDINGS = ".csv,.tsv,.txt,.xlsx,.ofx,.qfx,.qbo";

interface Picked extends ChosenFile {
  readonly encoding?: string;
}

export interface BankFileState {
  readonly picked?: Picked;
  readonly pick: (picked: Picked | undefined) => void;
  readonly failure?: UnreadableFile;
  readonly mayBeOtherEncoding: boolean;
  readonly reading?: BankReading;
  readonly findings: readonly Finding[];
  readonly choose: (choices: Partial<BankLayout>) => void;
  /** Which of the file's accounts is meant, or -1 while that is open. */
  readonly part: number;
  readonly choosePart: (part: number) => void;
  /** Only once nothing is left to settle. */
  readonly statement?: BankStatement;
}

function orFailure<Result>(work: () => Result): Result | UnreadableFile {
  try {
    return work();
  } catch (error) {
    if (error instanceof UnreadableFile) return error;
    throw error;
  }
}

function open({ name, bytes, encoding }: Picked): BankFile | UnreadableFile {
  return orFailure(() => openBankFile(name, bytes, { readWorkbook, encoding }));
}

/** A bank's file for the account, read with what the books remember and what the user settles. */
export function useBankFile(account: Account): BankFileState {
  const books = useBooks();
  const [picked, setPicked] = useState<Picked>();
  const [chosen, setChosen] = useState<Partial<BankLayout>>({});
  const [chosenPart, choosePart] = useState<number>();
  const { layout: remembered, endsIn } = feedOf(books, account.code);
  const [digits, isCard] = [books.company.digits, account.type === "liability"];

  const file = useMemo(() => picked && open(picked), [picked]);
  const read = useMemo(() => {
    if (!file || file instanceof UnreadableFile) return file;
    return orFailure(() => readBankFile(file, { digits, isCard, remembered, chosen }));
  }, [file, digits, isCard, remembered, chosen]);

  const reading = read instanceof UnreadableFile ? undefined : read;
  const statements = reading?.statements ?? [];
  const usualPart =
    statements.length === 1 ? 0 : statements.findIndex((each) => endsIn && each.endsIn === endsIn);
  const part = chosenPart ?? usualPart;
  const statement = statements[part];
  const findings = [
    ...(statement ? checkStatement(books, account, statement) : []),
    ...(reading?.findings ?? []),
  ];
  return {
    picked,
    pick(next) {
      setPicked(next);
      setChosen({});
      choosePart(undefined);
    },
    failure: read instanceof UnreadableFile ? read : undefined,
    mayBeOtherEncoding: read instanceof WrongEncoding,
    reading,
    findings,
    choose: (choices) => setChosen((now) => ({ ...now, ...choices })),
    part,
    choosePart,
    statement: reading && isSound({ ...reading, findings }) ? statement : undefined,
  };
}
