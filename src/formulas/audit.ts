import { checkpointText } from "../journal/checkpoint";
import { tipOf } from "./context";
import type { Formula } from "./formula";

/**
 * False wherever `wb verify` fails, so also for a changed report sheet. Books that are missing, or can't be read,
 * are neither sound nor damaged, so they are an error.
 */
export const verify: Formula = {
  compute: (context) =>
    context.standing.status !== "damaged" && Boolean(tipOf(context)) && !context.hasChangedSheets?.(),
};

export const checkpoint: Formula = {
  compute: (context) => checkpointText(tipOf(context).checkpoint),
};
