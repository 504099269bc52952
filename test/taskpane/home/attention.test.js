import { expect, test } from "vitest";
import { attentionItems } from "../../../taskpane/home/attention";
import { booksAfter, entry, journalAfter, STARTED } from "../../support/books";

const { books, checkpoint } = journalAfter([...STARTED, entry("2026-01-10", "6000", "1000", "5")]).tip;
const watching = (title, order, more) => ({
  order,
  item: () => ({ title, detail: "", screen: "budgets", ...more }),
});

test("a subject's items take their place among Home's own, with work that is due ahead of advice", () => {
  const homeItems = [
    watching("Unnumbered work"),
    watching("Early advice", 5, { isAdvice: true }),
    watching("Pressing work", 35),
  ];
  const items = attentionItems({
    books: { ...books, subjects: [...books.subjects, { homeItems }] },
    checkpoint,
    today: "2026-02-10",
    drafts: { ready: 1, refused: 0 },
    staleSheets: ["Balance sheet"],
  });
  expect(items.map(({ title }) => title)).toEqual([
    "1 draft waiting",
    "Pressing work",
    "1 statement is out of date",
    "Jan 2026 isn't locked",
    "Unnumbered work",
    "Early advice",
    "The accounts have no sections",
    "Add your name",
  ]);
});

test("a cancelled pair is neither an entry dated after today nor a month to lock", () => {
  const slip = [entry("2027-03-01", "6000", "1000", "5"), { do: "reverse", entry: 2, date: "2027-03-01" }];
  const titlesOn = (today, commands) =>
    attentionItems({
      books: booksAfter(commands, books),
      checkpoint,
      today,
      drafts: { ready: 0, refused: 0 },
      staleSheets: [],
    }).map(({ title }) => title);
  expect(titlesOn("2026-02-10", slip.slice(0, 1))).toContain("Some entries are dated after today");
  expect(titlesOn("2026-02-10", slip)).toEqual([
    "Jan 2026 isn't locked",
    "The accounts have no sections",
    "Add your name",
  ]);
  expect(titlesOn("2027-05-10", slip)).toEqual([
    "Jan 2026 isn't locked",
    "The accounts have no sections",
    "Add your name",
  ]);
});
