import { build, mergeConfig } from "vite";
import { ROOT } from "../paths.js";

/**
 * ExcelApi 1.14 came with Excel 16.52 for Mac, which ran on macOS 10.14, whose last Safari is 14.1. The others are
 * the browsers of that time, for Windows and the web.
 */
export const OLDEST_WEB_VIEWS = ["safari14.1", "chrome91", "firefox91"];

const DEFAULTS = {
  configFile: false,
  logLevel: "warn",
  base: "./",
  publicDir: false,
  build: {
    emptyOutDir: true,
    reportCompressedSize: false,
    chunkSizeWarningLimit: Infinity,
    // React libraries mark their modules "use client", which means nothing outside a server framework.
    rolldownOptions: { checks: { pluginTimings: false, moduleLevelDirective: false } },
  },
};

/** Runs Vite with the settings that every part shares. */
export function bundle(config) {
  return build(mergeConfig(DEFAULTS, config));
}

/** A module and all that it imports, as the text of a script element. Its exports are in the variable `name`. */
export async function inlineScript(entry, name) {
  const built = await bundle({
    root: ROOT,
    build: { write: false, target: OLDEST_WEB_VIEWS, lib: { entry, formats: ["iife"], name } },
  });
  // Inside a script element, these two would end it or start a comment.
  return [built].flat()[0].output[0].code.replace(/<(\/script|!--)/gi, "\\x3C$1");
}
