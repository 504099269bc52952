import { EMPTY_TIP } from "../../src/journal/empty-tip";
import { appendSample } from "../../src/tasks/sample";
import { finish } from "../../src/values/progress";
import { steadyClerk } from "./books";

let journal;

/** The sample company's Journal. It is made once for all the files of a process, so don't change it. */
export function sampleJournal() {
  return (journal ??= finish(appendSample(EMPTY_TIP, steadyClerk())));
}
