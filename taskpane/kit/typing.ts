import { useState, type FocusEvent } from "react";
import type { Binding } from "./form-values";
import { forgetFailure } from "./messages";

type InputFocus = FocusEvent<HTMLInputElement>;

interface Typing {
  /** The user's own spelling of the value, until they leave the field. */
  readonly typed?: string;
  readonly type: (text: string) => void;
  /** Gives the field a value that wasn't typed. */
  readonly settle: (value: string) => void;
  readonly onFocus: (event: InputFocus) => void;
  readonly onBlur: (event: InputFocus) => void;
}

interface Typeable extends Binding<string> {
  readonly read: (typed: string) => string;
}

/** What every field that is typed in does. However the user arrives, typing replaces what was there. */
export function useTyping({ value, onChange, read }: Typeable): Typing {
  const [text, setText] = useState<string>();
  const typed = text !== undefined && read(text) === value ? text : undefined;

  function change(changed: string, spelling?: string): void {
    forgetFailure();
    setText(spelling);
    onChange(changed);
  }

  return {
    typed,
    type: (spelling) => change(read(spelling), spelling),
    settle: (changed) => change(changed),
    onFocus({ target }) {
      if (typed === undefined) target.select();
    },
    onBlur({ target }) {
      // A look at another window isn't leaving the field, and the user goes on typing where they were.
      if (target !== document.activeElement) setText(undefined);
    },
  };
}
