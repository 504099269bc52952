import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { noBrowser, openPane } from "./harness.js";
import { button, faultsOf, helpersFor, openScreen } from "./pane-helpers.js";

describe.skipIf(noBrowser)("finding things in the sample company", { timeout: 300_000 }, () => {
  let bench;
  beforeAll(async () => {
    bench = await openPane();
  });
  afterAll(() => bench?.close());

  const { field, shows } = helpersFor(() => bench);
  const heading = () => bench.pane.getByRole("heading", { level: 1 }).innerText();
  const inMenu = () => bench.pane.getByRole("group").getByRole("menuitem").allInnerTexts();
  let titles;

  test("the menu leads with the package, and holds back what the books don't use", async () => {
    await button(bench, /^Open the sample company/).waitFor();
    expect(await faultsOf(bench)).toEqual([]);
    await button(bench, /^Open the sample company/).click();
    await bench.pane.getByText("This is the sample company").waitFor();

    const onBar = await bench.pane.getByRole("navigation").getByRole("button").allInnerTexts();
    expect(onBar).toEqual(["Home", "Post", "Journal", "Reports", "Close", "Find", "More"]);
    await button(bench, "More").click();
    await bench.pane.getByRole("menu").waitFor();
    expect((await inMenu())[0]).toBe("Package for the CPA");
    expect(await inMenu()).not.toContain("Signing keys");
    expect(await faultsOf(bench)).toEqual([]);
    await bench.pane.getByRole("menuitem", { name: /^Show what/ }).click();
    titles = [...onBar.slice(0, -1), ...(await inMenu())];
    expect(titles).toContain("Signing keys");
    await bench.page.keyboard.press("Escape");
  });

  test("every screen opens, fits 320 px and has no serious axe finding", async () => {
    for (const title of titles) {
      await openScreen(bench, title);
      expect.soft(await heading(), title).not.toBe("This screen couldn't be shown");
      expect.soft(await faultsOf(bench), title).toEqual([]);
    }
  });

  test("Ctrl+K searches over a form, which keeps its text and gets the keyboard back", async () => {
    const { keyboard } = bench.page;
    await openScreen(bench, "Periods");
    await button(bench, "Unlock…").click();
    await field("Reason").fill("A late");
    await keyboard.press("Control+k");
    await field("Find anything").fill("rent");
    await shows(/Accounts 6100 Rent Entries Studio rent for December/);
    expect(await faultsOf(bench)).toEqual([]);
    await keyboard.press("Escape");
    expect(await bench.pane.locator(":focus").inputValue()).toBe("A late");

    await keyboard.press("Control+k");
    await shows("Studio rent for December");
    for (const key of ["ArrowDown", "ArrowDown", "Enter"]) await keyboard.press(key);
    await expect.poll(heading).toMatch(/^Entry \d+/);
    await shows("Studio rent for December");
  });

  test("the final close leads to the lock instead, and a locked month to its package", async () => {
    await openScreen(bench, "Find");
    await field("Find anything").fill("final close");
    await bench.page.keyboard.press("Enter");
    await button(bench, "lock it instead").click();
    await expect.poll(heading).toBe("Lock a period");

    await openScreen(bench, "Close");
    await field("Period").selectOption("2025-05-31");
    await button(bench, "Package for the CPA").click();
    expect(await field("As of").inputValue()).toBe("May 31, 2025");
  });

  // A theme changes only colours, so the other rules have nothing new to find in the second.
  test("every screen is legible in the dark theme", async () => {
    await bench.toolbar("Dark");
    await button(bench, "Post").waitFor();
    await expect
      .poll(() => bench.pane.evaluate(() => document.documentElement.style.colorScheme))
      .toBe("dark");
    for (const title of titles) {
      await openScreen(bench, title);
      await heading();
      expect
        .soft(await faultsOf(bench, { runOnly: ["color-contrast", "link-in-text-block"] }), title)
        .toEqual([]);
    }
  });
});
