// What the add-in opens outside its own workbook.
import { base64 } from "@scure/base";
import type { Calls } from "./calls";
import { codeOf } from "./errors";
import { WorkbookError } from "./workbook";

/** A request to Excel on the web holds 5 MB, and a file grows by a third on its way. */
export const MOST_BYTES_ON_THE_WEB = 3_700_000;

const TOO_LARGE =
  "The new workbook is too large for this Excel to open from an add-in. Download it if that is offered, or use Excel for Windows or Mac.";

export function canOpenCopy(file: Uint8Array): boolean {
  return Office.context.platform !== Office.PlatformType.OfficeOnline || file.length <= MOST_BYTES_ON_THE_WEB;
}

export function openCopy(calls: Calls, file: Uint8Array): Promise<void> {
  return calls.queue(async () => {
    if (!canOpenCopy(file)) throw new WorkbookError(TOO_LARGE);
    await calls.wait(Excel.createWorkbook(base64.encode(file))).catch((error: unknown) => {
      throw codeOf(error) === "RequestPayloadSizeLimitExceeded" ? new WorkbookError(TOO_LARGE) : error;
    });
  });
}

/** Opens a page in the user's own browser. Excel on the web is in that browser already. */
export function openInBrowser(address: string): void {
  const { requirements, ui } = Office.context;
  if (requirements.isSetSupported("OpenBrowserWindowApi", "1.1")) ui.openBrowserWindow(address);
  else window.open(address, "_blank", "noopener");
}
