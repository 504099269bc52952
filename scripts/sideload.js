import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { DIST, ROOT } from "./paths.js";

const MANIFEST = join(ROOT, "manifest.xml");

/** The port in the manifest's URLs. */
const PORT = 3000;

export function hasDesktopExcel() {
  if (process.platform === "darwin") return existsSync("/Applications/Microsoft Excel.app");
  if (process.platform !== "win32") return false;
  return spawnSync("reg", ["query", "HKCR\\Excel.Application\\CurVer"]).status === 0;
}

/** Serves the built add-in over HTTPS and starts Excel with it. Ctrl+C takes it out of Excel again. */
export async function sideload() {
  const { getHttpsServerOptions } = await import("office-addin-dev-certs");
  const { AppType, startDebugging, stopDebugging } = await import("office-addin-debugging");
  const { OfficeApp } = await import("office-addin-manifest");
  const { preview } = await import("vite");

  console.log(
    "Excel needs HTTPS. The first time, your system asks you to trust a certificate for localhost.",
  );
  const https = await getHttpsServerOptions();
  await preview({
    configFile: false,
    build: { outDir: join(DIST, "addin") },
    preview: { host: "localhost", port: PORT, strictPort: true, https, cors: true },
  });

  process.once("SIGINT", () => stopDebugging(MANIFEST).finally(() => process.exit()));
  await startDebugging(MANIFEST, { appType: AppType.Desktop, app: OfficeApp.Excel, enableDebugging: false });
  console.log("\nIn Excel, choose Books on the Home tab. Leave this running, and press Ctrl+C to stop it.");
}
