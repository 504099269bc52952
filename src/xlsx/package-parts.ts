// The Open Packaging Conventions (ECMA-376 part 2): each part has a content type, and lists the parts that it refers to.
import { escapeText, RELATIONSHIPS_NAMESPACE, XML_DECLARATION } from "./escape";

const PACKAGE = "http://schemas.openxmlformats.org/package/2006";
const ADD_IN_RELATIONSHIPS = "http://schemas.microsoft.com/office/2011/relationships";
const OFFICE = "application/vnd.openxmlformats-officedocument";

export interface Part {
  /** From the root of the package. */
  readonly path: string;
  /** The last word of the type of the relationship that leads to it. */
  readonly kind: string;
  readonly xml: Iterable<string>;
  /** The id that its source already knows it by. */
  readonly id?: string;
  /** Those that it refers to. */
  readonly parts?: readonly Part[];
}

export type PackagedFile = readonly [path: string, xml: Iterable<string>];

const UNUSUAL_TYPES: Readonly<Record<string, string>> = {
  officeDocument: `${OFFICE}.spreadsheetml.sheet.main+xml`,
  drawing: `${OFFICE}.drawing+xml`,
  chart: `${OFFICE}.drawingml.chart+xml`,
};

const isOfAddIn = (kind: string): boolean => kind.startsWith("webextension");

function contentTypeOf(kind: string): string {
  const family = isOfAddIn(kind) ? "application/vnd.ms-office" : `${OFFICE}.spreadsheetml`;
  return UNUSUAL_TYPES[kind] ?? `${family}.${kind}+xml`;
}

function withThoseBelow(parts: readonly Part[]): Part[] {
  return parts.flatMap((part) => [part, ...withThoseBelow(part.parts ?? [])]);
}

function contentTypesXml(parts: readonly Part[]): string {
  return [
    `${XML_DECLARATION}<Types xmlns="${PACKAGE}/content-types">`,
    '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>',
    '<Default Extension="xml" ContentType="application/xml"/>',
    ...parts.map(({ path, kind }) => `<Override PartName="/${path}" ContentType="${contentTypeOf(kind)}"/>`),
    "</Types>",
  ].join("");
}

/** Relative, as Excel writes it, since some programs read no other. */
function wayFrom(folder: string, path: string): string {
  if (path.startsWith(folder)) return path.slice(folder.length);
  return `../${wayFrom(folder.replace(/[^/]+\/$/, ""), path)}`;
}

/** The path "" is the package itself. */
function relationshipsFile(source: string, parts: readonly Part[]): PackagedFile {
  const folder = source.replace(/[^/]*$/, "");
  const items = parts.map(({ id, path, kind }, index) => {
    const type = `${isOfAddIn(kind) ? ADD_IN_RELATIONSHIPS : RELATIONSHIPS_NAMESPACE}/${kind}`;
    return `<Relationship Id="${escapeText(id ?? `rId${index + 1}`)}" Type="${type}" Target="${wayFrom(folder, path)}"/>`;
  });
  const xml = `${XML_DECLARATION}<Relationships xmlns="${PACKAGE}/relationships">${items.join("")}</Relationships>`;
  return [`${folder}_rels/${source.slice(folder.length)}.rels`, [xml]];
}

/** Every file of a package with these top parts. A part comes before those that it refers to, and those in order. */
export function filesOf(top: readonly Part[]): PackagedFile[] {
  const all = withThoseBelow(top);
  return [
    ["[Content_Types].xml", [contentTypesXml(all)]],
    relationshipsFile("", top),
    ...all.flatMap(({ path, xml, parts = [] }): PackagedFile[] =>
      parts.length > 0 ? [[path, xml], relationshipsFile(path, parts)] : [[path, xml]],
    ),
  ];
}
