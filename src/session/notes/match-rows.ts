import type { Chart } from "../../books/chart/model";
import type { Value } from "../../values/cell";
import { groupsByKey } from "../../values/lists";

/** A row of a report, as its cells show it. */
export interface ShownRow {
  /** Its texts, dates and counts, with "" for each amount. */
  readonly words: readonly Value[];
  readonly amounts: readonly Value[];
}

/** What a row is known by, from the most telling to the least. */
const CLUES = ["everything", "wordsInPlace", "uniqueWords", "textsInPlace", "account"] as const;

/** A clue that is missing or "" says nothing. */
type Keys = Partial<Record<(typeof CLUES)[number], string>>;

const isEmpty = (cells: readonly Value[]): boolean => cells.every((cell) => cell === "");

/** A label without the name of the account that it begins with, since an account may be renamed. */
function byCode(chart: Chart, label: Value | undefined): string | undefined {
  const [, total = "", rest = ""] = /^(Total )?(.*)$/s.exec(String(label ?? "")) ?? [];
  const words = rest.split(" ");
  const code = words
    .map((_, index) => words.slice(0, index + 1).join(" "))
    .findLast((start) => chart.has(start));
  return code && `${total}${code}${rest.endsWith(" – other") ? " – other" : ""}`;
}

const isGap = (row: ShownRow | undefined): boolean =>
  row !== undefined && isEmpty(row.words) && isEmpty(row.amounts);

function keysOf(chart: Chart, rows: readonly ShownRow[]): Keys[] {
  const known = rows.map(({ words: [label = "", ...others], amounts }) => {
    const account = byCode(chart, label);
    return { label, others, amounts, account, own: JSON.stringify([account ?? label, others]) };
  });
  const alike = groupsByKey(known, ({ own }) => own);
  let heading = "";
  let lead = "";
  return known.map(({ label, others, amounts, account = "", own }) => {
    if (isEmpty(others) && isEmpty(amounts)) {
      heading = label === "" ? heading : own;
      return label === "" ? {} : { everything: own, wordsInPlace: own, account };
    }
    // An entry's later lines leave its date and number to the first.
    if (label !== "") lead = own;
    const context = heading + (label === "" ? lead : "");
    const texts = [label, ...others].filter((word) => typeof word === "string");
    return {
      everything: context + own + JSON.stringify(amounts),
      wordsInPlace: context + own,
      uniqueWords: label !== "" && alike.get(own)?.length === 1 ? own : "",
      textsInPlace: typeof label === "string" ? context + JSON.stringify(texts) : "",
      account,
    };
  });
}

/** An empty row stays under the row that it was under, or else above the one that it was above. */
function matchGaps(
  before: readonly ShownRow[],
  now: readonly ShownRow[],
  matches: Map<number, number>,
): void {
  const taken = new Set<number>();
  for (const row of [...before.keys()].filter((index) => isGap(before[index]))) {
    const [above = NaN, below = NaN] = [matches.get(row - 1), matches.get(row + 1)];
    const match = [above + 1, below - 1].find((index) => isGap(now[index]) && !taken.has(index));
    if (match === undefined) continue;
    matches.set(row, match);
    taken.add(match);
  }
}

/**
 * For each row of a report as it was, the row of the same account or line in the report as it is. Rows that are
 * alike are paired in order, and only when that can't take one for another.
 */
export function matchRows(
  chart: Chart,
  before: readonly ShownRow[],
  now: readonly ShownRow[],
): Map<number, number> {
  const [oldKeys, newKeys] = [keysOf(chart, before), keysOf(chart, now)];
  const matches = new Map<number, number>();
  for (const clue of CLUES) {
    const taken = new Set(matches.values());
    const oldGroups = groupsByKey(
      [...before.keys()].filter((row) => !matches.has(row)),
      (row) => oldKeys[row]?.[clue] ?? "",
    );
    const newGroups = groupsByKey(
      [...now.keys()].filter((row) => !taken.has(row)),
      (row) => newKeys[row]?.[clue] ?? "",
    );
    for (const [key, oldRows] of oldGroups) {
      const newRows = newGroups.get(key) ?? [];
      if (key === "" || (clue !== "everything" && newRows.length !== oldRows.length)) continue;
      oldRows.forEach((row, index) => {
        const match = newRows[index];
        if (match !== undefined) matches.set(row, match);
      });
    }
  }
  matchGaps(before, now, matches);
  return matches;
}
