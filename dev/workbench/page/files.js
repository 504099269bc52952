import { createModel } from "../../host/model.js";
import { showNotice } from "./notice.js";
import { readXlsx } from "./read-xlsx.js";
import { writeXlsx } from "./write-xlsx.js";

/** The workbook that the page's address names, or else an empty one. Gives { model, name }. */
export async function openWorkbook(namespace) {
  const query = new URLSearchParams(location.search);
  const [address, name] = [query.get("open"), query.get("name")];
  try {
    if (address) return { model: await readXlsx(await bytesAt(address), namespace), name };
  } catch (error) {
    showNotice(
      `Couldn't open ${name}. Choose Open .xlsx, and pick a workbook saved as .xlsx. (${error.message})`,
    );
  }
  return { model: createModel(), name: "Book1.xlsx" };
}

async function bytesAt(address) {
  if (new URL(address, location.href).origin !== location.origin) throw new Error("It is on another site.");
  return (await fetch(address)).arrayBuffer();
}

/** Like Excel, the workbench gives each workbook its own window, so nothing unsaved is replaced. */
export function openInNewTab(file, name) {
  const query = new URLSearchParams({ theme: document.documentElement.dataset.theme });
  // It is the same Excel, and another workbook, which can be written to.
  for (const condition of new URLSearchParams(location.search).getAll("condition")) {
    if (condition !== "readOnly") query.append("condition", condition);
  }
  if (!window.workbench.spreadsheet) query.set("grid", "off");
  if (file) {
    query.set("open", URL.createObjectURL(file));
    query.set("name", name);
  }
  const href = `/?${query}`;
  if (window.open(href)) return;
  const link = Object.assign(document.createElement("a"), { href, target: "_blank", text: "Open it" });
  showNotice("The browser blocked the new workbook's tab. ", link);
}

export async function saveWorkbook(model, name, namespace) {
  const href = URL.createObjectURL(new Blob([await writeXlsx(model, namespace)]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
}
