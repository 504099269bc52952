import { expect, test } from "vitest";
import { fileAsText, fileOfText } from "../../src/interchange/file-text";

const FILE = { name: "Café 2026.zip", bytes: Uint8Array.from({ length: 300 }, (_, index) => index) };

test("a file comes back whole, whatever the clipboard does to line ends", () => {
  const text = fileAsText(FILE);
  expect(fileOfText(text)).toEqual(FILE);
  expect(fileOfText(`\uFEFF ${text.replaceAll("\n", " \r\n")}\r\n`)).toEqual(FILE);
});

test.each([1, 4])("a file that lost its last %i characters is refused", (count) => {
  expect(() => fileOfText(fileAsText(FILE).slice(0, -count))).toThrow("Only a part of the file arrived.");
});

test.each(["", "Checkpoint: WB-1", fileAsText({ ...FILE, name: "setup.exe" })])(
  "other text is refused",
  (text) => {
    expect(() => fileOfText(text)).toThrow("That isn't a file from Witness Books.");
  },
);
