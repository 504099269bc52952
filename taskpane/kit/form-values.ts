import { useMemo, useState } from "react";
import { isSameData, Store } from "../../src/api";
import { useStore } from "./session";

export interface Binding<Value> {
  /** The command's field, as a refusal names it: "date", or "lines.1.account". */
  readonly name?: string;
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

export interface Fields<Values> {
  readonly values: Values;
  readonly set: (changes: Partial<Values>) => void;
  /** Spread it on a field: `<TextField label="Name" {...bind("name")} />`. */
  readonly bind: <Name extends keyof Values & string>(name: Name) => Binding<Values[Name]>;
}

export function fieldsOf<Values>(values: Values, set: Fields<Values>["set"], prefix = ""): Fields<Values> {
  return {
    values,
    set,
    bind: (name) => ({
      name: prefix + name,
      value: values[name],
      onChange(value) {
        const changes: Partial<Values> = {};
        changes[name] = value;
        set(changes);
      },
    }),
  };
}

/** A form that is opened again shares its store with the one that was left, which may still be posting. */
const keptChanges = new Map<string, Store<object>>();

function changesKeptAs(name: string): Store<object> {
  const store = keptChanges.get(name) ?? new Store<object>({});
  keptChanges.set(name, store);
  return store;
}

/** The same object for as long as it holds the same data, so that work which depends on it isn't repeated. */
function useSteady<Data>(data: Data): Data {
  const [steady, setSteady] = useState(data);
  if (isSameData(steady, data)) return steady;
  setSteady(data);
  return data;
}

export interface FormValues<Values> extends Fields<Values> {
  /** Whether the user has changed anything. */
  readonly isChanged: boolean;
  /** Goes back to the defaults. */
  readonly forget: () => void;
}

/**
 * A form's values. Name them as the command does, and its refusals find their fields. Only what the user
 * changes is held, so the rest follow `defaults` as the books change, or as those changes do. With `keepAs`, a name of your own,
 * the changes outlast a visit to another screen until `forget` is called.
 */
export function useFields<Values extends object>(
  defaults: Values | ((changes: Partial<Values>) => Values),
  keepAs?: string,
): FormValues<Values> {
  const [ownStore] = useState(() => new Store<object>({}));
  const store = keepAs === undefined ? ownStore : changesKeptAs(keepAs);
  const changes = useStore(store);
  const steadyDefaults = useSteady(typeof defaults === "function" ? defaults(changes) : defaults);
  const values = useMemo(() => ({ ...steadyDefaults, ...changes }), [steadyDefaults, changes]);
  const set = (more: Partial<Values>): void => store.set({ ...store.get(), ...more });
  return {
    ...fieldsOf(values, set),
    isChanged: Object.keys(changes).length > 0,
    forget: () => store.set({}),
  };
}
