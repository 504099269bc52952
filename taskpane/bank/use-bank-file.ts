import { isSameData, readWorkbook, UnreadableFile, type Account } from "../../src/api";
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
import { useFields } from "../kit/form";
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

type Settings = Parameters<typeof readBankFile>[1];
type Read = BankReading | UnreadableFile;

interface LastReading {
  readonly file: BankFile | UnreadableFile;
  readonly settings: Settings;
  readonly read: Read;
}

/** The user's ticks name the lines of one reading, so a later visit must get that very reading again. */
const lastReadings = new WeakMap<Picked, LastReading>();

function readOnce(picked: Picked, settings: Settings): Read {
  const last = lastReadings.get(picked);
  if (last && isSameData(last.settings, settings)) return last.read;
  const file = last?.file ?? open(picked);
  const read = file instanceof UnreadableFile ? file : orFailure(() => readBankFile(file, settings));
  lastReadings.set(picked, { file, settings, read });
  return read;
}

/** A file, and what the user has settled about it. */
interface Settled {
  readonly picked?: Picked;
  readonly chosen: BankChoices;
  readonly chosenPart?: number;
  readonly accepted?: number;
}

const UNSETTLED: Settled = { chosen: {} };

/**
 * A bank's file for the account, read with what the books remember and what the user settles. With `keepAs`,
 * it waits while the user goes to add an account or a vendor.
 */
export function useBankFile(account: Account, keepAs?: string): BankFileState {
  const books = useBooks();
  const kept = useFields({ settled: UNSETTLED }, keepAs);
  const picked = handedOver() ?? kept.values.settled.picked;
  const settled = picked === kept.values.settled.picked ? kept.values.settled : UNSETTLED;
  const { chosen, chosenPart, accepted } = settled;
  const settle = (more: Partial<Settled>): void => kept.set({ settled: { ...settled, picked, ...more } });
  const feed = feedOf(books, account.code);
  const [digits, isCard] = [books.company.digits, account.type === "liability"];

  const settings = { digits, isCard, remembered: feed.layout, chosen };
  const read = picked && readOnce(picked, settings);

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
    settle({
      chosen: choices.sheet === undefined ? { ...chosen, ...choices } : choices,
      chosenPart: choices.sheet !== undefined || choices.columns ? undefined : chosenPart,
      accepted: undefined,
    });
  }

  return {
    picked,
    pick(next) {
      forgetHandedOver();
      kept.set({ settled: { ...UNSETTLED, picked: next } });
    },
    failure: read instanceof UnreadableFile ? read : undefined,
    mayBeOtherEncoding: read instanceof WrongEncoding,
    reading,
    findings,
    choose,
    part,
    choosePart: (next) => settle({ chosenPart: next }),
    isHeldBack,
    acceptDifference: () => settle({ accepted: part }),
    statement: isWhole && !isHeldBack ? statement : undefined,
  };
}
