import { keyDisclosures } from "../../../subjects/signatures/disclosures";
import { countOf } from "../../../values/text";
import type { SignedFile } from "./evidence";

function addedSinceSigning({ packageNotes, rows }: SignedFile): string[] {
  return packageNotes
    .map(({ checkpoint }) => rows.length - checkpoint.rows)
    .filter((added) => added > 0)
    .map(
      (added) =>
        `${countOf(added, "Journal row was", "Journal rows were")} added after the package was signed, and its signature doesn't cover what was added.`,
    );
}

/** What must stand under the headline, whichever keys the reader has accepted. */
export function signatureCautions(file: SignedFile | undefined): string[] {
  return file ? [...keyDisclosures(file.tip.books), ...addedSinceSigning(file)] : [];
}
