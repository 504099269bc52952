import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { noBrowser, openPane } from "./harness.js";

describe.skipIf(noBrowser)("the add-in, while its files are on their way", () => {
  let bench;
  beforeAll(async () => {
    bench = await openPane();
  });
  afterAll(() => bench?.close());

  /** Starts the add-in again without that file. Gives the function that lets the file through. */
  async function restartWithout(name) {
    const route = await new Promise((resolve) => {
      void bench.page
        .route(`**/${name}`, resolve, { times: 1 })
        .then(() => bench.page.evaluate(() => void (window.restarted = window.workbench.restartAddin())));
    });
    await bench.pane.getByText("Starting Witness Books…").waitFor();
    return async () => {
      await route.continue();
      await bench.page.evaluate(() => window.restarted);
    };
  }

  test("answers the calls and the ribbon button that came before its script", async () => {
    const release = await restartWithout("taskpane.js");
    const unknown = await bench.page.evaluate(async () => {
      const { host } = window.workbench;
      const answers = [host.functions.stream("CHECKPOINT", []).next()];
      // Calls are taken in order, so once this one is refused, the one before has reached the page.
      const refusal = await host.functions.call("NO_SUCH_FUNCTION", []);
      window.early = Promise.all([...answers, host.command("showReports")]);
      await host.settle();
      await host.settle();
      return refusal.error;
    });
    expect(unknown).toBe("#NAME?");
    await release();
    const [answer] = await bench.page.evaluate(() => window.early);
    expect(answer.message).toContain("This workbook has no books yet.");
  });

  test("says what to do when Office.js is overdue, and starts if it comes after all", async () => {
    const release = await restartWithout("office.js");
    const advice = bench.pane.getByText("This is taking longer than it should.");
    expect(await advice.isVisible()).toBe(false);
    await bench.pane.evaluate(() => document.getAnimations().forEach((waiting) => waiting.finish()));
    await advice.waitFor();
    await release();
    await bench.pane.getByRole("button", { name: /^Start new books/ }).waitFor();
  });
});
