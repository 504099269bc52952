import { cutTo } from "../../../books/spelling";
import { wording } from "../../../books/wording";
import type { Day } from "../../../values/day";
import type { Covenant, Part, PartAnswer, SavedPack } from "./model";

const LONGEST_LIST = 200;

export const packSaved = wording(
  ({ name, reports }: SavedPack, spell) =>
    `Saved the pack ${name}, of ${spell.count(reports.length, "report")}`,
);

export const packRemoved = wording(({ name }: SavedPack) => `Removed the pack ${name}`);

export const covenantSet = wording(({ name, bound, threshold, from, until }: Covenant, spell) => {
  const days = `from ${spell.day(from)}${until ? ` through ${spell.day(until)}` : ""}`;
  return `Set the covenant ${name}: ${bound === "atLeast" ? "at least" : "at most"} ${threshold}, ${days}`;
});

export const covenantRemoved = wording(({ name }: Covenant) => `Removed the covenant ${name}`);

export const partSet = wording(
  ({ part, accounts }: { part: Part } & Pick<PartAnswer, "accounts">) =>
    `The ratios count as ${part}: ${cutTo(LONGEST_LIST, accounts.join(", ")) || "no account"}`,
);

export const commentaryWritten = wording(
  ({ day, paragraphs }: { day: Day; paragraphs: number }, spell) =>
    `Wrote the commentary on ${spell.shortMonth(day)}, in ${spell.count(paragraphs, "paragraph")}`,
);

export const commentaryRemoved = wording(
  (day: Day, spell) => `Removed the commentary on ${spell.shortMonth(day)}`,
);
