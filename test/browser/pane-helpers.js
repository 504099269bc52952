// Ways to use the pane that the browser tests and the guide's screenshots share.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { expect } from "vitest";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/** A button of the pane. Text must be its whole name. */
export function button({ pane }, name) {
  return pane.getByRole("button", { name, exact: true });
}

/** Types into a field that suggests, such as an account's, and takes its suggestion with Enter. */
export async function pickIn({ pane }, label, text) {
  const input = pane.getByRole("combobox", { name: label, exact: true });
  await input.fill(text);
  await input.press("Enter");
}

/** Goes to a screen by its title, on the bar or in the More menu. */
export async function openScreen(bench, title) {
  const onBar = bench.pane.getByRole("navigation").getByRole("button", { name: title, exact: true });
  if ((await onBar.count()) > 0) return onBar.click();
  await button(bench, "More").click();
  await bench.pane.getByRole("menu").waitFor();
  const item = bench.pane.getByRole("menuitem", { name: title, exact: true });
  if ((await item.count()) === 0) await bench.pane.getByRole("menuitem", { name: /^Show what/ }).click();
  await item.click();
}

export async function startBooks(bench, name) {
  await button(bench, /^Start new books/).click();
  await bench.pane.getByLabel("Business name").fill(name);
  await button(bench, "Start the books").click();
  await bench.pane.getByText("The books are started").waitFor();
}

/** Fills in the Post screen. Each line is [account, debit, credit], and an account is whatever finds it. */
export async function fillEntry({ pane }, { date, memo, lines }) {
  await pane.getByLabel("Date", { exact: true }).fill(date);
  await pane.getByLabel("Memo", { exact: true }).fill(memo);
  for (const [index, [account, debit, credit]] of lines.entries()) {
    await pickIn({ pane }, `Account ${index + 1}`, account);
    await pane.getByLabel(`Debit ${index + 1}`).fill(debit);
    await pane.getByLabel(`Credit ${index + 1}`).fill(credit);
  }
}

/** All that the open screen says, on one line. */
export async function screenText({ pane }) {
  return (await pane.locator("main").innerText()).replace(/\s+/g, " ");
}

/** For the tests of one pane. It takes a function, since a hook may open the pane after these are named. */
export function helpersFor(benchNow) {
  return {
    /** By its whole label. */
    field: (label) => benchNow().pane.getByLabel(label, { exact: true }),
    /** Waits until the screen has the text or the pattern. */
    shows: (text) => expect.poll(() => screenText(benchNow())).toMatch(text),
    /** Waits for a message at the foot of the pane. */
    says: (text) => benchNow().pane.getByRole("contentinfo").getByText(text).waitFor(),
  };
}

/** Runs in the pane. Even with reduced motion, a transition keeps an element's old colours for a frame or two. */
function stopTransitions() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("*, ::before, ::after { transition: none !important; }");
  document.adoptedStyleSheets.push(sheet);
}

/** Runs in the pane. `hasChanged` says whether the pane was redrawn while axe was looking. */
async function inspect(axeOptions) {
  let hasChanged = false;
  const observer = new MutationObserver(() => (hasChanged = true));
  observer.observe(document.body, { subtree: true, attributes: true, childList: true, characterData: true });
  await Promise.allSettled(
    document
      .getAnimations()
      .filter((animation) => animation.effect.getTiming().iterations !== Infinity)
      .map((animation) => animation.finished),
  );
  const { violations } = await window.axe.run({ resultTypes: ["violations"], ...axeOptions });
  observer.disconnect();

  const faults = violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
  const { scrollWidth, clientWidth } = document.querySelector("main");
  if (scrollWidth > clientWidth) faults.push("The screen scrolls sideways.");
  return { faults, hasChanged };
}

const MOST_INSPECTIONS = 5;

/**
 * What is wrong with the pane as it stands: axe's serious findings, and content wider than the pane.
 * `axeOptions` can choose among axe's rules.
 */
export async function faultsOf({ pane }, axeOptions = {}) {
  if (!(await pane.evaluate(() => "axe" in window))) {
    await pane.evaluate(stopTransitions);
    await pane.evaluate(AXE);
  }
  for (let count = 1; ; count++) {
    const { faults, hasChanged } = await pane.evaluate(inspect, axeOptions);
    // Axe works in steps, so it can see half of a change, such as a button that it found enabled and then grey.
    if (faults.length === 0 || !hasChanged || count === MOST_INSPECTIONS) return faults;
  }
}
