import { connectWorkbook } from "../../src/excel/connect";
import { auditWorkbook } from "../../src/journal/audit";
import { Session } from "../../src/session/session";
import { finish } from "../../src/values/progress";
import { startExcel } from "../../dev/host/node.js";

/** The add-in started in the stand-in, after posting the commands as one batch. Options go to `startExcel`. */
export async function openSession(
  commands = [],
  { storage, timeouts, askToUpgrade, askToRecordInPackage, ...options } = {},
) {
  const host = await startExcel(options);
  const session = new Session(await connectWorkbook(timeouts), storage, askToUpgrade, askToRecordInPackage);
  await session.start();
  if (commands.length > 0) {
    const result = await session.post(commands);
    if (!result.ok) throw new Error(result.refusals.map(({ message }) => message).join(" "));
  }
  return { host, session };
}

/** Verifies the stand-in's sheets as they are, without the add-in. */
export function auditOf({ model }) {
  const sheets = model.sheets.map((sheet) => ({ name: sheet.name, rows: sheet.read() }));
  return finish(auditWorkbook({ dateSystem: model.dateSystem, sheets }));
}
