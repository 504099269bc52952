import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { newContext } from "./chromium.js";
import { noBrowser } from "./harness.js";
import { faultsOf } from "./pane-helpers.js";

const CONTRAST = { runOnly: ["color-contrast"] };
const FAINT = '<p style="color: #ccc">Total</p>';

describe.skipIf(noBrowser)("the check of a screen", () => {
  let context;
  beforeAll(async () => {
    context = await newContext();
  });
  afterAll(() => context?.close());

  /** A page whose faint text has been found once. */
  async function faintPage() {
    const pane = await context.newPage();
    await pane.setContent(`<style>p { transition: color 100s }</style><main>${FAINT}</main>`);
    expect(await faultsOf({ pane }, CONTRAST)).toEqual([`color-contrast: ${FAINT}`]);
    return pane;
  }

  test("doesn't report a colour that was put right while it was looking", async () => {
    const pane = await faintPage();
    await pane.evaluate(() => {
      const { run } = window.axe;
      window.axe.run = async (options) => {
        const results = await run(options);
        document.querySelector("p").style.color = "black";
        return results;
      };
    });
    expect(await faultsOf({ pane }, CONTRAST)).toEqual([]);
  });

  test("reports a fault on a screen that never stops changing", async () => {
    const pane = await faintPage();
    await pane.evaluate(() => setInterval(() => document.body.toggleAttribute("data-tick")));
    expect(await faultsOf({ pane }, CONTRAST)).toEqual([`color-contrast: ${FAINT}`]);
  });
});
