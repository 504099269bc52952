// The built-ins that the source uses and Safari lacks before version 16. It must run before anything else.
import at from "core-js-pure/es/array/virtual/at";
import findLast from "core-js-pure/es/array/virtual/find-last";
import findLastIndex from "core-js-pure/es/array/virtual/find-last-index";
import toReversed from "core-js-pure/es/array/virtual/to-reversed";
import toSorted from "core-js-pure/es/array/virtual/to-sorted";
import toSpliced from "core-js-pure/es/array/virtual/to-spliced";
import withItem from "core-js-pure/es/array/virtual/with";
import hasOwn from "core-js-pure/es/object/has-own";

function supply(owner, methods) {
  for (const [name, value] of Object.entries(methods)) {
    if (!(name in owner)) Object.defineProperty(owner, name, { value, writable: true, configurable: true });
  }
}

export function addMissingBuiltIns() {
  supply(Array.prototype, { at, findLast, findLastIndex, toReversed, toSorted, toSpliced, with: withItem });
  supply(Object.getPrototypeOf(Uint8Array.prototype), { at, findLast, findLastIndex });
  supply(String.prototype, { at });
  supply(Object, { hasOwn });
}

addMissingBuiltIns();
