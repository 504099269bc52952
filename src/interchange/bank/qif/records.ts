import { UnreadableFile } from "../../../values/unreadable";
import { oneLine } from "../fields";

/** The lines up to a "^", each a one-letter code and its value. */
export interface QifRecord {
  /** From 0. */
  readonly row: number;
  readonly fields: readonly (readonly [code: string, value: string])[];
  /** Only the file's last may lack its "^". */
  readonly isClosed: boolean;
}

/** The records under a header such as "!Type:Bank" or "!Account". */
export interface QifSection {
  /** In lower case, without "!" and "Type:". */
  readonly kind: string;
  readonly records: QifRecord[];
}

export function fieldIn({ fields }: QifRecord, code: string): string {
  return fields.find(([each]) => each === code)?.[1] ?? "";
}

export function sectionsOfQif(name: string, text: string): QifSection[] {
  const sections: QifSection[] = [];
  let open: { row: number; fields: [string, string][] } | undefined;
  function close(isClosed: boolean): void {
    const section = sections.at(-1);
    if (open && !section) {
      throw new UnreadableFile(
        `${name}, row ${open.row + 1}: no line such as !Type:Bank says what this is. Export the file again.`,
      );
    }
    if (open) section?.records.push({ ...open, isClosed });
    open = undefined;
  }
  text.split(/\r\n?|\n/).forEach((written, row) => {
    const line = oneLine(written);
    if (line === "" || line.startsWith("#") || /^!(Option|Clear):/i.test(line)) return;
    if (line.startsWith("^") || line.startsWith("!")) close(true);
    else (open ??= { row, fields: [] }).fields.push([line.charAt(0), line.slice(1).trim()]);
    if (line.startsWith("!"))
      sections.push({ kind: line.replace(/^!(Type: ?)?/i, "").toLowerCase(), records: [] });
  });
  close(false);
  return sections;
}
