import { Refused } from "../books/refusal";
import { labelOfKey, type VerifierKey } from "../subjects/signatures/rules/keys";
import { signatureBy } from "../subjects/signatures/signed-note";
import type { Passage } from "../tasks/audit/passage";
import { noteWitness, type NoteWitness } from "../tasks/audit/signatures/evidence";
import { readVerifierKey } from "../tasks/audit/signatures/keyring";
import type { ChainFile } from "../tasks/audit/signatures/signers";
import { signatureReport, type SignatureReport } from "../tasks/audit/signatures/wording";
import type { Fields } from "../values/json";
import { asUsage } from "./failure";
import { readText } from "./files";

export interface SignatureOptions {
  readonly note?: string;
  readonly trust?: readonly string[];
}

/** What the reader brought to check signatures by. */
export interface Reader {
  readonly trusted: readonly VerifierKey[];
  readonly note?: NoteWitness;
  /** Why the note that was given can't be believed. That is a finding, and not wrong usage. */
  readonly badNote?: string;
}

export interface SignatureCheck extends SignatureReport {
  readonly ok: boolean;
}

const SEE_PREVIOUS = "To check what was signed before the roll-forward, add that workbook with --previous.";
const NO_REPORT: SignatureReport = { problems: [], warnings: [], signers: [], remarks: [] };

export function readerOf({ note, trust = [] }: SignatureOptions): Reader {
  const trusted = [...new Set(trust.map((text) => asUsage(() => readVerifierKey(text), "--trust")))];
  try {
    return { trusted, note: note === undefined ? undefined : noteWitness(readText(note)) };
  } catch (error) {
    if (error instanceof Refused) return { trusted, badNote: `${note}: ${error.message}` };
    throw error;
  }
}

/** As in a note's own verification, one of the trusted keys is enough. Each of the others is named. */
function trustOf(
  { trusted, note }: Reader,
  { signers }: SignatureReport,
): { isMet: boolean; lines: string[] } {
  const hasSigned = (key: VerifierKey): boolean =>
    note ? signatureBy(note.note, key) === "valid" : signers.some((signer) => signer.key === key);
  const silent = trusted.filter((key) => !hasSigned(key));
  return {
    isMet: trusted.length === 0 || silent.length < trusted.length,
    lines: silent.map(
      (key) => `The key ${labelOfKey(key)} didn't sign ${note ? "the note" : "these books"}.`,
    ),
  };
}

function noteProblems(files: readonly ChainFile[], { note, badNote }: Reader): string[] {
  if (badNote) return [badNote];
  const isExtended = files.some(({ givenNotes }) => givenNotes.length > 0);
  return note && !isExtended
    ? ["The note isn't of these books, or they were rewritten after it was signed."]
    : [];
}

/** The oldest file comes first. Undefined when the books are unsigned and the reader asked nothing. */
export function checkSignatures(files: readonly ChainFile[], reader: Reader): SignatureCheck | undefined {
  const found = signatureReport(files, reader.trusted);
  const ofNote = noteProblems(files, reader);
  if (!found && ofNote.length === 0) return undefined;
  const report = found ?? NO_REPORT;
  const { isMet, lines } = trustOf(reader, report);
  const problems = [...ofNote, ...report.problems, ...(isMet ? [] : lines)];
  const mayBeEarlier = problems.length > 0 && files[0]?.tip.books.rollover.carried;
  const remarks = [...(isMet ? lines : []), ...report.remarks, ...(mayBeEarlier ? [SEE_PREVIOUS] : [])];
  return { ...report, ok: problems.length === 0, problems, remarks };
}

/** What stands with the headline. */
export function signatureAlarms({ problems, warnings }: SignatureCheck): Passage[] {
  const lines = [...problems, ...warnings];
  return lines.length > 0 ? [{ title: "Check the signatures", lines }] : [];
}

export function signaturePassages({ signers, remarks }: SignatureCheck): Passage[] {
  return [
    // The latest signatures come first, since a long list is cut short.
    ...signers.map(({ title, key, advice, lines, reach }) => ({
      title,
      lines: [key, advice, reach, ...lines.toReversed()].filter(Boolean),
    })),
    { title: "About the signatures", lines: remarks },
  ].filter(({ lines }) => lines.length > 0);
}

export function signaturesJson({ ok, problems, warnings, signers, remarks }: SignatureCheck): Fields {
  return {
    ok,
    problems,
    warnings,
    signers: signers.map(({ key, name, standing, signings, after }) => ({
      key,
      name,
      standing,
      signed: signings.map(({ key, ...signing }) => signing),
      after,
    })),
    remarks,
  };
}
