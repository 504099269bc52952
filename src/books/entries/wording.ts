import { wording } from "../wording";

/** It doesn't quote the original's memo, so that a private detail stands in one place only. */
export const reversalMemo = wording((entry: number | string) => `Reversal of entry ${entry}`);
