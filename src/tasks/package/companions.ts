import type { Books } from "../../books/books";
import { entriesToExport, exportText } from "../../interchange/export/export";
import type { Day } from "../../values/day";
import type { Work } from "../../values/progress";
import { trialBalanceCsv } from "./trial-balance-csv";

/** A file for another program, which goes in the zip beside the workbook. */
export interface Companion {
  /** What follows the package's name. */
  readonly ending: string;
  readonly text: string;
}

/** Verifying a zip makes these again, so a change to either must go on accepting what earlier versions wrote. */
export function* companionsOf(books: Books, to: Day): Work<Companion[]> {
  // QuickBooks closes each year by itself.
  const iif = yield* exportText(books, "iif", entriesToExport(books, { to, withoutClosing: true }));
  return [
    { ending: " trial balance.csv", text: trialBalanceCsv(books, to) },
    { ending: ".iif", text: iif },
  ];
}
