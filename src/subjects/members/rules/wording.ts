import { wording } from "../../../books/wording";
import type { Agreement, Holder } from "./model";

export const sharesSet = wording(({ from, members }: Agreement, spell) => {
  const shares = members.map(({ name, share }) => `${name} ${share}`).join(", ");
  return `Set the members' shares${from ? ` from ${spell.day(from)}` : ""}: ${shares}`;
});

export const removed = wording(() => "Removed the members");

export const yearToDateSet = wording(
  ({ name }: Holder) => `Recorded ${name}'s amounts for the year before these books began`,
);

export const distributionsMemo = wording(() => "Distributions");
