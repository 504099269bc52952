import { DOMParser } from "@xmldom/xmldom";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { OfficeAddinManifest } from "office-addin-manifest";
import { describe, expect, onTestFinished, test } from "vitest";
import { writeManifest } from "../scripts/build/manifest.js";
import { DIST, ROOT } from "../scripts/paths.js";

const ORIGIN = "https://localhost:3000/";
const BUILD = join(DIST, "addin");

const source = readFileSync(join(ROOT, "manifest.xml"), "utf8");
// office-addin-manifest reads nothing under VersionOverrides, so those parts are read as plain XML.
const manifest = new DOMParser().parseFromString(source, "text/xml").documentElement;

const all = (name, parent = manifest) => Array.from(parent.getElementsByTagName(name));
const children = (parent) => Array.from(parent.childNodes).filter((node) => node.tagName);
const attributes = (elements, name) => elements.map((element) => element.getAttribute(name));
const ofType = (name, type) => all(name).filter((element) => element.getAttribute("xsi:type") === type);

const resources = children(all("Resources")[0]).flatMap(children);
const resourceFor = (element) =>
  resources.find((resource) => resource.getAttribute("id") === element.getAttribute("resid"));
const valueFor = (element) => resourceFor(element).getAttribute("DefaultValue");
const builtFile = (url) => join(BUILD, url.slice(ORIGIN.length));

const [functions] = ofType("ExtensionPoint", "CustomFunctions");
const locationOf = (part) => all("SourceLocation", all(part, functions)[0])[0];

describe("the manifest", () => {
  test("is a task pane add-in for a workbook, as Microsoft's parser reads it", async () => {
    expect(await OfficeAddinManifest.readManifestFile(join(ROOT, "manifest.xml"))).toMatchObject({
      officeAppType: "TaskPaneApp",
      id: expect.stringMatching(/^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/),
      displayName: "Witness Books",
      hosts: ["Workbook"],
      permissions: "ReadWriteDocument",
      defaultSettings: { sourceLocation: `${ORIGIN}index.html` },
    });
  });

  test.each([
    ["an element left open", "</Hosts>", /Unable to parse the manifest/],
    ["no id", /<Id>.*<\/Id>/, /Excel needs these in .*: Id\.$/],
    ["no host", /<Host Name="Workbook" ?\/>/, /Excel needs these in .*: Hosts\.$/],
  ])("fails the build with %s", async (_, removed, message) => {
    const folder = mkdtempSync(join(tmpdir(), "wb-manifest-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const broken = join(folder, "broken.xml");
    writeFileSync(broken, source.replace(removed, ""));
    await expect(writeManifest(folder, ORIGIN, broken)).rejects.toThrow(message);
  });

  test("asks for the shared runtime and ExcelApi 1.14", () => {
    expect(all("Set").map((set) => [set.getAttribute("Name"), set.getAttribute("MinVersion")])).toEqual([
      ["SharedRuntime", "1.1"],
      ["ExcelApi", "1.14"],
    ]);
  });

  test("declares one long-lived runtime, first in its host", () => {
    const [first] = children(ofType("Host", "Workbook")[0]);
    expect(first.tagName).toBe("Runtimes");
    expect(attributes(children(first), "lifetime")).toEqual(["long"]);
  });

  test("runs the functions, the buttons and the only pane in that runtime", () => {
    const panes = ofType("Action", "ShowTaskpane").map((action) => all("SourceLocation", action)[0]);
    const shared = all("Runtime")[0].getAttribute("resid");
    const pages = [locationOf("Page"), ...all("FunctionFile"), ...panes];
    expect(attributes(pages, "resid")).toEqual([shared, shared, shared]);
    expect(all("TaskpaneId")).toHaveLength(0);
  });

  test("offers the functions on every form factor, as WB", () => {
    expect(functions.parentNode.tagName).toBe("AllFormFactors");
    expect(
      children(functions)
        .map((part) => part.tagName)
        .join(),
    ).toBe("Script,Page,Metadata,Namespace");
    expect(valueFor(all("Namespace")[0])).toBe("WB");
  });

  test("has a button for each action", () => {
    const actions = all("FunctionName").map((name) => name.textContent);
    expect(actions).toEqual(["newEntry", "postDrafts", "showReports", "traceFigure", "verifyBooks"]);
  });

  test("defines each resource that it names, once, and no other", () => {
    const named = new Set(attributes(all("*"), "resid").filter(Boolean));
    expect(attributes(resources, "id").sort()).toEqual([...named].sort());
    expect([...named].filter((id) => id.length > 32)).toEqual([]);
  });
});

describe("the built add-in", () => {
  test("holds the manifest, and a file for each of its URLs", () => {
    expect(readFileSync(join(BUILD, "manifest.xml"), "utf8")).toBe(source);
    const urls = attributes(all("*"), "DefaultValue").filter((value) => value?.includes("://"));
    expect(urls).toContain(`${ORIGIN}index.html`);
    expect(urls.filter((url) => !url.startsWith(ORIGIN) || !existsSync(builtFile(url)))).toEqual([]);
  });

  test("has each icon at the sizes that the manifest states", () => {
    for (const icon of all("Icon")) {
      expect(attributes(children(icon), "size")).toEqual(["16", "32", "64", "80"]);
      for (const image of children(icon)) {
        const png = readFileSync(builtFile(valueFor(image)));
        const size = Number(image.getAttribute("size"));
        expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([size, size]);
      }
    }
  });

  test("loads Office.js from Microsoft in its head, before its own script", () => {
    const [head] = readFileSync(builtFile(valueFor(all("Runtime")[0])), "utf8").split("</head>");
    expect([...head.matchAll(/<script[^>]* src="([^"]+)"/g)].map(([, url]) => url)).toEqual([
      "https://appsforoffice.microsoft.com/lib/1/hosted/office.js",
      "./built-ins.js",
      "./taskpane.js",
    ]);
  });

  test("gives Excel help text for every function and argument", () => {
    const metadata = JSON.parse(readFileSync(builtFile(valueFor(locationOf("Metadata"))), "utf8"));
    expect(metadata.functions.map(({ name }) => name)).toContain("BALANCE");
    const items = metadata.functions.flatMap((entry) => [entry, ...entry.parameters]);
    expect(items.filter((item) => !item.description)).toEqual([]);
  });
});
