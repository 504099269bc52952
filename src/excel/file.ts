import type { OnProgress } from "../values/progress";
import type { Calls } from "./calls";
import { toWorkbookError } from "./errors";
import { WorkbookError } from "./workbook";

/** A slice comes as an array of numbers, so a quarter of the most that Excel allows keeps each step short. */
const SLICE_BYTES = 1_048_576;
const LABEL = "Taking a copy of the workbook";

/** One of Office's calls that take a callback, as a promise. */
function ask<Result>(
  send: (callback: (answer: Office.AsyncResult<Result>) => void) => void,
): Promise<Result> {
  return new Promise((resolve, reject) => {
    send(({ status, value, error }) => {
      if (status === Office.AsyncResultStatus.Succeeded) resolve(value);
      else reject(new WorkbookError(`Excel gave no copy of the workbook ("${error.message}").`));
    });
  });
}

const close = (file: Office.File): Promise<unknown> => ask<unknown>((done) => file.closeAsync(done));

async function readSlices(
  calls: Pick<Calls, "wait">,
  file: Office.File,
  onProgress?: OnProgress,
): Promise<Uint8Array> {
  const bytes = new Uint8Array(file.size);
  for (let index = 0; index < file.sliceCount; index++) {
    const { data } = await calls.wait(ask<Office.Slice>((done) => file.getSliceAsync(index, done)));
    bytes.set(data, index * SLICE_BYTES);
    onProgress?.({ label: LABEL, done: index + 1, total: file.sliceCount });
  }
  return bytes;
}

/** The open workbook as an .xlsx, with what hasn't been saved yet. */
export async function readFile(calls: Pick<Calls, "wait">, onProgress?: OnProgress): Promise<Uint8Array> {
  onProgress?.({ label: LABEL, done: 0, total: 0 });
  const opening = ask<Office.File>((done) =>
    Office.context.document.getFileAsync(Office.FileType.Compressed, { sliceSize: SLICE_BYTES }, done),
  );
  try {
    return await readSlices(calls, await calls.wait(opening), onProgress);
  } catch (error) {
    throw toWorkbookError(error);
  } finally {
    // Excel holds only two copies at once, so even one that comes after the wait was given up is closed.
    opening.then(close).catch(() => undefined);
  }
}
