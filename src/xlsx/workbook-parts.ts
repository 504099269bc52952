import type { DateSystem } from "../values/day";
import { groupsByKey } from "../values/lists";
import { isLowMemory, LOW_MEMORY } from "../values/memory";
import { UnreadableFile } from "../values/unreadable";
import type { Archive } from "./archive";
import { unescapeCodes } from "./escape";
import { onlyPart, relationshipsOf, treeOf, type Relationship } from "./parts";
import { REFUSALS } from "./refusals";
import type { XmlElement } from "./tree";

export interface Tab {
  readonly name: string;
  readonly isHidden: boolean;
  /** A macro module is listed as a sheet with no part. */
  readonly part?: Relationship;
}

/** What a workbook says of itself, before any sheet is read. */
export interface WorkbookParts {
  readonly root: XmlElement;
  readonly dateSystem: DateSystem;
  readonly tabs: readonly Tab[];
  readonly partOf: (kind: string) => Relationship | undefined;
}

/** Does the reading, and turns whatever goes wrong into an `UnreadableFile`. */
export function orRefusal<Result>(read: () => Result): Result {
  try {
    return read();
  } catch (cause) {
    if (isLowMemory(cause)) throw new UnreadableFile(LOW_MEMORY, { cause });
    // The zip's directory, fflate, the text decoder and the scanner each have their own way to report damage.
    throw cause instanceof UnreadableFile ? cause : new UnreadableFile(REFUSALS.damaged, { cause });
  }
}

/** The refusal of a zip file that is no Office document, by the parts that it holds. */
function refusalOfZip(names: readonly string[]): string {
  const holds = (part: RegExp): boolean => names.some((name) => part.test(name.toLowerCase()));
  if (holds(/^content\.xml$/)) return REFUSALS.openDocument;
  if (holds(/\.iwa$|(^|\/)index\.zip$/)) return REFUSALS.numbers;
  return holds(/\.xlsx$/) ? REFUSALS.zipped : REFUSALS.otherZip;
}

export function mainPartOf(archive: Archive): Relationship | undefined {
  return onlyPart(relationshipsOf(archive, ""), ({ kind }) => kind === "officeDocument");
}

export function workbookPartsOf(archive: Archive): WorkbookParts {
  const main = mainPartOf(archive);
  if (!main) throw new UnreadableFile(refusalOfZip(archive.names()));
  if (main.path.endsWith(".bin")) throw new UnreadableFile(REFUSALS.binary);
  if (main.path.startsWith("word/")) throw new UnreadableFile(REFUSALS.document);
  const root = treeOf(archive, main.path);
  if (!root.is("workbook")) throw new UnreadableFile(REFUSALS.notWorkbook);
  const parts = relationshipsOf(archive, main.path);
  const partsById = groupsByKey(parts, ({ id }) => id);
  const tabs = root.list("sheets").map((sheet): Tab => {
    const id = sheet.get("r:id");
    const part = onlyPart(partsById.get(id) ?? [], () => true);
    if (!part && id !== "") throw new SyntaxError(`Sheet ${sheet.get("name")} is not in the file`);
    return { name: unescapeCodes(sheet.get("name")), isHidden: /hidden/i.test(sheet.get("state")), part };
  });
  const is1904 = root.children.some(
    (settings) => settings.is("workbookPr") && !settings.isStranger && settings.flag("date1904"),
  );
  return {
    root,
    dateSystem: is1904 ? 1904 : 1900,
    tabs,
    partOf: (wanted) => onlyPart(parts, ({ kind }) => kind === wanted),
  };
}
