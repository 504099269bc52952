export const commands = {
  redact: [1, (books, dice) => ({ entry: dice.entry(books), reason: "Private" })],
  recordRepair: [
    0.4,
    (books, dice) => ({ restored: dice.below(5), lost: dice.below(2), was: dice.maybe(50, "WB-1") }),
  ],
  recordContinuation: [
    0.4,
    (books, dice) => ({ from: "WB-1", closeThrough: dice.day(books), reason: "Too early" }),
  ],
};
