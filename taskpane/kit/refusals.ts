import { createContext, use, useLayoutEffect } from "react";
import type { Refusal } from "../../src/api";

export interface FormRefusals {
  readonly refusals: readonly Refusal[];
  /** Until the user tries to post, a field that is empty or being typed in isn't found fault with. */
  readonly wasTried: boolean;
  /** Says that a field of this name is on show, so that the form needn't list its refusals. Gives the undoing. */
  readonly registerField: (name: string) => () => void;
}

export const RefusalsContext = createContext<FormRefusals>({
  refusals: [],
  wasTried: false,
  registerField: () => () => undefined,
});

/** What to show beside the field that the rules call `name`. `isSettled` means filled in and left. */
export function useRefusal(name: string | undefined, isSettled = false): string | undefined {
  const { refusals, wasTried, registerField } = use(RefusalsContext);
  useLayoutEffect(() => (name === undefined ? undefined : registerField(name)), [registerField, name]);
  if (name === undefined || !(wasTried || isSettled)) return undefined;
  const messages = refusals.filter(({ field }) => field === name).map(({ message }) => message);
  return [...new Set(messages)].join(" ") || undefined;
}
