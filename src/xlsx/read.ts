import type { WorkbookCells } from "../values/cell";
import { isLowMemory, LOW_MEMORY } from "../values/memory";
import { UnreadableFile } from "../values/unreadable";
import { Archive, type NativeZip } from "./archive";
import { unescapeCodes } from "./escape";
import { SheetReader, StringsReader, type ReadingContext } from "./read-cells";
import { REFUSALS } from "./refusals";
import { nameOf, XmlScanner, type XmlHandler } from "./xml-scanner";

/** An element, as a way to look up its attributes. One that is absent is "". */
type Element = (attribute: string) => string;

interface Relationship {
  readonly id: string;
  /** The last word of its type, which the strict and the transitional formats share. */
  readonly kind: string;
  readonly path: string;
}

/** Far more than the parts that list a workbook's sheets and names ever hold. */
const MAX_LISTED_ELEMENTS = 1_000_000;

/** Every worksheet's cells, hidden sheets too. It throws only `UnreadableFile`. */
export function readWorkbook(file: Uint8Array, native?: NativeZip): WorkbookCells {
  try {
    return readArchive(new Archive(file, native));
  } catch (cause) {
    if (isLowMemory(cause)) throw new UnreadableFile(LOW_MEMORY, { cause });
    // The zip's directory, fflate, the text decoder and the scanner each have their own way to report damage.
    throw cause instanceof UnreadableFile ? cause : new UnreadableFile(REFUSALS.damaged, { cause });
  }
}

function readArchive(archive: Archive): WorkbookCells {
  const main = relationshipsOf(archive, "").find(({ kind }) => kind === "officeDocument");
  if (!main) throw new UnreadableFile(refusalOfZip(archive.paths()));
  if (main.path.endsWith(".bin")) throw new UnreadableFile(REFUSALS.binary);
  if (main.path.startsWith("word/")) throw new UnreadableFile(REFUSALS.document);
  const workbook = elementsOf(archive, main.path);
  if (workbook("workbook").length === 0) throw new UnreadableFile(REFUSALS.notWorkbook);
  const is1904 = workbook("workbookPr").some((settings) => ["1", "true"].includes(settings("date1904")));

  const parts = relationshipsOf(archive, main.path);
  const stringsPart = parts.find(({ kind }) => kind === "sharedStrings");
  const context: ReadingContext = {
    strings: stringsPart ? scan(archive, stringsPart.path, new StringsReader()).strings : [],
    dateSystem: is1904 ? 1904 : 1900,
    cellCount: 0,
    filledCount: 0,
  };
  const partsById = new Map(parts.map((part) => [part.id, part]));
  const sheets = workbook("sheet").flatMap((sheet) => {
    const part = partsById.get(sheet("id"));
    // A macro module is listed as a sheet with no part.
    if (!part && sheet("id") !== "") throw new SyntaxError(`Sheet ${sheet("name")} is not in the file`);
    if (part?.kind !== "worksheet") return [];
    const { rows } = scan(archive, part.path, new SheetReader(context));
    const isHidden = /hidden/i.test(sheet("state"));
    const name = unescapeCodes(sheet("name"));
    return [{ name, rows, ...(isHidden && { isHidden }) }];
  });
  const hasCalculationChain = parts.some(({ kind }) => kind === "calcChain");
  return { dateSystem: context.dateSystem, sheets, ...(hasCalculationChain && { hasCalculationChain }) };
}

/** The refusal of a zip file that is no Office document, by the parts that it holds. */
function refusalOfZip(paths: readonly string[]): string {
  const holds = (part: RegExp): boolean => paths.some((path) => part.test(path));
  if (holds(/^content\.xml$/)) return REFUSALS.openDocument;
  if (holds(/\.iwa$|(^|\/)index\.zip$/)) return REFUSALS.numbers;
  return holds(/\.xlsx$/) ? REFUSALS.zipped : REFUSALS.otherZip;
}

function scan<Handler extends XmlHandler>(archive: Archive, path: string, handler: Handler): Handler {
  const scanner = new XmlScanner(handler);
  archive.unpack(path, (chunk) => scanner.push(chunk));
  scanner.end();
  return handler;
}

/** A small part, as a way to list its elements of one name. */
function elementsOf(archive: Archive, path: string): (name: string) => Element[] {
  const elements: { name: number; attributes: Map<number, string> }[] = [];
  scan(archive, path, {
    open(name) {
      if (elements.push({ name, attributes: new Map() }) > MAX_LISTED_ELEMENTS) {
        throw new SyntaxError(`${path} has no end`);
      }
    },
    attribute: (_element, name, value) => elements.at(-1)?.attributes.set(name, value.text()),
    close() {},
  });
  return (name) => {
    const wanted = nameOf(name);
    const found = elements.filter((element) => element.name === wanted);
    return found.map((element) => (attribute) => element.attributes.get(nameOf(attribute)) ?? "");
  };
}

/** The parts that a part refers to. The path "" is the package itself. */
function relationshipsOf(archive: Archive, source: string): Relationship[] {
  const list = source.replace(/[^/]*$/, "_rels/$&.rels");
  if (!archive.has(list)) return [];
  const relationships = elementsOf(archive, list)("Relationship");
  return relationships
    .filter((relationship) => relationship("TargetMode") !== "External")
    .map((relationship) => {
      const path = new URL(relationship("Target"), `file:///${source}`).pathname.slice(1);
      return {
        id: relationship("Id"),
        kind: relationship("Type").split("/").at(-1) ?? "",
        path: archive.has(path) ? path : decodeURIComponent(path),
      };
    });
}
