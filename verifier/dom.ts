import { printable } from "../src/values/text";

type Tag = keyof HTMLElementTagNameMap;
export type Child = Node | string;

/** Strings go in as text, never as markup, and without the characters that would show a figure backwards. */
export function element<Name extends Tag>(tag: Name, ...children: Child[]): HTMLElementTagNameMap[Name] {
  const made = document.createElement(tag);
  made.append(...children.map((child) => (typeof child === "string" ? printable(child) : child)));
  return made;
}

export function styled<Name extends Tag>(
  className: string,
  tag: Name,
  ...children: Child[]
): HTMLElementTagNameMap[Name] {
  return Object.assign(element(tag, ...children), { className });
}

export function button(label: string, onPress: () => void, className = ""): HTMLButtonElement {
  return Object.assign(styled(className, "button", label), { type: "button", onclick: onPress });
}

export function input(type: string, value: string): HTMLInputElement {
  return Object.assign(element("input"), { type, value });
}

/** One of the page's own elements. */
export function byId<Kind extends HTMLElement>(id: string, kind: new () => Kind): Kind {
  const found = document.getElementById(id);
  if (found instanceof kind) return found;
  throw new Error(`The page has no ${id} element.`);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
