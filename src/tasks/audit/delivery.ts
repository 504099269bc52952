import type { ShownWorkbook } from "../../sheets/shown";
import { UnreadableFile } from "../../values/unreadable";
import { Archive, type NativeZip } from "../../xlsx/archive";
import { readShown } from "../../xlsx/shown/read";
import { mainPartOf, orRefusal } from "../../xlsx/workbook-parts";

/** What a reader was sent: a workbook, alone or in a package's zip. */
export interface Delivery extends ShownWorkbook {
  /** What to call it beside the other workbooks of a roll-forward. */
  readonly name?: string;
  /** The zip's other files, by name. */
  readonly files?: ReadonlyMap<string, Uint8Array>;
  /** A monthly pack to check against these books, in place of their own other sheets. */
  readonly pack?: Delivery;
  /** It is being checked as such a pack, against a Journal that it doesn't hold. */
  readonly isPack?: true;
}

/** Not the file that an open Excel keeps beside one. */
const WORKBOOK = /(^|\/)(?!~\$)[^/]*\.xls[xm]$/i;
/** Folders, and what macOS and Windows leave in one. */
const LITTER = /\/$|(^|\/)(\._[^/]*|\.DS_Store|Thumbs\.db|desktop\.ini)$/i;
/** Far more than a package has, with all that anyone would put beside it. */
const MOST_FILES = 200;

function openZip(zip: Archive, names: readonly string[], native?: NativeZip): Delivery {
  const [workbook = "", ...others] = names.filter((name) => WORKBOOK.test(name));
  if (others.length > 0) {
    throw new UnreadableFile(
      `This zip holds ${others.length + 1} workbooks, and a package has one. Unzip it, and check each by itself.`,
    );
  }
  if (names.length > MOST_FILES) {
    throw new UnreadableFile(
      `This zip holds more than ${MOST_FILES} files, so it isn't a package. Unzip it, and choose the workbook.`,
    );
  }
  const files = new Map(names.filter((name) => name !== workbook).map((name) => [name, zip.bytesOf(name)]));
  return { ...readShown(new Archive(zip.bytesOf(workbook), native)), files };
}

/** Reads all that verifying looks at. It throws only `UnreadableFile`. */
export function openDelivery(file: Uint8Array, native?: NativeZip): Delivery {
  return orRefusal(() => {
    const archive = new Archive(file, native);
    const names = archive.names().filter((name) => !LITTER.test(name));
    const isZipped = !mainPartOf(archive) && names.some((name) => WORKBOOK.test(name));
    return isZipped ? openZip(archive, names, native) : readShown(archive);
  });
}
