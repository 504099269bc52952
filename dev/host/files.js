import { STATUS } from "./requests.js";

/** Office.js's own numbers. */
export const FILE_METHODS = { open: 77, slice: 80, close: 81 };
const COMPRESSED = 5;
const ERRORS = { fileTypeNotSupported: 1009, indexOutOfRange: 5008, tooManyFiles: 11_000 };
const MOST_OPEN = 2;

/** The copies of the workbook that `getFileAsync` hands out. Each call gives [status, payload]. */
export class FileCopies {
  #open = new Map();
  #made = 0;
  #save;
  #faults;

  /** `save()` gives the workbook as it stands, as an .xlsx. */
  constructor(save, faults) {
    this.#save = save;
    this.#faults = faults;
  }

  /** How many the add-in has yet to close. */
  get openCount() {
    return this.#open.size;
  }

  async open(fileType) {
    const { isRefused, bytes, released } = this.#faults.file;
    if (isRefused || fileType !== COMPRESSED) return [ERRORS.fileTypeNotSupported];
    if (this.#open.size >= MOST_OPEN) return [ERRORS.tooManyFiles];
    const file = new Uint8Array(bytes ?? (await this.#save()));
    const handle = ++this.#made;
    this.#open.set(handle, file);
    await released;
    return [STATUS.ok, [handle, file.length]];
  }

  /** The data is a plain array of numbers, not a typed one. */
  slice(handle, offset, size) {
    const file = this.#open.get(handle);
    if (!file || this.#faults.file.failsSlices) return [STATUS.internalError];
    if (offset >= file.length) return [ERRORS.indexOutOfRange];
    const data = Array.from(file.subarray(offset, offset + size));
    return [STATUS.ok, [data, data.length]];
  }

  close(handle) {
    return [this.#open.delete(handle) ? STATUS.ok : STATUS.internalError];
  }
}
