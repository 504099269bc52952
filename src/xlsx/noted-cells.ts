import { parseArea } from "../values/area";
import type { Area } from "../values/cell";
import { Archive } from "./archive";
import { relationshipsOf, treeOf } from "./parts";
import { orRefusal, workbookPartsOf } from "./workbook-parts";

/** The cells of a tab that have a pop-up note. It unpacks no sheet, and throws only `UnreadableFile`. */
export function notedCells(file: Uint8Array, tab: string): Area[] {
  return orRefusal(() => {
    const archive = new Archive(file);
    const sheet = workbookPartsOf(archive).tabs.find(({ name }) => name === tab)?.part;
    return (sheet ? relationshipsOf(archive, sheet.path) : [])
      .filter(({ kind }) => kind === "comments")
      .flatMap(({ path }) => treeOf(archive, path).all("comment"))
      .flatMap((note) => parseArea(note.get("ref")) ?? []);
  });
}
