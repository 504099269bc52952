import { expect, test } from "vitest";
import { announce, message } from "../../../taskpane/kit/messages";
import { go, startAt } from "../../../taskpane/kit/navigation";

test("a success is still shown on the screen that its form leads to, and not on the one after", () => {
  announce("Posted entry 21.");
  go("journal");
  expect(message.get().text).toBe("Posted entry 21.");
  announce("Posted entry 22.");
  go("reports");
  expect(message.get().text).toBe("Posted entry 22.");
  startAt("home");
  expect(message.get()).toBeUndefined();
});

test.each([
  ["Added Acme Corp..", "Added Acme Corp."],
  ["Added Acme Corp.. It is a customer.", "Added Acme Corp. It is a customer."],
  ["Added Wait for it....", "Added Wait for it...."],
])("a name's own full stop ends the sentence: %s", (text, shown) => {
  announce(text);
  expect(message.get().text).toBe(shown);
});
