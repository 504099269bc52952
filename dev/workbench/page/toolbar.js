import { openInNewTab } from "./files.js";
import { attempt, showNotice } from "./notice.js";

const element = (id) => document.getElementById(id);

export function wireFileButtons(save) {
  const chooser = element("chooser");
  element("new").onclick = () => openInNewTab();
  element("open").onclick = () => chooser.click();
  element("save").onclick = save;
  chooser.onchange = () => {
    const [file] = chooser.files;
    if (file) openInNewTab(file, file.name);
    chooser.value = "";
  };
}

/** Each acts on the active sheet and its selection. `user()` gives the current host's user. */
export function wireSheetButtons(model, user) {
  const actions = {
    "sort-ascending": (sheet, { column }) => user().sort(sheet.id, column),
    "sort-descending": (sheet, { column }) => user().sort(sheet.id, column, { descending: true }),
    "insert-rows": (sheet, { row, rows }) => user().insertRows(sheet.id, row, rows),
    "delete-rows": (sheet, { row, rows }) => user().deleteRows(sheet.id, row, rows),
    "delete-sheet": (sheet) => user().deleteSheet(sheet.id),
    protect: (sheet) => (sheet.protection ? user().unprotect(sheet.id) : user().protect(sheet.id)),
  };
  const activeSheet = () => model.sheet(model.activeSheetId);
  for (const [id, action] of Object.entries(actions)) {
    element(id).onclick = () => attempt(() => action(activeSheet(), model.selection[0]));
  }

  const label = () => {
    element("protect").textContent = activeSheet().protection ? "Unprotect sheet" : "Protect sheet";
  };
  label();
  model.subscribe(({ type }) => ["protection", "activeSheet"].includes(type) && label());
}

export function addRibbonButtons(buttons, pane) {
  for (const { label, tip, icon, action } of buttons) {
    const button = Object.assign(document.createElement("button"), { title: tip });
    button.append(Object.assign(new Image(), { src: icon, alt: "" }), label);
    button.onclick = async () => {
      showNotice();
      if (!action) return pane.show(true);
      button.ariaBusy = "true";
      await pane.host.command(action).finally(() => (button.ariaBusy = null));
    };
    element("ribbon").append(button);
  }
}

/** Applies the theme that the address asks for, or else the system's. `onTheme` is told of it too. */
export function wireThemeButton(onTheme) {
  const apply = (theme) => {
    document.documentElement.dataset.theme = theme;
    element("theme").textContent = theme === "dark" ? "Light" : "Dark";
    element("theme").onclick = () => apply(theme === "dark" ? "light" : "dark");
    return onTheme(theme);
  };
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  return apply(new URLSearchParams(location.search).get("theme") ?? system);
}
