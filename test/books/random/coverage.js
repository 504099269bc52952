import * as v from "valibot";
import { findMarked } from "../../../src/books/field-marks";

/** The path of every field that the schema has, as in "lines.foreign.rate", with the field's own schema. */
export function fieldsOf(schema, path = []) {
  if (schema.wrapped) return fieldsOf(schema.wrapped, path);
  if (v.getMetadata(schema).namesEntry) return [];
  if (schema.item) return [[path.join("."), schema.item], ...fieldsOf(schema.item, path)];
  if (schema.type === "union")
    return schema.options.flatMap((each) => [[path.join("."), each], ...fieldsOf(each, path)]);
  return Object.entries(schema.entries ?? {}).flatMap(([name, part]) => [
    [[...path, name].join("."), part.wrapped ?? part],
    ...fieldsOf(part, [...path, name]),
  ]);
}

/** Every way to use the command: with a key and without, each field, and each way to name an entry. */
export function usesOf({ name, schema }) {
  const fields = fieldsOf(schema).flatMap(([path, own]) => {
    if (!v.getMetadata(own).namesEntry) return [path];
    return [path, `${path} by number`, ...(v.is(own, "a key") ? [`${path} by key`] : [])];
  });
  return [...new Set(["with a key", "without a key", ...fields])].map((use) => `${name} ${use}`);
}

function pathsIn(value, path = []) {
  if (Array.isArray(value)) return value.flatMap((item) => pathsIn(item, path));
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value)
    .filter(([, part]) => part !== false && part !== "")
    .flatMap(([name, part]) => [[...path, name].join("."), ...pathsIn(part, [...path, name])]);
}

/** Those that one command shows. */
export function usesIn({ rulebook }, { do: name, key, ...fields }) {
  const references = findMarked(rulebook.rules.get(name).schema, fields, "namesEntry").map(
    ({ path, value }) =>
      `${path.filter((part) => typeof part === "string").join(".")} by ${typeof value === "number" ? "number" : "key"}`,
  );
  return [key ? "with a key" : "without a key", ...pathsIn(fields), ...references].map(
    (use) => `${name} ${use}`,
  );
}
