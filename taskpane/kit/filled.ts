type Filled<Values> = { [Name in keyof Values]: Exclude<Values[Name], ""> };

/**
 * A form's values as a command takes them: a field that was left empty is left out. A required one keeps its
 * type all the same, so that a half-filled form can be previewed and the rules can say what is missing.
 */
export function filled<Values extends object>(values: Values): Filled<Values> {
  return Object.fromEntries(Object.entries(values).filter(([, value]) => value !== "")) as Filled<Values>;
}
