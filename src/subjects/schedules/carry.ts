import type { Books } from "../../books/books";
import type { Day } from "../../values/day";
import { BY_ENTRY, latestOfEach, whole, type Carry, type Item } from "../carry";
import { balanceOn, paidOn, releasesOf } from "./balances";
import { readScheduleOrigin } from "./rules/model";

const itemOf = (id: unknown): Item => `schedule:${String(id)}`;

const WITH_ITS_SCHEDULE = whole(({ schedule }) => [itemOf(schedule)]);

/** The latest in each account goes too, so that the account is still tied to its schedules. */
function inPlay(books: Books, through: Day): Item[] {
  const all = [...books.schedules.values()];
  const running = all.filter(
    (each) =>
      balanceOn(books, each, through) !== 0n ||
      [paidOn(books, each), ...releasesOf(each).map(({ date }) => date)].some((day) => day > through),
  );
  const begun = all.filter((each) => paidOn(books, each) <= through);
  return [...running, ...latestOfEach(begun, (each) => each.balanceAccount)].map(({ id }) => itemOf(id));
}

export const carry: Carry = {
  commands: {
    addSchedule: whole(({ id }) => [itemOf(id)]),
    cancelSchedule: WITH_ITS_SCHEDULE,
    resumeSchedule: WITH_ITS_SCHEDULE,
    setScheduleDimensions: WITH_ITS_SCHEDULE,
    runSchedules: BY_ENTRY,
  },
  inPlay,
  tiesOf(_books, { origin }) {
    const made = readScheduleOrigin(origin);
    return made ? [itemOf(made.id)] : [];
  },
  figuresOn: (books, day) =>
    [...books.schedules.values()].map((each) => [`The schedule ${each.id}`, balanceOn(books, each, day)]),
};
