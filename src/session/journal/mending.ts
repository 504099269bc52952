/**
 * What a verification may write. Any write empties Excel's undo list, so unless the user is recording something,
 * it only puts back the "journal" and the sheets that vouch for it. Protection, and a recovery copy that is missing
 * or behind, wait for "everything".
 */
export type Mending = "nothing" | "journal" | "everything";
