import type { Archive } from "./archive";
import { TreeBuilder, type XmlElement } from "./tree";
import { XmlScanner, type XmlHandler } from "./xml-scanner";

export interface Relationship {
  readonly id: string;
  /** The last word of its type, which the strict and the transitional formats share. */
  readonly kind: string;
  readonly path: string;
}

export function scan<Handler extends XmlHandler>(archive: Archive, path: string, handler: Handler): Handler {
  const scanner = new XmlScanner(handler);
  archive.unpack(path, (chunk) => scanner.push(chunk));
  scanner.end();
  return handler;
}

export function treeOf(archive: Archive, path: string): XmlElement {
  return scan(archive, path, new TreeBuilder()).root;
}

/** The parts that a part refers to. The path "" is the package itself. */
export function relationshipsOf(archive: Archive, source: string): Relationship[] {
  const list = source.replace(/[^/]*$/, "_rels/$&.rels");
  if (!archive.has(list)) return [];
  return treeOf(archive, list)
    .all("Relationship")
    .filter((relationship) => relationship.get("TargetMode") !== "External")
    .map((relationship) => {
      const path = new URL(relationship.get("Target"), `file:///${source}`).pathname.slice(1);
      return {
        id: relationship.get("Id"),
        kind: relationship.get("Type").split("/").at(-1) ?? "",
        path: archive.has(path) ? path : decodeURIComponent(path),
      };
    });
}

/** With two such parts, Excel might show the one that was not read. */
export function onlyPart(
  parts: readonly Relationship[],
  isWanted: (part: Relationship) => boolean,
): Relationship | undefined {
  const [first, ...others] = parts.filter(isWanted);
  if (others.some(({ path }) => path !== first?.path)) throw new SyntaxError("Two parts have one role");
  return first;
}
