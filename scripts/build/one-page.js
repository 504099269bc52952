import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../paths.js";
import { inlineScript } from "./bundle.js";
import { inlinePolicy } from "./policy.js";

/**
 * A folder's index.html, main.ts and styles as one file. Its policy allows its own script and style and nothing
 * else, so that it can't reach a network. Later styles override earlier ones.
 */
export async function onePage(folder, styles) {
  const read = (name) => readFileSync(join(ROOT, folder, name), "utf8");
  const script = await inlineScript(join(ROOT, folder, "main.ts"), folder);
  const style = styles.map(read).join("\n").replaceAll("\r", "");
  const parts = { POLICY: inlinePolicy({ script, style }), STYLE: style, SCRIPT: script };
  return read("index.html").replace(/%(POLICY|STYLE|SCRIPT)%/g, (_, name) => parts[name]);
}
