import { Parser } from "saxen";
import { UnreadableFile } from "../../../values/unreadable";
import { oneLine } from "../fields";

export interface XmlElement {
  /** Without its namespace's prefix. */
  readonly name: string;
  /** From 0. */
  readonly row: number;
  readonly attributes: Readonly<Record<string, string>>;
  readonly children: XmlElement[];
  text: string;
}

/** Gives the row of each tag in turn. The parser's own way counts from the start of the file every time. */
function rowFinder(xml: string): (tag: string) => number {
  let [at, row] = [0, 0];
  return (tag) => {
    for (const end = xml.indexOf(`<${tag}`, at); at <= end; at++) if (xml[at] === "\n") row++;
    return row;
  };
}

/** An element that holds the document's own. Entities that the document defines are never expanded. */
export function parseXml(name: string, xml: string): XmlElement {
  const root: XmlElement = { name: "", row: 0, attributes: {}, children: [], text: "" };
  const open: XmlElement[] = [];
  const current = (): XmlElement => open.at(-1) ?? root;
  const rowOf = rowFinder(xml);
  const damaged = (row: number): UnreadableFile =>
    new UnreadableFile(
      `${name}, row ${row + 1}: the XML is damaged or cut short. Download it from the bank again.`,
    );
  new Parser()
    .on("openTag", (tag, attributes) => {
      const element = {
        name: tag.replace(/^.*:/, ""),
        row: rowOf(tag),
        attributes: attributes(),
        children: [],
        text: "",
      };
      current().children.push(element);
      open.push(element);
    })
    .on("closeTag", () => open.pop())
    .on("text", (text, decode) => (current().text += decode(text)))
    .on("cdata", (text) => (current().text += text))
    .on("error", (_, context) => {
      throw damaged(context().line);
    })
    .parse(xml);
  if (open.length > 0) throw damaged(current().row);
  return root;
}

/** The elements at the end of a path such as "NtryDtls/TxDtls", in which "*" is any name. */
export function elementsAt(element: XmlElement | undefined, path: string): XmlElement[] {
  return path
    .split("/")
    .reduce(
      (found, step) =>
        found.flatMap(({ children }) => children.filter(({ name }) => step === "*" || name === step)),
      element ? [element] : [],
    );
}

/** The text at the first of the paths that has any. */
export function textAt(element: XmlElement | undefined, ...paths: string[]): string {
  const texts = paths.map((path) =>
    oneLine(
      elementsAt(element, path)
        .map(({ text }) => text)
        .join(" "),
    ),
  );
  return texts.find(Boolean) ?? "";
}
