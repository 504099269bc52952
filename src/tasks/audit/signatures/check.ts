import type { VerifierKey } from "../../../subjects/signatures/rules/keys";
import type { NoteWitness } from "./evidence";
import type { ChainFile } from "./signers";
import { trustOf } from "./trust";
import { signatureReport, type SignatureReport } from "./wording";

/** What a reader demands of the signatures. */
export interface Demand {
  /** One of these must have signed. */
  readonly trusted: readonly VerifierKey[];
  readonly note?: NoteWitness;
  /** Why the note that was given can't be believed. That is a finding, and not wrong usage. */
  readonly badNote?: string;
}

export interface SignatureCheck extends SignatureReport {
  readonly ok: boolean;
  /** What was demanded and not found may be in a workbook from before the roll-forward, which wasn't given. */
  readonly mayBeEarlier: boolean;
}

const NO_REPORT: SignatureReport = { problems: [], warnings: [], signers: [], remarks: [] };

function lacksEarlier([oldest]: readonly ChainFile[]): boolean {
  return oldest?.tip.books.rollover.carried !== undefined;
}

function noteProblems(files: readonly ChainFile[], { note, badNote }: Demand): string[] {
  if (badNote) return [badNote];
  if (!note || files.some(({ givenNotes }) => givenNotes.length > 0)) return [];
  return lacksEarlier(files)
    ? [
        "The note isn't of this workbook, which was rolled forward. It can be checked only with the retired one.",
      ]
    : ["The note isn't of these books, or they were rewritten after it was signed."];
}

/**
 * The report that every reader gets, in which a demand that isn't met is a problem too. The oldest file comes
 * first. Undefined when the books are unsigned and nothing was demanded.
 */
export function checkSignatures(files: readonly ChainFile[], demand: Demand): SignatureCheck | undefined {
  const found = signatureReport(files, demand.trusted);
  const ofNote = noteProblems(files, demand);
  if (!found && ofNote.length === 0) return undefined;
  const report = found ?? NO_REPORT;
  const { isMet, silent } = trustOf(demand.trusted, report.signers, demand.note?.note);
  const problems = [...ofNote, ...report.problems, ...(isMet ? [] : silent)];
  const ok = problems.length === 0;
  return {
    ...report,
    ok,
    problems,
    remarks: [...(isMet ? silent : []), ...report.remarks],
    mayBeEarlier: !ok && lacksEarlier(files),
  };
}
