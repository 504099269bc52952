import type { Day } from "./day";

/** What holds from a period until the next version, so that a change leaves earlier periods as they were. */
export type Versions<Value> = readonly { readonly from: Day; readonly value: Value }[];

export function versionOn<Value>(versions: Versions<Value> | undefined, through: Day): Value | undefined {
  return versions?.findLast(({ from }) => from <= through)?.value;
}

export function withVersion<Value>(versions: Versions<Value>, from: Day, value: Value): Versions<Value> {
  return [...versions.filter((version) => version.from < from), { from, value }];
}
