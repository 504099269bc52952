import { caution, type Caution } from "../../books/caution";
import { withoutBlanks } from "../../books/dimensions/field";
import { tagsKey } from "../../books/dimensions/shares";
import type { Entry } from "../../books/entries/model";
import { DRAFT_HEADERS, type DraftField } from "../../sheets/drafts-sheet";
import { maskTins } from "../../values/tin";
import type { DraftCommand } from "./command";
import type { Doubt, RowGroup } from "./group";
import { withoutPasteMark } from "./kind";
import { textOf, wordsOf, type DraftRows } from "./read";

type Read = Pick<DraftCommand, "command" | "kind" | "strays">;

const quoted = (field: DraftField, text: string): string => `${DRAFT_HEADERS[field]} “${maskTins(text)}”`;

function groupingCaution(doubt: Doubt): Caution {
  const parting = "If they are separate entries, put an empty row between them.";
  if (doubt === "amounts") {
    const message = `These rows have different memos, and are read as one entry because they balance only together. ${parting}`;
    return caution("rows-joined", message);
  }
  const message = `${DRAFT_HEADERS[doubt]} is on only some of these rows, but they are read as one entry, so it would go for all of them. ${parting} If they are one, put it on every row.`;
  return caution("some-rows-only", message, doubt);
}

function pastedOverCaution(entry: number): Caution {
  const message = `It was pasted over entry ${entry} in the Journal, which still stands. If it was meant to replace that entry, clear these rows and correct the entry instead.`;
  return caution("pasted-over", message, "kind");
}

function secondValues(rows: DraftRows): Caution[] {
  return (["ref", "kind"] as const).flatMap((field) => {
    const texts = rows.map(({ values }) => withoutPasteMark(textOf(values[field]))).filter(Boolean);
    const other = texts.find((text) => wordsOf(text) !== wordsOf(texts[0] ?? ""));
    if (!other) return [];
    const message = `${quoted(field, other)} won't be posted, since an entry has only one. Clear it, or put an empty row between the entries.`;
    return caution("not-posted", message, field);
  });
}

/** A reversal takes all but its date and memo from the entry that it undoes. */
function lostInReversal({ command }: Read, entry: Entry): Caution[] {
  const party = entry.party ?? entry.parties?.map((share) => share.party).join(" and ");
  type Texts = readonly (string | undefined)[];
  const compared: [field: DraftField, typed: Texts, posted: Texts][] = [
    ["ref", [command.ref], [entry.ref]],
    ["party", [command.party], [party]],
    ["method", [command.method], [entry.method]],
    ["lineMemo", command.lines.map(({ memo }) => memo), entry.lines.map(({ memo }) => memo)],
    ["project", command.lines.map(({ project }) => project), entry.lines.map(({ project }) => project)],
  ];
  const lost = compared.flatMap(([field, typed, posted]) => {
    const kept = new Set(["", ...posted.map((text = "") => wordsOf(text))]);
    const text = typed.find((each = "") => !kept.has(wordsOf(each)));
    return text ? [{ field, text }] : [];
  });
  if (lost.length === 0) return [];
  const cells = lost.map(({ field, text }) => quoted(field, text)).join(", ");
  const message = `A reversal takes its details from entry ${entry.reverses}, so this won't be posted: ${cells}. Put what matters in the Memo, or clear Kind to post an ordinary entry.`;
  return [caution("not-posted", message, lost[0]?.field)];
}

function tagsLostInReversal({ command }: Read, entry: Entry): Caution[] {
  const kept = new Set(entry.lines.map((line) => `${line.account}\t${tagsKey(line)}`));
  const index = command.lines.findIndex(
    ({ account, dimensions }) =>
      dimensions && !kept.has(`${account}\t${tagsKey({ dimensions: withoutBlanks(dimensions) })}`),
  );
  if (index < 0) return [];
  const message = `A reversal takes its tags from entry ${entry.reverses}, so those on this row won't be posted. Clear them, or clear Kind to post an ordinary entry.`;
  return [caution("not-posted", message, `lines.${index}.dimensions`)];
}

/** What is doubtful in how an entry stands on the sheet, which the books' own cautions can't see. */
export function sheetCautions({ rows, doubt }: RowGroup, read: Read, entry: Entry): Caution[] {
  const { pastedOver } = read.kind;
  return [
    ...(doubt ? [groupingCaution(doubt)] : []),
    ...(pastedOver ? [pastedOverCaution(pastedOver)] : []),
    ...secondValues(rows),
    ...read.strays,
    ...(entry.reverses === undefined
      ? []
      : [...lostInReversal(read, entry), ...tagsLostInReversal(read, entry)]),
  ];
}
