import { enforceApiVersion } from "../../host/context.js";
import { createHost } from "../../host/host.js";
import { openInNewTab } from "./files.js";
import { playMacWebView } from "./mac.js";
import { writeXlsx } from "./write-xlsx.js";

/** The add-in in its frame, with the host that it talks to. Hiding the pane leaves the add-in running. */
export class Pane {
  host;
  lostDownloads = [];
  #model;
  #addin;
  #conditions;
  #onHost;
  #frame = document.querySelector("#pane iframe");

  constructor(model, addin, conditions, onHost) {
    this.#model = model;
    this.#addin = addin;
    this.#conditions = conditions;
    this.#onHost = onHost;
    document.getElementById("close-pane").onclick = () => this.show(false);
  }

  show(isVisible) {
    document.getElementById("pane").hidden = !isVisible;
    this.host.isPaneVisible = isVisible;
  }

  /** The frame calls it as it starts. Office.js finds its host in `window.external`. */
  prepare(window) {
    window.external = this.host.external;
    if (this.#conditions.mac) playMacWebView(window, (name) => this.lostDownloads.push(name));
  }

  /** Loads the add-in afresh, as when the workbook is reopened. */
  async start(theme) {
    this.host?.close();
    this.host = createHost({
      model: this.#model,
      theme,
      conditions: this.host?.conditions ?? this.#conditions,
      save: (model) => writeXlsx(model, this.#addin.namespace, { keepsSpills: true }),
      onPane: (isVisible) => this.show(isVisible),
      onWorkbook: (bytes) => openInNewTab(new Blob([bytes]), "Book2.xlsx"),
      onPage: (address) => window.open(address),
    });
    this.host.isPaneVisible = !document.getElementById("pane").hidden;
    this.#onHost(this.host);
    await new Promise((resolve) => {
      this.#frame.onload = resolve;
      this.#frame.src = this.#addin.page;
    });
    const addin = this.#frame.contentWindow;
    await addin.Office.onReady();
    enforceApiVersion(addin);
    this.host.playConditions(addin);
  }
}
