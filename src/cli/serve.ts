import type { Command } from "commander";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import type { RequestListener, Server } from "node:http";
import { homedir } from "node:os";
import { extname, join, sep } from "node:path";
import { EXIT, Failure } from "./failure";
import { readText } from "./files";
import { print, tell } from "./terminal";

/** Beside the folder of the built command line. */
const ADDIN = join(import.meta.dirname, "../addin");

/** The address that the build wrote into these files. */
const BUILT_FOR = "https://localhost:3000/";
const HOLD_THE_ADDRESS = ["/manifest.xml", "/functions.json"];

const TYPES: Readonly<Record<string, string>> = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".xml": "application/xml",
};

interface Options {
  readonly port: string;
  readonly cert?: string;
  readonly key?: string;
  readonly http?: boolean;
}

interface Certificate {
  readonly cert: string;
  readonly key: string;
}

/** The one given, or the one that Microsoft's office-addin-dev-certs made. wb itself makes and trusts none. */
function certificateOf({ cert, key, http }: Options): Certificate | undefined {
  if (http) return undefined;
  if (cert !== undefined && key !== undefined) return { cert: readText(cert), key: readText(key) };
  if (cert !== undefined || key !== undefined) {
    throw new Failure(EXIT.unusable, "A certificate goes with its key. Give both --cert and --key.");
  }
  const usual = join(homedir(), ".office-addin-dev-certs", "localhost");
  if (existsSync(`${usual}.crt`)) return { cert: readText(`${usual}.crt`), key: readText(`${usual}.key`) };
  tell(
    "There is no certificate for localhost, so this is plain HTTP, which Excel on the web refuses. For HTTPS, run “npx office-addin-dev-certs install” once, or give --cert and --key.",
  );
  return undefined;
}

/** Node's servers are loaded here, so that no other command waits for them. */
async function serverFor(certificate: Certificate | undefined): Promise<Server> {
  if (!certificate) return (await import("node:http")).createServer();
  const { createServer } = await import("node:https");
  try {
    return createServer(certificate);
  } catch {
    throw new Failure(
      EXIT.unusable,
      "That certificate and key can't be used. Give a matching pair, in PEM form.",
    );
  }
}

/** A request can name only a file that is listed here, so it can't reach outside the folder. */
function filesAt(address: string): Map<string, string | Uint8Array> {
  const names = readdirSync(ADDIN, { recursive: true, encoding: "utf8" }).filter(
    (name) => extname(name) in TYPES,
  );
  return new Map(
    names.map((name) => {
      const [path, content] = [`/${name.replaceAll(sep, "/")}`, readFileSync(join(ADDIN, name))];
      return [
        path,
        HOLD_THE_ADDRESS.includes(path) ? content.toString().replaceAll(BUILT_FOR, address) : content,
      ];
    }),
  );
}

function serving(address: string): RequestListener {
  const files = filesAt(address);
  return (request, response) => {
    const asked = URL.parse(request.url ?? "", address)?.pathname ?? "";
    const path = asked === "/" ? "/help.html" : asked;
    const content = files.get(path);
    if (content === undefined) {
      response.writeHead(404, { "Content-Type": "text/plain" }).end("The add-in has no such file.");
      return;
    }
    // Excel on the web reads functions.json from a page of its own.
    const headers = { "Content-Type": TYPES[extname(path)], "Access-Control-Allow-Origin": "*" };
    response.writeHead(200, { ...headers, "Cache-Control": "no-cache" }).end(content);
  };
}

/** Gives the port, which the system chooses when asked for 0. */
async function listen(server: Server, port: string): Promise<number> {
  if (!/^\d+$/.test(port) || Number(port) > 65_535) {
    throw new Failure(EXIT.unusable, `“${port}” isn't a port. Give a number such as 3000.`);
  }
  await once(server.listen(Number(port), "127.0.0.1"), "listening").catch(() => {
    throw new Failure(EXIT.unusable, `Port ${port} is in use or not allowed. Choose another with --port.`);
  });
  const bound = server.address();
  return typeof bound === "object" && bound ? bound.port : Number(port);
}

async function serve(options: Options): Promise<void> {
  if (!existsSync(join(ADDIN, "manifest.xml"))) {
    throw new Failure(EXIT.unusable, "The add-in isn't built yet. Run “npm run build”, then try again.");
  }
  const certificate = certificateOf(options);
  const server = await serverFor(certificate);
  const address = `${certificate ? "https" : "http"}://localhost:${await listen(server, options.port)}/`;
  server.on("request", serving(address));
  print([
    `The add-in is at ${address}, for this computer only.`,
    `Save ${address}manifest.xml and give it to Excel. Leave this running, and press Ctrl+C to stop it.`,
  ]);
}

export function registerServe(program: Command): void {
  program
    .command("serve")
    .description("Host the add-in on localhost, to sideload it into Excel")
    .option("--port <number>", "the port", "3000")
    .option("--cert <file>", "a certificate for localhost that this computer trusts (PEM)")
    .option("--key <file>", "that certificate's key (PEM)")
    .option("--http", "use plain HTTP, even if there is a certificate")
    .action(serve);
}
