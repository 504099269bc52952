// Any file as text, so that the clipboard can carry it from the pane to a browser that can save it.
import { sha256 } from "@noble/hashes/sha2.js";
import { base64, hex } from "@scure/base";
import { UnreadableFile } from "../values/unreadable";

export interface NamedFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

const HEADING = "Witness Books file";
/** The page saves only kinds of file that the pane makes, whatever someone is told to paste there. */
const OUR_KINDS = /\.(csv|iif|json|ledger|txt|xlsx|zip)$/;

export function fileAsText({ name, bytes }: NamedFile): string {
  return [HEADING, name.replace(/\s+/g, " "), hex.encode(sha256(bytes)), base64.encode(bytes)].join("\n");
}

function decoded(lines: readonly string[]): Uint8Array | undefined {
  try {
    return base64.decode(lines.join(""));
  } catch {
    return undefined;
  }
}

/** Throws `UnreadableFile` unless the text is a whole file. */
export function fileOfText(text: string): NamedFile {
  const [heading, name = "", hash, ...content] = text
    .trim()
    .split("\n")
    .map((line) => line.trim());
  if (heading !== HEADING || !OUR_KINDS.test(name)) {
    throw new UnreadableFile(
      "That isn't a file from Witness Books. In Excel, press “Copy the file”, then paste here.",
    );
  }
  const bytes = decoded(content);
  if (!bytes || hex.encode(sha256(bytes)) !== hash) {
    throw new UnreadableFile(
      "Only a part of the file arrived. In Excel, press “Copy the file” again, then paste here.",
    );
  }
  return { name, bytes };
}
