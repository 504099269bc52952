// An add-in starts with a workbook only through its webextension part ([MS-OWEXML]). That part names the store that
// the add-in was installed from, which we can't know, so it is carried from one file to the next as Excel wrote it.
import { Archive } from "./archive";
import { relationshipsOf, treeOf, type Relationship } from "./parts";

/** The XML of a workbook's list of task panes, and of the add-in that each names by its id. */
export interface AddIns {
  readonly taskPanes: string;
  readonly extensions: readonly { readonly id: string; readonly xml: string }[];
}

/** Bindings are to cells, and a snapshot is a picture, of the old workbook. The schema needs the empty list. */
function withoutLinks(xml: string): string {
  return xml
    .replace(/<((?:\w+:)?bindings)>.*?<\/\1>/s, "<$1/>")
    .replace(/<((?:\w+:)?snapshot)\b[^>]*?(\/>|>.*?<\/\1>)/s, "");
}

function readParts(archive: Archive, list: Relationship): AddIns | undefined {
  const textOf = ({ path }: Relationship): string =>
    new TextDecoder("utf-8", { fatal: true }).decode(archive.bytesOf(path));
  const extensions = relationshipsOf(archive, list.path).filter(({ kind }) => kind === "webextension");
  const panes = treeOf(archive, list.path).all("webextensionref");
  const isWhole =
    panes.length > 0 &&
    panes.every((pane) => extensions.some(({ id }) => id === pane.get("r:id"))) &&
    extensions.every(({ path }) => treeOf(archive, path).is("webextension"));
  if (!isWhole) return undefined;
  return {
    taskPanes: textOf(list),
    extensions: extensions.map((part) => ({ id: part.id, xml: withoutLinks(textOf(part)) })),
  };
}

/** Undefined if it has none, or they are damaged: the books don't need them, and Excel would balk at a bad copy. */
export function readAddIns(file: Uint8Array): AddIns | undefined {
  try {
    const archive = new Archive(file);
    const list = relationshipsOf(archive, "").find(({ kind }) => kind === "webextensiontaskpanes");
    return list && readParts(archive, list);
  } catch {
    return undefined;
  }
}
