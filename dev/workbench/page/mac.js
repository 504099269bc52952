// The web view of the oldest Excel for Mac that the manifest admits, as far as another browser can play it.

const TYPED_ARRAY_METHODS = ["at", "findLast", "findLastIndex", "toReversed", "toSorted", "with"];

/** What Safari 14.1 lacks, by the object that would hold it, less the few that Playwright needs in the page. */
export const MISSING_BUILT_INS = {
  "Array.prototype": [...TYPED_ARRAY_METHODS, "toSpliced"],
  "Uint8Array.prototype.__proto__": TYPED_ARRAY_METHODS,
  "Uint8Array.prototype": ["toBase64", "toHex"],
  "String.prototype": ["at", "isWellFormed", "toWellFormed"],
  "Set.prototype": ["union", "intersection", "difference", "isSubsetOf", "isSupersetOf", "isDisjointFrom"],
  "DataView.prototype": ["getBigInt64", "getBigUint64", "setBigInt64", "setBigUint64"],
  "AbortSignal.prototype": ["throwIfAborted"],
  "Crypto.prototype": ["randomUUID"],
  "HTMLDialogElement.prototype": ["showModal"],
  "HTMLFormElement.prototype": ["requestSubmit"],
  "HTMLInputElement.prototype": ["showPicker"],
  AbortSignal: ["any", "timeout"],
  Array: ["fromAsync"],
  Intl: ["Segmenter", "supportedValuesOf"],
  Map: ["groupBy"],
  Object: ["groupBy", "hasOwn"],
  Promise: ["try", "withResolvers"],
  RegExp: ["escape"],
  Uint8Array: ["fromBase64", "fromHex"],
  URL: ["canParse", "parse"],
  window: [
    "BroadcastChannel",
    "CompressionStream",
    "DecompressionStream",
    "requestIdleCallback",
    "structuredClone",
  ],
};

/** Gives the function that puts them back. It passes over what the window never had, so Node's will do. */
export function removeBuiltIns(window) {
  const removed = Object.entries(MISSING_BUILT_INS).flatMap(([path, names]) => {
    const owner = path === "window" ? window : path.split(".").reduce((object, key) => object?.[key], window);
    return names.flatMap((name) => {
      const descriptor = owner && Object.getOwnPropertyDescriptor(owner, name);
      return descriptor ? [{ owner, name, descriptor }] : [];
    });
  });
  for (const { owner, name } of removed) delete owner[name];
  return () =>
    removed.forEach(({ owner, name, descriptor }) => Object.defineProperty(owner, name, descriptor));
}

/** Nothing is saved, and the page is told nothing. */
function loseDownloads(window, onLost) {
  const { prototype } = window.HTMLAnchorElement;
  const { click } = prototype;
  prototype.click = function () {
    if (this.hasAttribute("download")) onLost(this.download);
    else click.call(this);
  };
}

/** Call it before the window's first script. `onLost` is given the name of each download. */
export function playMacWebView(window, onLost) {
  removeBuiltIns(window);
  loseDownloads(window, onLost);
}
