import type { WorkbookCells } from "../../values/cell";
import type { NativeZip } from "../../xlsx/archive";
import { readWorkbook } from "../../xlsx/read";

/** What a reader was sent: a workbook, alone or in a package's zip. */
export interface Delivery extends WorkbookCells {
  /** The zip's other files, by name. */
  readonly files?: ReadonlyMap<string, Uint8Array>;
}

/** Reads all that verifying looks at. It throws only `UnreadableFile`. */
export function openDelivery(file: Uint8Array, native?: NativeZip): Delivery {
  return readWorkbook(file, native);
}
