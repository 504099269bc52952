import type { Area } from "../values/cell";
import type { Call } from "./calls";
import { areaOf, BOUNDS, sheetOf } from "./ranges";

export async function commentedCells(call: Call, sheetId: string): Promise<Area[]> {
  const comments = sheetOf(call, sheetId).comments.load("items/id");
  await call.sync();
  if (comments.items.length === 0) return [];
  const cells = comments.items.map((comment) => comment.getLocation().load(BOUNDS));
  await call.sync();
  return cells.map(areaOf);
}
