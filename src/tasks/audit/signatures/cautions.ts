import { keyDisclosures } from "../../../subjects/signatures/disclosures";
import { longDay } from "../../../values/day";
import { countOf } from "../../../values/text";
import type { SignedFile } from "./evidence";
import { signingsIn, undoneSignOffs } from "./signings";

function addedSinceSigning({ packageNotes, rows }: SignedFile): string[] {
  return packageNotes
    .map(({ checkpoint }) => rows.length - checkpoint.rows)
    .filter((added) => added > 0)
    .map(
      (added) =>
        `${countOf(added, "Journal row was", "Journal rows were")} added after the package was signed, and its signature doesn't cover what was added.`,
    );
}

function undoneReviews(file: SignedFile): string[] {
  const reviews = undoneSignOffs(signingsIn(file, [])).filter(({ role }) => role === "reviewer");
  const latestOfEach = new Map(reviews.map((review) => [review.through, review]));
  return [...latestOfEach.values()].map(({ through = "", since }) => {
    const fate = since === "lapsed" ? "has lapsed, since its figures have changed" : "was withdrawn";
    return `The reviewer's signed sign-off through ${longDay(through)} ${fate}, and no reviewer has signed again.`;
  });
}

/** What must stand under the headline, whichever keys the reader has accepted. */
export function signatureCautions(file: SignedFile | undefined): string[] {
  return file ? [...keyDisclosures(file.tip.books), ...undoneReviews(file), ...addedSinceSigning(file)] : [];
}
