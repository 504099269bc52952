// Usage: node .ci/with-warm-wb.js SCRIPT [ARGUMENT]…
// Runs a script that starts the program named by WB_CLI hundreds of times. Loading `wb` is most of a short run, so the
// built bundle is loaded once, here, and WB_CLI only passes each command line on. The tests in test/cli/ start the real one.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { createServer, Socket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { DIST } from "../scripts/paths.js";

const script = process.argv.slice(2);
let said = { stdout: "", stderr: "" };

for (const name of ["stdout", "stderr"]) {
  const write = (more) => (said[name] += more);
  // `wb` writes to anything but a socket by its file descriptor.
  Object.defineProperty(process, name, { value: Object.assign(new Socket(), { write }) });
}

// Loading the bundle runs a command line.
process.argv.splice(2, Infinity, "--version");
const { run } = createRequire(import.meta.url)(join(DIST, "cli/main.cjs"));

async function outcomeOf(words) {
  said = { stdout: "", stderr: "" };
  process.exitCode = 0;
  try {
    await run(words);
    return { ...said, status: process.exitCode };
  } catch (error) {
    return { ...said, stderr: `${said.stderr}${error.stack}\n`, status: 1 };
  }
}

/** The output and the exit code are the process's, so commands take turns. */
let lastTurn = Promise.resolve();

const server = createServer({ allowHalfOpen: true }, async (client) => {
  const words = JSON.parse(await text(client.iterator({ destroyOnReturn: false })));
  lastTurn = lastTurn.then(async () => client.end(JSON.stringify(await outcomeOf(words))));
});

const folder = mkdtempSync(join(tmpdir(), "wb-warm-"));
const socket = join(folder, "socket");
await once(server.listen(socket), "listening");

const env = {
  ...process.env,
  NODE_OPTIONS: "",
  WB_CLI: join(import.meta.dirname, "ask-warm-wb.cjs"),
  WB_SOCKET: socket,
};
const [status] = await once(spawn(process.execPath, script, { env, stdio: "inherit" }), "exit");
server.close();
rmSync(folder, { recursive: true });
process.exitCode = status ?? 1;
