import { NO_BOOKS } from "../subjects/registry";
import { GENESIS } from "./chain";
import type { Tip } from "./tip";

/** Apart from `Tip`, so that a subject's formulas can use that type without importing every subject. */
export const EMPTY_TIP: Tip = { books: NO_BOOKS, checkpoint: { rows: 0, hash: GENESIS } };
