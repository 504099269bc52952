import type { SheetLook, ShownSheet, ShownWorkbook } from "../../sheets/shown";
import type { Archive } from "../archive";
import { scan, treeOf } from "../parts";
import { readingContext } from "../read-cells";
import { XmlElement } from "../tree";
import { workbookPartsOf, type WorkbookParts } from "../workbook-parts";
import { ShownSheetReader } from "./read-sheet";
import { ShownStringsReader } from "./read-strings";
import { sheetLookOf } from "./sheet-look";
import { StyleSheet } from "./style-sheet";

/** Makes the value when it is first wanted. It is undefined when what it is made from is malformed. */
function whenWanted<Made>(make: () => Made | undefined): () => Made | undefined {
  let result: { readonly made?: Made } | undefined;
  const attempt = (): Made | undefined => {
    try {
      return make();
    } catch (error) {
      if (error instanceof SyntaxError) return undefined;
      throw error;
    }
  };
  return () => (result ??= { made: attempt() }).made;
}

function styleSheetOf(archive: Archive, { partOf }: WorkbookParts): StyleSheet {
  // Some programs name a theme and leave it out.
  const [styles, theme] = [partOf("styles"), partOf("theme")].map((part) =>
    part && archive.has(part.path) ? treeOf(archive, part.path) : undefined,
  );
  return new StyleSheet(styles ?? new XmlElement(0), theme);
}

function printRangesOf(workbook: XmlElement, tab: number): string[] {
  return workbook
    .all("definedName")
    .filter((name) => /^(_xlnm\.)?Print_Area$/i.test(name.get("name")) && name.number("localSheetId") === tab)
    .map(({ text }) => text);
}

/** Every tab of a workbook, with its cells and how they look. Call it inside `orRefusal`. */
export function readShown(archive: Archive): ShownWorkbook {
  const parts = workbookPartsOf(archive);
  const { root, dateSystem, tabs, partOf } = parts;
  const texts = new ShownStringsReader();
  const textsPart = partOf("sharedStrings");
  if (textsPart) scan(archive, textsPart.path, texts);
  const context = readingContext(texts.strings, dateSystem);
  const styleSheet = whenWanted(() => styleSheetOf(archive, parts));

  const sheets = tabs.flatMap(({ name, isHidden, part }, tab): ShownSheet[] => {
    if (!part) return [];
    if (part.kind !== "worksheet") return [{ name, isHidden, rows: [], look: () => undefined }];
    const reader = scan(archive, part.path, new ShownSheetReader(context, texts.fonts));
    const look = whenWanted((): SheetLook | undefined => {
      const styles = styleSheet();
      if (!styles || texts.isAmbiguous || reader.isAmbiguous) return undefined;
      return sheetLookOf({ archive, path: part.path, reader, styles, printRanges: printRangesOf(root, tab) });
    });
    return [{ name, isHidden, rows: reader.rows, look }];
  });
  return {
    dateSystem,
    sheets,
    hasMacros:
      partOf("vbaProject") !== undefined || tabs.some(({ part }) => /macrosheet/i.test(part?.kind ?? "")),
    isManual: root.all("calcPr").some((settings) => settings.get("calcMode") === "manual"),
  };
}
