import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../paths.js";
import { escapeMarkup, LOCAL_ADDRESS } from "./address.js";

/** What Office requires of every task pane add-in, by the element that holds it. */
const REQUIRED = {
  Id: ({ id }) => id,
  Version: ({ version }) => version,
  ProviderName: ({ providerName }) => providerName,
  DefaultLocale: ({ defaultLocale }) => defaultLocale,
  DisplayName: ({ displayName }) => displayName,
  Description: ({ description }) => description,
  Hosts: ({ hosts }) => hosts?.includes("Workbook"),
  DefaultSettings: ({ defaultSettings }) => defaultSettings?.sourceLocation,
  Permissions: ({ permissions }) => permissions,
};

/** Writes the manifest for the add-in's address, and throws unless Microsoft's parser can read the result. */
export async function writeManifest(outDir, address, source = join(ROOT, "manifest.xml")) {
  const file = join(outDir, "manifest.xml");
  const text = readFileSync(source, "utf8");
  writeFileSync(
    file,
    text.replaceAll(LOCAL_ADDRESS, () => escapeMarkup(address)),
  );

  const { OfficeAddinManifest } = await import("office-addin-manifest");
  const manifest = await OfficeAddinManifest.readManifestFile(file);
  const missing = Object.keys(REQUIRED).filter((element) => !REQUIRED[element](manifest));
  if (missing.length > 0) throw new Error(`Excel needs these in ${source}: ${missing.join(", ")}.`);
}
