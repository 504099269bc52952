import type { Dimensions } from "../../books/dimensions/model";
import type { WholeRow } from "../../journal/decode";
import type { NewDraftRow } from "../../sheets/drafts-sheet";
import { isFields, type Fields } from "../../values/json";
import { sameIgnoringCase } from "../../values/text";

/** The tags of a line, of a part of one or of a retag, from a row's Data. One that a retag clears is "". */
function tagsOf(tagged: unknown): [name: string, value: string][] {
  if (!isFields(tagged) || !isFields(tagged.dimensions)) return [];
  return Object.entries(tagged.dimensions).map(([name, value]) => [name, String(value ?? "")]);
}

/** The tags that a row's Data gives its line, after the retags of it that were found too. */
export function tagsInData({ line }: Fields, retags: readonly Fields[] = []): Dimensions | undefined {
  const tags = retags.map(tagsOf).reduce((before, given) => {
    const kept = before.filter(([name]) => !given.some(([other]) => sameIgnoringCase(name, other)));
    return given.length === 0 ? [] : [...kept, ...given.filter(([, value]) => value !== "")];
  }, tagsOf(line));
  return tags.length > 0 ? Object.fromEntries(tags) : undefined;
}

/** A row of Drafts has one set of tags, so a line that was split says so in its note. */
function splitNote(parts: unknown): NewDraftRow {
  if (!Array.isArray(parts)) return {};
  const inWords = parts.filter(isFields).map((part) => {
    const values = tagsOf(part).map(([, value]) => value);
    return `${String(part.weight)} to ${values.join(" and ") || "untagged"}`;
  });
  return { note: `It was split ${inWords.join(", ")}. Once it is posted, split it again under Dimensions.` };
}

/** For Drafts, from a line's row and the records that later changed its tags. */
export function foundTags({ data }: WholeRow, changes: readonly WholeRow[]): NewDraftRow {
  const dataOf = (kind: string): Fields[] =>
    changes.filter(({ row }) => row.kind === kind).map((each) => each.data);
  const split = dataOf("splitLine").at(-1)?.parts ?? (isFields(data.line) ? data.line.split : undefined);
  return { dimensions: tagsInData(data, dataOf("retag")), ...splitNote(split) };
}
