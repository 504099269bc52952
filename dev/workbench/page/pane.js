import { enforceApiVersion } from "../../host/context.js";
import { createHost } from "../../host/host.js";
import { openInNewTab } from "./files.js";
import { writeXlsx } from "./write-xlsx.js";

/** The add-in in its frame, with the host that it talks to. Hiding the pane leaves the add-in running. */
export class Pane {
  host;
  #model;
  #addin;
  #onHost;
  #frame = document.querySelector("#pane iframe");

  constructor(model, addin, onHost) {
    this.#model = model;
    this.#addin = addin;
    this.#onHost = onHost;
    document.getElementById("close-pane").onclick = () => this.show(false);
  }

  show(isVisible) {
    document.getElementById("pane").hidden = !isVisible;
  }

  /** Loads the add-in afresh, as when the workbook is reopened. */
  async start(theme) {
    this.host?.close();
    this.host = createHost({
      model: this.#model,
      theme,
      save: (model) => writeXlsx(model, this.#addin.namespace, { keepsSpills: true }),
      onPane: (isVisible) => this.show(isVisible),
      onWorkbook: (bytes) => openInNewTab(new Blob([bytes]), "Book2.xlsx"),
    });
    this.#onHost(this.host);
    await new Promise((resolve) => {
      this.#frame.onload = resolve;
      this.#frame.src = this.#addin.page;
    });
    const addin = this.#frame.contentWindow;
    await addin.Office.onReady();
    enforceApiVersion(addin);
  }
}
