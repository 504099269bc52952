import { sampleCompany } from "../../src/starters/sample";
import { journalAfter } from "./books";

let journal;

/** The sample company's Journal. It is made once for all the files of a process, so don't change it. */
export function sampleJournal() {
  return (journal ??= journalAfter([sampleCompany()]));
}
