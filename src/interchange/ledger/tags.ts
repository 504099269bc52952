import type { SourceTag } from "../source";
import { dimensionNamed } from "../tracking";

const TAG = /^([^\s:]+):(?!:)(.*)$/s;

function tagIn(text: string, dimensions?: readonly string[]): SourceTag | undefined {
  const [, written = "", value = ""] = TAG.exec(text.trim()) ?? [];
  const name = dimensionNamed(written, dimensions);
  return name === undefined || value.trim() === "" ? undefined : { name, value: value.trim() };
}

/** Tells the tags that are dimensions from the rest of some comments. hledger parts tags with commas. */
export function readNotes(
  notes: readonly string[],
  dimensions?: readonly string[],
): { tags: SourceTag[]; remarks: string[] } {
  const tags: SourceTag[] = [];
  const remarks = notes.map((note) => {
    const parts = note.split(/,(?=\s*[^\s:,]+:)/).map((text) => ({ text, tag: tagIn(text, dimensions) }));
    tags.push(...parts.flatMap(({ tag }) => tag ?? []));
    return parts
      .flatMap(({ text, tag }) => (tag ? [] : text))
      .join(",")
      .trim();
  });
  return { tags, remarks };
}
