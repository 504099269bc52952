import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { noBrowser, openPane } from "./harness.js";
import { helpersFor } from "./pane-helpers.js";

const MOST_TABS = 60;

// docs/guide.md, followed with no mouse. The year is typed too, since the guide's dates mean the current one.
describe.skipIf(noBrowser)("a month's books by keyboard alone", () => {
  let bench;
  beforeAll(async () => {
    bench = await openPane();
    await bench.pane.getByText("Start new books").waitFor();
    // In Excel, F6 does this.
    await bench.pane.evaluate(() => window.focus());
  });
  afterAll(() => bench?.close());

  const { shows, says } = helpersFor(() => bench);
  const type = (text) => bench.page.keyboard.type(text);
  const press = (key) => bench.page.keyboard.press(key);
  const focused = () =>
    bench.pane.evaluate(() => {
      const { labels, ariaLabel, innerText } = document.activeElement;
      return document.activeElement === document.body
        ? ""
        : (labels?.[0]?.textContent ?? ariaLabel ?? innerText);
    });
  const arrivesAt = (name) => expect.poll(focused).toMatch(name);

  async function tabTo(name) {
    for (let tabs = 0; tabs < MOST_TABS && !name.test(await focused()); tabs++) await press("Tab");
    expect(await focused()).toMatch(name);
  }

  async function pressButton(name) {
    await tabTo(name);
    await press("Enter");
  }

  async function find(words, firstFocus) {
    await press("Control+k");
    await arrivesAt("Find anything");
    await type(`${words}\n`);
    await arrivesAt(firstFocus);
  }

  async function post(keys, number) {
    await arrivesAt("Date");
    await type(keys);
    await press("Control+Enter");
    await says(`Posted entry ${number},`);
  }

  test("the books are started, and the guide's recipe posts the month's entries", async () => {
    await pressButton(/^Start new books/);
    await arrivesAt("Business name");
    await type("Keys Bakery");
    await press("Control+Enter");
    await says("The books are started");

    await find("post", "Date");
    await post("jan 2 2024\n\nJanuary rent\nrent\n1200\n\nchecking\n\n1200", 1);
    await post("jan 9 2024\n\nCakes sold\nchecking\n5000\n\nservice rev\n\n5000", 2);
    await shows("Post an entry");
  });

  test("a repeat is asked about, and Enter goes back to the form", async () => {
    await type("jan 2 2024\n\nJanuary rent\nrent\n1200\n\nchecking\n\n1200");
    await press("Control+Enter");
    await arrivesAt("Cancel");
    await press("Enter");
    await arrivesAt("Credit 2");
  });

  test("an entry is found and corrected", async () => {
    await find("cakes", "Entry 2");
    await pressButton(/^Correct/);
    await arrivesAt("Date");
    await tabTo(/^Debit 1/);
    await type("5500");
    await tabTo(/^Credit 2/);
    await type("5500");
    await press("Control+Enter");
    await says("Entry 2 is reversed, and its correction is posted.");
  });

  test("the bank is reconciled", async () => {
    await find("reconcile", "Reconcile");
    await pressButton(/Checking/);
    await tabTo(/^Statement date/);
    await type("jan 31 2024\n4300");
    for (const list of ["Deposits", "Checks"]) {
      await pressButton(/^Tick all/);
      await shows(new RegExp(`${list}.* 2 of 2 ticked`));
    }
    await press("Control+Enter");
    await says(/reconciled/i);
  });

  test("the profit and loss is run, and the month is locked from its checklist", async () => {
    await find("p&l", /Period|Profit and loss/);
    await pressButton(/^Run report/);
    await says("The report is on the sheet");
    expect((await bench.cells()).find(([label]) => /Rent/.test(label))).toContain(1200);

    await find("close", "Close checklist");
    await shows("January 2024");
    await pressButton(/^Lock…/);
    await arrivesAt("Lock through");
    await type("\nI keep these books alone");
    await press("Control+Enter");
    await says("Locked through January 31, 2024.");
    await find("home", "Keys Bakery");
    await shows(/Verified 4 entries.*Cash 4,300\.00/);
  });
});
