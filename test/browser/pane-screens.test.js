import { describe, expect, test } from "vitest";
import { noBrowser, openPane } from "./harness.js";
import { button, faultsOf, openScreen } from "./pane-helpers.js";

/** A theme changes only colours, so the other rules have nothing new to find in the second. */
const AXE_OPTIONS = { light: {}, dark: { runOnly: ["color-contrast", "link-in-text-block"] } };

async function titlesOfScreens(bench, theme) {
  const onBar = await bench.pane.getByRole("navigation").getByRole("button").allInnerTexts();
  await button(bench, "More").click();
  await bench.pane.getByRole("menu").waitFor();
  const inMenu = await bench.pane.getByRole("menuitem").allInnerTexts();
  expect(await faultsOf(bench, AXE_OPTIONS[theme])).toEqual([]);
  await bench.page.keyboard.press("Escape");
  return [...onBar.filter((title) => title !== "More"), ...inMenu];
}

describe.skipIf(noBrowser)("every screen of the sample company", { timeout: 300_000 }, () => {
  test.each(["light", "dark"])("opens, fits 320 px and has no serious axe finding, in %s", async (theme) => {
    const bench = await openPane({ theme });
    try {
      await button(bench, /^Open the sample company/).waitFor();
      expect(await faultsOf(bench, AXE_OPTIONS[theme])).toEqual([]);
      await button(bench, /^Open the sample company/).click();
      await bench.pane.getByText("This is the sample company").waitFor();
      expect(await bench.pane.evaluate(() => document.documentElement.style.colorScheme)).toBe(theme);

      const titles = await titlesOfScreens(bench, theme);
      expect(titles).toEqual(expect.arrayContaining(["Home", "Post", "Periods"]));
      for (const title of titles) {
        await openScreen(bench, title);
        const heading = await bench.pane.getByRole("heading", { level: 1 }).innerText();
        expect.soft(heading, title).not.toBe("This screen couldn't be shown");
        expect.soft(await faultsOf(bench, AXE_OPTIONS[theme]), title).toEqual([]);
      }
    } finally {
      await bench.close();
    }
  });
});
