import { readFileSync } from "node:fs";
import vm from "node:vm";
import { writeXlsx } from "../workbench/page/write-xlsx.js";
import { enforceApiVersion } from "./context.js";
import { createHost } from "./host.js";
import { createModel } from "./model.js";

const LIBRARY = new URL("../../node_modules/@microsoft/office-js/dist/", import.meta.url);
const BASE = "http://localhost/office/";
const ENTRY = "office.debug.js";
const GLOBALS = ["Office", "Excel", "OfficeExtension", "CustomFunctions"];

/** Office.js's own timers are never throttled here, so that a count of late ones is the add-in's. */
const { setTimeout } = globalThis;

const scripts = new Map();

function runScript(file, window) {
  if (!scripts.has(file)) {
    scripts.set(file, new vm.Script(readFileSync(new URL(file, LIBRARY), "utf8"), { filename: file }));
  }
  scripts.get(file).runInContext(window);
}

/** Just enough of a page for Office.js to load its own scripts. It has no way to reach a network. */
function createWindow(external) {
  const head = {
    appendChild(script) {
      const file = script.src.slice(BASE.length);
      if (file.startsWith("telemetry/")) return;
      setTimeout(() => {
        runScript(file, window);
        script.onload?.();
      });
    },
  };
  const entry = { src: BASE + ENTRY, getAttribute: () => null };
  // An ordinary global object. A contextified one calls out of the engine each time that a global is named.
  const window = vm.createContext(vm.constants.DONT_CONTEXTIFY);
  Object.assign(window, {
    external,
    console,
    performance,
    // Office.js's long watchdog timers must not keep the process alive.
    setTimeout: (work, delay) => (delay >= 1000 ? setTimeout(work, delay).unref() : setTimeout(work, delay)),
    setInterval: (work, delay) => setInterval(work, delay).unref(),
    clearTimeout,
    clearInterval,
    name: "",
    history: {},
    navigator: { userAgent: "node" },
    location: new URL("http://localhost/taskpane.html"),
    addEventListener() {},
    removeEventListener() {},
    document: {
      readyState: "complete",
      addEventListener() {},
      createElement: () => ({ setAttribute() {} }),
      getElementsByTagName: (tag) => (tag === "script" ? [entry] : [head]),
    },
  });
  vm.runInContext("var window = this, self = this, top = this, parent = this;", window);
  return window;
}

/** The workbook as Excel would save it. */
export const saveModel = (model) => writeXlsx(model, "WB", { keepsSpills: true });

let running;

/**
 * Boots Microsoft's Office.js against a new host, makes `Office`, `Excel`, `OfficeExtension` and
 * `CustomFunctions` global, and closes the host before it. Give `sheets` and `dateSystem` for a new
 * workbook, or an earlier host's `model` to reopen that one.
 */
export async function startExcel({ sheets, dateSystem, model, ...options } = {}) {
  running?.close();
  const host = createHost({
    model: model ?? createModel({ sheets, dateSystem }),
    save: saveModel,
    ...options,
  });
  running = host;
  const window = createWindow(host.external);
  runScript(ENTRY, window);
  const keepAlive = setInterval(() => {}, 1000);
  await window.Office.onReady();
  clearInterval(keepAlive);
  enforceApiVersion(window);
  host.playConditions(window, globalThis);
  for (const name of GLOBALS) globalThis[name] = window[name];
  await host.settle();
  host.resetStats();
  return host;
}
