import type { FormerName, Renaming, Step } from "./model";

const NAMES = new Intl.Collator("en", { sensitivity: "base", ignorePunctuation: true });

/** The name that the command took from an account, if it renamed one. */
export function formerNameIn({ before, after }: Step): FormerName | undefined {
  if (after.chart === before.chart) return undefined;
  const was = before.chart.find(({ code, name }) => after.chart.get(code)?.name !== name);
  return was && { code: was.code, name: was.name, events: before.periods.history.size };
}

export function renamingOf({ before, after }: Step, former: FormerName): Renaming {
  const { code, events } = former;
  const { formerNames } = before.trail;
  const name = after.chart.get(code)?.name ?? "";
  // A swap goes by way of a spare name, which no reader ever saw.
  const known = formerNames.find((each) => each.code === code && each.events === events) ?? former;
  const readsTheSame = (other: { readonly name: string }): boolean => NAMES.compare(other.name, name) === 0;
  const others = [...before.chart.values(), ...formerNames].filter((each) => each.code !== code);
  return {
    code,
    knownAs: known.name,
    namesake: readsTheSame(former) ? undefined : others.find(readsTheSame)?.code,
  };
}
