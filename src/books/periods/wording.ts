import type { Day } from "../../values/day";
import { wording } from "../wording";

interface Event {
  readonly through: Day;
  readonly reason?: string;
}

export const locked = wording(
  ({ through, reason }: Event, spell) =>
    `Locked the books through ${spell.day(through)}${spell.remark(reason)}`,
);

export const unlocked = wording(
  ({ through, reason }: Partial<Event>, spell) =>
    `Unlocked the books${through ? ` after ${spell.day(through)}` : ""}${spell.remark(reason)}`,
);

export const closed = wording(
  ({ through, reason, isIntoMembers }: Event & { isIntoMembers: boolean }, spell) =>
    `Closed the books through ${spell.day(through)}${isIntoMembers ? " into the members' capital" : ""}${spell.remark(reason)}`,
);

export const closingMemo = wording((through: Day, spell) => `Closing entry through ${spell.day(through)}`);

export const distributionsMemo = wording(() => "Distributions");
