import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { once } from "node:events";
import { basename, extname, join } from "node:path";
import { DIST, ROOT } from "../../scripts/paths.js";

const CDN = "https://appsforoffice.microsoft.com/lib/1/hosted/";

/** The workbench page around the pane gives it a host, before any of its own scripts run. */
const HOST_SCRIPT = "parent.workbench.prepare(window);";

/** That script is a file, since the pane's content security policy would refuse it inline. */
const withLocalScripts = (page) =>
  page.replace(CDN, "/office-js/").replace("<script", '<script src="/host.js"></script><script');

const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".xml": "application/xml",
};

/**
 * Serves the built workbench on loopback. `addin` is the folder of a built add-in, and `file` is an
 * .xlsx for the page to open. Gives the page's `url`, and `close()`.
 */
export async function serveWorkbench({ addin = join(DIST, "addin"), file } = {}) {
  const folders = [
    ["/addin/", addin],
    ["/office-js/", join(ROOT, "node_modules/@microsoft/office-js/dist")],
    ["/", join(DIST, "workbench")],
  ];

  async function contentOf(path) {
    if (path === "/workbook.xlsx" && file) return readFile(file);
    if (path === "/host.js") return HOST_SCRIPT;
    const [prefix, folder] = folders.find(([start]) => path.startsWith(start));
    const content = await readFile(join(folder, path.slice(prefix.length)));
    return path === "/addin/index.html" ? withLocalScripts(content.toString()) : content;
  }

  const server = createServer(async (request, response) => {
    try {
      // Parsing resolves any "..", and the path is never decoded, so it can't leave its folder.
      const { pathname } = new URL(request.url, "http://127.0.0.1");
      const path = pathname === "/" ? "/index.html" : pathname;
      const content = await contentOf(path);
      const type = TYPES[extname(path)] ?? "application/octet-stream";
      response.writeHead(200, { "Content-Type": type, "Cache-Control": "no-store" }).end(content);
    } catch {
      response.writeHead(404, { "Content-Type": "text/plain" }).end("There is no such file in the build.");
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  const url = new URL(`http://127.0.0.1:${server.address().port}/`);
  if (file) url.search = new URLSearchParams({ open: "/workbook.xlsx", name: basename(file) });
  return {
    url: url.href,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
