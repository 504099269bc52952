import { strFromU8, unzipSync } from "fflate";
import { readFile } from "../file";
import { type Check, check, expecting } from "./check";

const [TEXTS, STYLES] = ["xl/sharedStrings.xml", "xl/styles.xml"];

export const LOOK_CHECKS: readonly Check[] = [
  check(
    "Excel gives a copy of the workbook with its unsaved cells and formats, so that Verify can check how the sheets look.",
    async ({ call, calls, sheet }) => {
      const mark = `copy${Date.now()}`;
      const cell = sheet.getRange("A1");
      cell.values = [[mark]];
      cell.numberFormat = [[`0" ${mark}"`]];
      await call.sync();
      const parts = unzipSync(await readFile(calls), {
        filter: ({ name }) => name === TEXTS || name === STYLES,
      });
      const hasMark = (part?: Uint8Array): boolean => part !== undefined && strFromU8(part).includes(mark);
      const found = { hasCell: hasMark(parts[TEXTS]), hasFormat: hasMark(parts[STYLES]) };
      return expecting(found, { hasCell: true, hasFormat: true });
    },
  ),
];
