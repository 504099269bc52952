import type { Row } from "./row";

/** Whether new rows mark the books as a later format, which earlier versions then can't read. */
export function hasUpgrade(added: readonly Row[]): boolean {
  return added.some(({ kind }) => kind === "upgrade");
}
