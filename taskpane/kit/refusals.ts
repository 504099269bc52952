import { createContext, use, useLayoutEffect } from "react";
import { complaintIn, type Refusal } from "../../src/api";
import { aboutField, plainNameOf } from "./field-names";

/** A refusal whose message doesn't call its field by the command's name for it. */
export interface FormRefusal extends Refusal {
  /** What is wrong with the field, such as "is blank. Fill it in.", to follow the label that the user sees. */
  readonly complaint?: string;
}

export function formRefusalOf(refusal: Refusal): FormRefusal {
  const complaint = complaintIn(refusal);
  // A message may name its field in brackets, for the command line's sake.
  if (complaint === undefined)
    return { ...refusal, message: refusal.message.replace(` (“${refusal.field}”)`, "") };
  return { ...refusal, complaint, message: `${plainNameOf(refusal.field ?? "")} ${complaint}` };
}

/** Each thing to say, once. With a `label`, they are said of the field that has it. */
export function messagesOf(refusals: readonly FormRefusal[], label?: string): string[] {
  const messages = refusals.map(({ message, complaint }) =>
    label && complaint ? aboutField(label, complaint) : message,
  );
  return [...new Set(messages)];
}

/** For refusals that have no form to be shown in. */
export function refusalsInWords(refusals: readonly Refusal[]): string {
  return messagesOf(refusals.map(formRefusalOf)).join(" ");
}

/** A field on show, as it makes itself known to its form. */
export interface ShownField {
  /** What the rules call it. The form needn't list the refusals that name it. */
  readonly name?: string;
  /** It holds text that it couldn't read, so the form mustn't post, whether or not the commands carry it. */
  readonly isQueried?: boolean;
}

export interface FormRefusals {
  readonly refusals: readonly FormRefusal[];
  /** Until the user tries to post, a field that is empty or being typed in isn't found fault with. */
  readonly wasTried: boolean;
  /** Gives the undoing. */
  readonly registerField: (field: ShownField) => () => void;
}

export const RefusalsContext = createContext<FormRefusals>({
  refusals: [],
  wasTried: false,
  registerField: () => () => undefined,
});

interface FieldState extends ShownField {
  readonly label?: string;
  /** Filled in and left. */
  readonly isSettled?: boolean;
}

interface Fault {
  /** Whether it is time to find fault with the field. */
  readonly isDue: boolean;
  /** What the rules have to say beside it, once that is due. */
  readonly refusal?: string;
}

export function useFault({ name, label, isSettled = false, isQueried }: FieldState): Fault {
  const { refusals, wasTried, registerField } = use(RefusalsContext);
  useLayoutEffect(() => registerField({ name, isQueried }), [registerField, name, isQueried]);
  const isDue = wasTried || isSettled;
  const own = isDue && name !== undefined ? refusals.filter(({ field }) => field === name) : [];
  return { isDue, refusal: messagesOf(own, label).join(" ") || undefined };
}

/** What to show beside a control of your own for the field that the rules call `name`. */
export function useRefusal(name: string | undefined, label?: string): string | undefined {
  return useFault({ name, label }).refusal;
}
