import { strFromU8, unzipSync } from "fflate";
import type { DateSystem } from "../values/day";
import type { Calls } from "./calls";
import { readFile } from "./file";
import { WorkbookError } from "./workbook";

const SETTINGS = "xl/workbook.xml";

function settingsIn(file: Uint8Array): Uint8Array | undefined {
  try {
    return unzipSync(file, { filter: ({ name }) => name === SETTINGS })[SETTINGS];
  } catch {
    return undefined;
  }
}

/** The date system, as the copy of the workbook that Excel gives states it. */
export async function savedDateSystem(calls: Pick<Calls, "wait">): Promise<DateSystem> {
  const settings = settingsIn(await readFile(calls));
  if (!settings) throw new WorkbookError("The copy that Excel gave of the workbook can't be read.");
  return /<(\w+:)?workbookPr\b[^>]*\sdate1904="(1|true)"/.test(strFromU8(settings)) ? 1904 : 1900;
}
