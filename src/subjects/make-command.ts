import type { CommandsByName } from "./registry";

type NamesIn<Schema> = Schema extends object ? keyof Schema : never;
type FieldOf<Schema, Name> = Schema extends object ? Schema[Name & keyof Schema] : never;
type ItemOf<Schema> = Schema extends readonly (infer Item)[] ? Item : never;

/** The names of the given fields, at any depth, that the schema doesn't have. */
type UnknownFields<Schema, Given> = Given extends readonly (infer Item)[]
  ? UnknownFields<ItemOf<Schema>, Item>
  : Given extends object
    ? string extends keyof Given
      ? string extends NamesIn<Schema>
        ? never
        : string
      : {
          [Name in keyof Given]-?: Name extends NamesIn<Schema>
            ? UnknownFields<FieldOf<Schema, Name>, Given[Name]>
            : Name;
        }[keyof Given]
    : never;

/** Adds nothing to a sound command. A faulty one is asked for something that names its fault. */
type Checked<Schema, Given> = [Given] extends [Schema]
  ? [UnknownFields<Schema, Given>] extends [never]
    ? unknown
    : { readonly unknownField: UnknownFields<Schema, Given> }
  : Schema;

/**
 * Every command in code is written inside this call, so that a misspelt or renamed field fails to compile.
 * An annotation isn't enough: TypeScript lets an unknown field through in a spread, a variable or a callback.
 */
export function makeCommand<const Given extends { readonly do: string }>(
  command: Given & NoInfer<Checked<CommandsByName[Given["do"] & keyof CommandsByName], Given>>,
): NoInfer<Given> {
  return command;
}
