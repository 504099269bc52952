import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

const COMMANDS = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "microsoft-edge",
];
const ON_WINDOWS = ["Google/Chrome/Application/chrome.exe", "Microsoft/Edge/Application/msedge.exe"];
const ON_MAC = ["Google Chrome", "Microsoft Edge", "Chromium"];

function usualPlaces({ PATH = "", PROGRAMFILES, LOCALAPPDATA, "PROGRAMFILES(X86)": programFiles32 }) {
  const windowsFolders = [PROGRAMFILES, programFiles32, LOCALAPPDATA].filter(Boolean);
  return [
    ...PATH.split(delimiter).flatMap((folder) => COMMANDS.map((command) => join(folder, command))),
    ...windowsFolders.flatMap((folder) => ON_WINDOWS.map((program) => join(folder, program))),
    ...ON_MAC.map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`),
  ];
}

const chosen = process.env.WB_BROWSER;

/** Chrome, Edge or Chromium. Undefined if there is none. */
export const browserPath = (chosen ? [chosen] : usualPlaces(process.env)).find((path) => existsSync(path));

export const NO_BROWSER = chosen
  ? `WB_BROWSER is set to ${chosen}, and there is no such file.`
  : "No Chrome, Edge or Chromium was found. Install one, or set WB_BROWSER to its program file.";

/** A test's page lives for seconds: too few to repay the last optimising compiler, or a graphics process. */
const FOR_BRIEF_PAGES = [
  "--js-flags=--max-opt=2 --invocation-count-for-maglev=3000 --min-semi-space-size=32",
  "--disable-gpu",
  "--in-process-gpu",
];

export function launchBrowser(args = []) {
  if (!browserPath) throw new Error(NO_BROWSER);
  return chromium.launch({ executablePath: browserPath, args });
}

const LINGER_MS = 2000;
let shared;

/** A context of its own, in a browser that stays open for a moment afterwards in case another test wants one. */
export async function newContext(options) {
  const own = (shared ??= { browser: launchBrowser(FOR_BRIEF_PAGES), users: 0 });
  own.users++;
  clearTimeout(own.closing);
  const browser = await own.browser;
  const context = await browser.newContext(options);
  context.once("close", () => {
    if (--own.users > 0) return;
    own.closing = setTimeout(() => {
      shared = undefined;
      void browser.close();
    }, LINGER_MS);
  });
  return context;
}
