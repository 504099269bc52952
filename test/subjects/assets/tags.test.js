import { expect, test } from "vitest";
import { nextTag } from "../../../src/subjects/assets/rules/tags";
import { booksAfter, faultsOf, messageOf, sentenceOf } from "../../support/books";
import { ADDED, CHART, PRESS, remove, VAN } from "./example";

const retag = (changes) => ({ do: "retagAsset", asset: "press", ...changes });
const TAGGED = booksAfter([{ ...PRESS, tag: "FA-0001", serial: "S1" }], CHART);

test.each([
  [{ tag: "FA-0002" }, "Labeled Press (tag: FA-0002; serial number: S1)"],
  [{ serial: "S2" }, "Labeled Press (tag: FA-0001; serial number: S2)"],
  [{ tag: null }, "Labeled Press (tag: none; serial number: S1)"],
  [{ serial: null }, "Labeled Press (tag: FA-0001; serial number: none)"],
])("relabeling with %j keeps what is left out", (changes, sentence) => {
  expect(sentenceOf(TAGGED, retag(changes))).toBe(sentence);
});

test("the same label again records nothing", () => {
  expect(sentenceOf(TAGGED, retag({ tag: "FA-0001", serial: "S1" }))).toBeUndefined();
  expect(sentenceOf(ADDED, retag({ tag: null, serial: null }))).toBeUndefined();
});

test.each(["7", "shop_2/bay.4-A", "x".repeat(32)])("%s is a tag", (tag) => {
  expect(faultsOf(ADDED, retag({ tag }))).toEqual([]);
});

test.each(["FA 1", "#1", "1#", "x".repeat(33)])("%s isn't a tag", (tag) => {
  expect(faultsOf(ADDED, retag({ tag }))).toEqual(["bad-field at tag"]);
  expect(messageOf(ADDED, retag({ tag }))).toMatch(/up to 32.*like FA-0001/);
});

test("a removed asset keeps its tag, and the refusal offers a free one", () => {
  const books = booksAfter([remove()], TAGGED);
  expect(faultsOf(books, { ...VAN, tag: "fa-0001" })).toEqual(["duplicate at tag"]);
  expect(messageOf(books, { ...VAN, tag: "fa-0001" })).toMatch(/fa-0001 was given to Press.*such as FA-0002/);
});

test("the next tag is the first that was never given", () => {
  expect(nextTag(ADDED)).toBe("FA-0001");
  expect(nextTag(booksAfter([retag({ tag: "fa-0002" }), retag({ tag: "FA-0004" })], TAGGED))).toBe("FA-0003");
});
