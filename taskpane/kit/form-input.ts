import {
  useEffect,
  useRef,
  type DOMAttributes,
  type FocusEvent,
  type KeyboardEvent,
  type MouseEvent,
} from "react";
import { flushSync } from "react-dom";

type FormKey = KeyboardEvent<HTMLFormElement>;

const FIELDS = "input:enabled:not([hidden]), select:enabled";
const STOPS = `${FIELDS}, [type=submit]`;

function focusNextField({ target, currentTarget: form }: FormKey): void {
  const stops = [...form.querySelectorAll<HTMLElement>(STOPS)];
  stops[stops.findIndex((stop) => stop === target) + 1]?.focus();
}

function onEnter(event: FormKey): void {
  const { target, currentTarget: form } = event;
  if (event.key !== "Enter" || event.nativeEvent.isComposing) return;
  const isPosting = event.ctrlKey || event.metaKey;
  if (!isPosting && !(target instanceof HTMLInputElement || target instanceof HTMLSelectElement)) return;
  event.preventDefault();
  event.stopPropagation();
  // The same key may have made a choice in a list, which can change both the fields and the commands.
  flushSync(() => undefined);
  if (!isPosting) focusNextField(event);
  else if (!event.repeat) form.querySelector<HTMLElement>("[type=submit]")?.click();
}

function buttonUnder({ target }: MouseEvent): HTMLButtonElement | null {
  return target instanceof Element ? target.closest("button") : null;
}

/** Spread it on a form. Enter moves to the next field, and Ctrl+Enter presses the main button. */
export const formInput: DOMAttributes<HTMLFormElement> = {
  /** An open list needs Enter to pick its option. A closed one would take it to open, so it isn't given it. */
  onKeyDownCapture(event) {
    const hasOpenList =
      event.target instanceof Element && event.target.getAttribute("aria-expanded") === "true";
    if (!hasOpenList) onEnter(event);
  },
  onKeyDown: onEnter,
  /** A field that is left may grow a message, and move the button from under the pointer. So it is left last. */
  onMouseDown(event) {
    if (buttonUnder(event)) event.preventDefault();
  },
  onClickCapture(event) {
    const isByPointer = event.detail > 0;
    if (isByPointer) buttonUnder(event)?.focus();
  },
};

interface Focused {
  readonly form: HTMLFormElement;
  readonly element: Element;
  /** The element itself, or the nearest field above it. */
  readonly field?: HTMLElement;
}

/**
 * Gives a form's `onFocus`. A button such as "Add as a new customer" goes once it has done its work, and
 * would take the keyboard with it, so the focus moves to the field above it.
 */
export function useKeptFocus(): (event: FocusEvent<HTMLFormElement>) => void {
  const last = useRef<Focused>(undefined);
  useEffect(() => {
    if (!last.current || last.current.element.isConnected) return;
    const { form, field } = last.current;
    last.current = undefined;
    if (!document.hasFocus() || document.activeElement !== document.body) return;
    (field?.isConnected ? field : form.querySelector<HTMLElement>(STOPS))?.focus();
  });
  return ({ target, currentTarget: form }) => {
    const fields = [...form.querySelectorAll<HTMLElement>(FIELDS)];
    const isUpToIt = (field: Element): boolean =>
      field === target || Boolean(field.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_FOLLOWING);
    if (form.contains(target)) last.current = { form, element: target, field: fields.findLast(isUpToIt) };
  };
}
