/** What Excel would take from the add-in's manifest: its functions, their namespace, and its buttons. */
export async function readAddin() {
  const source = await (await fetch("/addin/manifest.xml")).text();
  const manifest = new DOMParser().parseFromString(source, "text/xml");

  const resource = (element) =>
    manifest.querySelector(`Resources [id="${element.getAttribute("resid")}"]`).getAttribute("DefaultValue");
  const served = (element) => `/addin${new URL(resource(element)).pathname}`;

  const metadata = await fetch(served(manifest.querySelector("Metadata SourceLocation")));
  return {
    page: served(manifest.querySelector("Runtime")),
    namespace: resource(manifest.querySelector("Namespace")),
    functions: (await metadata.json()).functions,
    buttons: [...manifest.querySelectorAll("Control")].map((control) => ({
      label: resource(control.querySelector("Label")),
      tip: resource(control.querySelector("Description")),
      icon: served(control.querySelector('Image[size="64"]')),
      // A button with no action shows the pane.
      action: control.querySelector("FunctionName")?.textContent,
    })),
  };
}
