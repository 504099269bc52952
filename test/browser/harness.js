// Drives the workbench in a real browser, from a test or a plain script. See docs/workbench.md.
import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { DIST } from "../../scripts/paths.js";
import { serveWorkbench } from "../../dev/workbench/server.js";
import { Bench } from "./bench.js";
import { NO_BROWSER, browserPath, newContext } from "./chromium.js";

/** For `describe.skipIf(noBrowser)`. CI must run everything, so there a missing browser is an error. */
export const noBrowser = browserPath === undefined;
if (noBrowser) {
  if (process.env.CI === "true") throw new Error(NO_BROWSER);
  const rule = "!".repeat(100);
  process.stderr.write(`\n${rule}\nBROWSER TESTS ARE SKIPPED. ${NO_BROWSER}\n${rule}\n\n`);
}

const isLoopback = ({ protocol, hostname }) => protocol === "blob:" || hostname === "127.0.0.1";

/**
 * Opens the workbench, empty or on an .xlsx `file`, and waits for the add-in. `theme` is "light" or "dark",
 * `conditions` are the stand-in's, and `addin` is the folder of another add-in. Always `close()` it: that is also
 * when late page errors throw.
 */
export async function openWorkbench(options = {}) {
  const {
    file,
    theme = "light",
    addin = join(DIST, "addin"),
    width = 1360,
    height = 860,
    hasGrid = true,
    conditions = {},
  } = options;
  for (const needed of [join(DIST, "workbench/index.html"), join(addin, "functions.json")]) {
    if (!existsSync(needed)) throw new Error(`There is no ${needed}. Run "npm run build" first.`);
  }
  if (file && !existsSync(file)) throw new Error(`There is no workbook at ${file}.`);

  const context = await newContext({
    viewport: { width, height },
    colorScheme: theme,
    reducedMotion: "reduce",
  });
  const server = await serveWorkbench({ addin, file: file && resolve(file) });
  async function shutDown() {
    server.close();
    await context.close();
  }

  try {
    context.setDefaultTimeout(60_000);
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await context.addInitScript(drawGridSeldom);
    const problems = await watch(context);
    const page = await context.newPage();
    const url = new URL(server.url);
    if (!hasGrid) url.searchParams.set("grid", "off");
    for (const [name, holds] of Object.entries(conditions))
      if (holds) url.searchParams.append("condition", name);
    await page.goto(url.href);
    return await Bench.on(page, problems, shutDown);
  } catch (error) {
    await shutDown();
    throw error;
  }
}

/** The same pane, Office.js and model of Excel, without the grid, which is most of a tab's cost. */
export function openPane(options) {
  return openWorkbench({ ...options, hasGrid: false });
}

/** Univer asks for every frame, which without a graphics card takes much of a test's time. The pane keeps its own. */
function drawGridSeldom() {
  if (window !== window.top) return;
  window.requestAnimationFrame = (draw) => setTimeout(() => draw(performance.now()), 400);
  window.cancelAnimationFrame = clearTimeout;
}

/** Gives a list that gathers whatever goes wrong in any tab or frame. */
async function watch(context) {
  const problems = [];
  context.on("weberror", (event) => problems.push(event.error().stack || event.error().message));
  await context.route(
    (url) => !isLoopback(url),
    (route) => {
      problems.push(`A request left this computer, and was stopped: ${route.request().url()}`);
      return route.abort();
    },
  );
  return problems;
}
