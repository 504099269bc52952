import { useMemo, useState } from "react";
import { readWorkbook, UnreadableFile, type Account } from "../../src/api";
import {
  checkAccountName,
  checkStatement,
  isSound,
  openBankFile,
  readBankFile,
  usualStatement,
  WrongEncoding,
  type BankChoices,
  type BankFile,
  type BankReading,
  type BankStatement,
  type Finding,
} from "../../src/interchange/api";
import { feedOf } from "../../src/subjects/bank/api";
import type { ChosenFile } from "../kit/file-button";
import { useBooks } from "../kit/session";
import { forgetHandedOver, handedOver } from "./handed-over";

export const BANK_FILE_ENDINGS = ".csv,.tsv,.txt,.xlsx,.ofx,.qfx,.qbo,.qif,.xml,.052,.053,.054";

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
  readonly choose: (choices: BankChoices) => void;
  /** Which of the file's accounts is meant, or -1 while that is open. */
  readonly part: number;
  readonly choosePart: (part: number) => void;
  /** Whether its lines differ from the file's own balances or totals, and the user has yet to accept that. */
  readonly isHeldBack: boolean;
  readonly acceptDifference: () => void;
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
  const [chosen, setChosen] = useState<BankChoices>({});
  const [picked, setPicked] = useState<Picked | undefined>(handedOver);
  const [chosenPart, choosePart] = useState<number>();
  const [accepted, setAccepted] = useState<number>();
  const feed = feedOf(books, account.code);
  const remembered = feed.layout;
  const [digits, isCard] = [books.company.digits, account.type === "liability"];

  const file = useMemo(() => picked && open(picked), [picked]);
  const read = useMemo(() => {
    if (!file || file instanceof UnreadableFile) return file;
    return orFailure(() => readBankFile(file, { digits, isCard, remembered, chosen }));
  }, [file, digits, isCard, remembered, chosen]);

  const reading = read instanceof UnreadableFile ? undefined : read;
  const statements = reading?.statements ?? [];
  const part = chosenPart ?? usualStatement(statements, feed);
  const statement = statements[part];
  const findings = [
    ...(statement
      ? [...checkStatement(books, account, statement), ...checkAccountName(statement, feed)]
      : []),
    ...(reading?.findings ?? []),
  ];
  const isWhole = reading !== undefined && isSound({ ...reading, findings });
  const isHeldBack = isWhole && statement?.ties === false && accepted !== part;

  function choose(choices: BankChoices): void {
    // Another sheet has other columns, and other columns may give other statements.
    setChosen((now) => (choices.sheet === undefined ? { ...now, ...choices } : choices));
    if (choices.sheet !== undefined || choices.columns) choosePart(undefined);
    setAccepted(undefined);
  }

  return {
    picked,
    pick(next) {
      forgetHandedOver();
      setPicked(next);
      setChosen({});
      choosePart(undefined);
      setAccepted(undefined);
    },
    failure: read instanceof UnreadableFile ? read : undefined,
    mayBeOtherEncoding: read instanceof WrongEncoding,
    reading,
    findings,
    choose,
    part,
    choosePart,
    isHeldBack,
    acceptDifference: () => setAccepted(part),
    statement: isWhole && !isHeldBack ? statement : undefined,
  };
}
