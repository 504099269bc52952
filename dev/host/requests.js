import { Batch, addsHandler, isAddinSync, isForRuntime } from "./batch.js";
import { ExcelError, refusedAsReadOnly } from "./errors.js";

/** Office.js's codes for a request that gets no answer from the workbook. */
export const STATUS = {
  ok: 0,
  internalError: 5001,
  cellEditMode: 5004,
  requestTooLarge: 5103,
  responseTooLarge: 5104,
};

const MAX_BYTES = 5_000_000;
const byteLength = (text) => new TextEncoder().encode(text).length;

async function strike(fault) {
  fault.fired = true;
  if (fault.kind === "fail") throw new ExcelError("GeneralException", "An internal error has occurred.");
  await (fault.kind === "hang" ? fault.released : fault.act());
}

/** Actions that ran before an error stay done: Excel promises no rollback. */
async function runActions(api, { Actions, ObjectPaths }, faults, isWrite) {
  const batch = new Batch(ObjectPaths, api);
  let index = 0;
  try {
    if (isWrite && api.conditions.readOnly) throw refusedAsReadOnly();
    for (; index <= Actions.length; index++) {
      for (const fault of faults)
        if (Math.min(fault.afterActions, Actions.length) === index) await strike(fault);
      if (api.shell.isClosed()) break;
      if (index < Actions.length) batch.run(Actions[index]);
    }
    return { Results: batch.results, TraceIds: batch.traceIds };
  } catch (error) {
    const { code = "NotModelled", message } = error;
    if (code === "NotModelled") api.stats.notModelled.push(message);
    const last = Math.min(index, Actions.length - 1);
    const location = code === "GeneralException" ? "" : batch.locationOf(Actions[last]);
    return {
      Error: {
        Location: location,
        Code: code,
        Message: message,
        ActionIndex: last,
        HttpStatusCode: 400,
      },
      ProcessedResults: { Results: batch.results },
      TraceIds: batch.traceIds,
    };
  }
}

/**
 * Answers one request with { status, body }, under the size limits of Excel on the web. Excel goes by the flag
 * that Office.js put on the request, and not by whether anything changes.
 */
export async function answer(api, text, isFlagged) {
  const { stats } = api;
  const request = JSON.parse(text);
  const isSync = isAddinSync(request);
  const isWrite = isFlagged && !isForRuntime(request);
  if (isWrite) stats.writes += 1;
  if ((isWrite && !api.conditions.readOnly) || addsHandler(request)) api.shell.forgetUndo();
  if (isSync) {
    stats.syncs += 1;
    stats.actions += request.Actions.length;
    stats.actionsBySync.push(request.Actions.length);
  }
  const isTooLarge = (payload) => {
    const bytes = byteLength(payload);
    stats.largestPayload = Math.max(stats.largestPayload, bytes);
    return bytes > MAX_BYTES;
  };
  if (isTooLarge(text)) return { status: STATUS.requestTooLarge };
  const body = JSON.stringify(await runActions(api, request, isSync ? api.faults.takeDue() : [], isWrite));
  return isTooLarge(body) ? { status: STATUS.responseTooLarge } : { status: STATUS.ok, body };
}
