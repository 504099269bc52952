import { ENTRY_KINDS } from "../books/entries/model";
import { LATEST_FORMAT } from "../books/formats";
import { NO_BOOKS } from "../subjects/registry";
import { isFields, parseJson } from "../values/json";
import { CONTINUED, type Row } from "./row";

const KNOWN_KINDS = new Set<string>([...NO_BOOKS.rulebook.rules.keys(), ...ENTRY_KINDS, CONTINUED]);

/** What a `create` or an `upgrade` row gives as the format of the records from there on. Nothing vouches for it. */
export function formatNamedBy({ kind, data }: Row): unknown {
  const fields = kind === "create" || kind === "upgrade" ? parseJson(data) : undefined;
  if (!isFields(fields)) return undefined;
  if (kind === "upgrade") return fields.to;
  return isFields(fields.result) ? fields.result.format : undefined;
}

/** Whether a row, whose hash holds, needs a later version to be understood. */
export function isFromNewerFormat(row: Row): boolean {
  const format = formatNamedBy(row);
  return !KNOWN_KINDS.has(row.kind) || (typeof format === "number" && format > LATEST_FORMAT);
}
