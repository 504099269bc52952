import type { WorkbookCells } from "../values/cell";
import { Archive, type NativeZip } from "./archive";
import { scan } from "./parts";
import { readingContext, SheetReader, StringsReader } from "./read-cells";
import { orRefusal, workbookPartsOf } from "./workbook-parts";

/** Every worksheet's cells, hidden sheets too. It throws only `UnreadableFile`. */
export function readWorkbook(file: Uint8Array, native?: NativeZip): WorkbookCells {
  return orRefusal(() => readArchive(new Archive(file, native)));
}

function readArchive(archive: Archive): WorkbookCells {
  const { dateSystem, tabs, partOf } = workbookPartsOf(archive);
  const stringsPart = partOf("sharedStrings");
  const strings = stringsPart ? scan(archive, stringsPart.path, new StringsReader()).strings : [];
  const context = readingContext(strings, dateSystem);
  const sheets = tabs.flatMap(({ name, isHidden, part }) => {
    if (part?.kind !== "worksheet") return [];
    const { rows } = scan(archive, part.path, new SheetReader(context));
    return [{ name, rows, ...(isHidden && { isHidden }) }];
  });
  return { dateSystem, sheets, ...(partOf("calcChain") && { hasCalculationChain: true }) };
}
