export const commands = {
  recordImport: [
    2,
    (books, dice) => {
      const entries = dice.between(0, 3);
      const earlier = books.imports.findLast(({ first, last }) => first <= last);
      const reversed = books.reversals.keySeq().sort().take(1).toArray();
      return {
        name: dice.pick(["journal.csv", dice.text()]),
        entries,
        matches: dice.maybe(30, [{ source: dice.text(), account: dice.account(books) }]),
        sources: dice.maybe(
          50,
          Array.from({ length: entries }, (_, at) => [String(at + 1), "Bill", ""]),
        ),
        repeats: dice.maybe(50, earlier ? [[earlier.first, earlier.last]] : []),
        reversed: dice.maybe(30, reversed),
        declined: dice.maybe(30, ["0123456789abcdef"]),
      };
    },
  ],
  undoImport: [
    1,
    (books, dice) => ({
      import: dice.between(1, books.imports.size + 1),
      date: dice.maybe(50, dice.day(books)),
      evenIfShared: dice.maybe(50, true),
    }),
  ],
};
