import { expect, test } from "vitest";
import { attentionItems } from "../../../taskpane/home/attention";
import { entry, journalAfter, STARTED } from "../../support/books";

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
    "Add your name",
  ]);
});
