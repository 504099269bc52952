import * as v from "valibot";
import { isFields } from "../values/json";
import type { Format } from "./formats";

/** What a field's type says of it beyond its shape, for code that serves every command. */
export interface Marks {
  /** It names an entry, by number or by key. */
  readonly namesEntry: true;
  /** It is text about a party or a payment method, where no nine-digit number belongs. */
  readonly describesParty: true;
  /** The first format that has the field. */
  readonly since: Format;
}

export type Path = readonly (string | number)[];

/** The parts of Valibot's schemas that hold other schemas. */
interface Schema extends v.GenericSchema {
  readonly entries?: Readonly<Record<string, Schema>>;
  readonly item?: Schema;
  readonly wrapped?: Schema;
  readonly options?: readonly unknown[];
}

export function marked<Input, Output>(
  schema: v.GenericSchema<Input, Output>,
  marks: Partial<Marks>,
): v.GenericSchema<Input, Output> {
  return v.pipe(schema, v.metadata({ ...marks }));
}

function marksOf(schema: Schema): Partial<Marks> {
  return v.getMetadata(schema);
}

function choicesOf({ type, options = [] }: Schema): readonly Schema[] {
  return type === "union" ? (options as readonly Schema[]) : [];
}

const marksWithin = new WeakMap<Schema, ReadonlySet<string>>();

function allMarksOf(schema: Schema): ReadonlySet<string> {
  const known = marksWithin.get(schema);
  if (known) return known;
  const parts = [...Object.values(schema.entries ?? {}), schema.item, schema.wrapped, ...choicesOf(schema)];
  const inParts = parts.flatMap((part) => (part ? [...allMarksOf(part)] : []));
  const marks = new Set([...Object.keys(marksOf(schema)), ...inParts]);
  marksWithin.set(schema, marks);
  return marks;
}

export type Change<Mark extends keyof Marks> = (value: unknown, path: Path, mark: Marks[Mark]) => unknown;

/** A value of the schema, with each part that has the mark changed. Parts that are left out or null stay so. */
export function changeMarked<Mark extends keyof Marks>(
  root: Schema,
  whole: unknown,
  mark: Mark,
  change: Change<Mark>,
): unknown {
  const visit = (schema: Schema | undefined, value: unknown, path: Path): unknown => {
    if (!schema || !allMarksOf(schema).has(mark) || value === undefined || value === null) return value;
    const own = marksOf(schema)[mark];
    if (own !== undefined) return change(value, path, own);
    const inner = schema.wrapped ?? choicesOf(schema).find((choice) => v.is(choice, value));
    if (inner) return visit(inner, value, path);
    if (Array.isArray(value)) return value.map((item, index) => visit(schema.item, item, [...path, index]));
    if (!isFields(value)) return value;
    return Object.fromEntries(
      Object.entries(value).map(([name, part]) => [
        name,
        visit(schema.entries?.[name], part, [...path, name]),
      ]),
    );
  };
  return visit(root, whole, []);
}

export interface MarkedValue<Mark extends keyof Marks> {
  readonly value: unknown;
  readonly path: Path;
  readonly mark: Marks[Mark];
}

export function findMarked<Mark extends keyof Marks>(
  schema: Schema,
  whole: unknown,
  mark: Mark,
): MarkedValue<Mark>[] {
  const found: MarkedValue<Mark>[] = [];
  changeMarked(schema, whole, mark, (value, path, own) => found.push({ value, path, mark: own }));
  return found;
}
