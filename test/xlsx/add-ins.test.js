import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import { createModel } from "../../dev/host/model.js";
import { saveModel } from "../../dev/host/node.js";
import { readAddIns } from "../../src/xlsx/add-ins";
import { writeWorkbook } from "../../src/xlsx/write";
import { lists, statement } from "./samples";

const ADD_IN = "xl/webextensions/webextension1.xml";

/** A workbook that starts the add-in, saved by another writer than ours, with one part changed. */
async function saved(path = ADD_IN, change = (xml) => xml) {
  const parts = unzipSync(await saveModel(Object.assign(createModel(), { startupBehavior: "load" })));
  return zipSync({ ...parts, [path]: strToU8(change(strFromU8(parts[path]))) });
}

function carriedFrom(file) {
  const parts = unzipSync(writeWorkbook([statement, lists], readAddIns(file)));
  return (path) => strFromU8(parts[path]);
}

test("the parts go into the next file unchanged, linked and typed as Excel has them", async () => {
  const file = await saved();
  const part = carriedFrom(file);
  for (const path of [ADD_IN, "xl/webextensions/taskpanes.xml"]) {
    expect(part(path)).toBe(strFromU8(unzipSync(file)[path]));
  }
  const types = "http://schemas.microsoft.com/office/2011/relationships";
  expect(part("_rels/.rels")).toContain(
    `"${types}/webextensiontaskpanes" Target="xl/webextensions/taskpanes.xml"`,
  );
  expect(part("xl/webextensions/_rels/taskpanes.xml.rels")).toContain(
    `Id="rId1" Type="${types}/webextension" Target="webextension1.xml"`,
  );
  expect(part("[Content_Types].xml")).toContain(
    `"/${ADD_IN}" ContentType="application/vnd.ms-office.webextension+xml"`,
  );
  expect(part("[Content_Types].xml")).toContain("application/vnd.ms-office.webextensiontaskpanes+xml");
});

test("links to the old workbook's cells and pictures stay behind", async () => {
  const linked =
    '<we:bindings><we:binding id="a" type="table" appref="{1}"/></we:bindings><we:snapshot r:embed="rId1"/>';
  const part = carriedFrom(await saved(ADD_IN, (xml) => xml.replace("<we:bindings/>", linked)));
  expect(part(ADD_IN)).toContain("<we:properties/><we:bindings/><we:extLst>");
});

test.each([
  ["cut short", ADD_IN, (xml) => xml.slice(0, -30)],
  ["missing", "xl/webextensions/_rels/taskpanes.xml.rels", (xml) => xml.replace("webextension1", "other")],
  ["not the one listed", "xl/webextensions/taskpanes.xml", (xml) => xml.replace("rId1", "rId2")],
])("a part that is %s isn't carried", async (_, path, change) => {
  expect(readAddIns(await saved(path, change))).toBeUndefined();
});
