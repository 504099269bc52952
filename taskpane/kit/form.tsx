import { Button, Spinner } from "@fluentui/react-components";
import { useCallback, useRef, useState, type KeyboardEvent, type ReactElement, type ReactNode } from "react";
import { flushSync } from "react-dom";
import type { BatchRefusal, Command, Refusal } from "../../src/api";
import { ActionButton, isRepeatClick, useAction } from "./action";
import { usePost, usePreview, type PostOptions } from "./commands";
import { Note } from "./layout";
import { announceFailure, message as lastMessage } from "./messages";
import { RefusalsContext } from "./refusals";

export interface Binding<Value> {
  /** The command's field, as a refusal names it: "date", or "lines.1.account". */
  readonly name?: string;
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

export interface Fields<Values> {
  readonly values: Values;
  readonly set: (changes: Partial<Values>) => void;
  /** Spread it on a field: `<TextField label="Name" {...bind("name")} />`. */
  readonly bind: <Name extends keyof Values & string>(name: Name) => Binding<Values[Name]>;
}

export function fieldsOf<Values>(values: Values, set: Fields<Values>["set"], prefix = ""): Fields<Values> {
  return {
    values,
    set,
    bind: (name) => ({
      name: prefix + name,
      value: values[name],
      onChange(value) {
        const changes: Partial<Values> = {};
        changes[name] = value;
        set(changes);
      },
    }),
  };
}

const keptValues = new Map<string, object>();

/**
 * A form's values. Name them as the command does, and its refusals find their fields. With `keepAs`, a name
 * of your own, they outlast a visit to another screen until `forget` is called.
 */
export function useFields<Values extends object>(
  initial: Values,
  keepAs?: string,
): Fields<Values> & { readonly forget: () => void } {
  const [values, setValues] = useState<Values>(() => ({ ...initial, ...keptValues.get(keepAs ?? "") }));
  function set(changes: Partial<Values>): void {
    setValues((now) => ({ ...now, ...changes }));
    if (keepAs) keptValues.set(keepAs, { ...values, ...keptValues.get(keepAs), ...changes });
  }
  return { ...fieldsOf(values, set), forget: () => keptValues.delete(keepAs ?? "") };
}

interface CommandFormProps extends PostOptions {
  readonly commands: readonly Command[];
  /** The main button's label. */
  readonly submit: string;
  /** The pane's own reasons not to post, such as a period that hasn't ended. */
  readonly objections?: readonly Refusal[];
  /** The name of the field that a refusal belongs beside, when it isn't the refusal's own `field`. */
  readonly locate?: (refusal: BatchRefusal) => string | undefined;
  readonly onCancel?: () => void;
  readonly cancel?: string;
  /** Stays in view with the buttons, as a running difference should. */
  readonly summary?: ReactNode;
  readonly children: ReactNode;
}

function isEnter(event: KeyboardEvent): boolean {
  return event.key === "Enter" && !event.nativeEvent.isComposing;
}

function focusNextField(event: KeyboardEvent<HTMLFormElement>): void {
  const { target, currentTarget: form } = event;
  if (!isEnter(event) || !(target instanceof HTMLInputElement || target instanceof HTMLSelectElement)) return;
  event.preventDefault();
  event.stopPropagation();
  const stops = [...form.querySelectorAll<HTMLElement>("input:enabled, select:enabled, [type=submit]")];
  const next = stops[stops.indexOf(target) + 1];
  next?.focus();
  if (next instanceof HTMLInputElement) next.select();
}

function useShownFields(): [readonly string[], (name: string) => () => void] {
  const [shownFields, setShownFields] = useState<readonly string[]>([]);
  const registerField = useCallback((name: string) => {
    setShownFields((names) => [...names, name]);
    return () => setShownFields((names) => names.toSpliced(names.indexOf(name), 1));
  }, []);
  return [shownFields, registerField];
}

/**
 * Previews its commands as they are typed, puts each refusal beside its field, and posts them once. What is
 * posted is for ever, so Enter only moves to the next field, and Ctrl+Enter posts.
 */
export function CommandForm(props: CommandFormProps): ReactElement {
  const { commands, objections = [], locate, onCancel, summary, children } = props;
  const form = useRef<HTMLFormElement>(null);
  const [wasTried, setTried] = useState(false);
  const [shownFields, registerField] = useShownFields();
  const { isBusy, run } = useAction();
  const post = usePost();
  const refused = usePreview(commands).refusals;
  const refusals = [...objections, ...refused.map((one) => (locate ? { ...one, field: locate(one) } : one))];
  const unplaced = refusals.filter(({ field }) => field === undefined || !shownFields.includes(field));

  async function submit(): Promise<void> {
    // An earlier "Posted" mustn't stand beside this form's refusal.
    lastMessage.set(undefined);
    flushSync(() => setTried(refusals.length > 0));
    if (refusals.length > 0) return form.current?.querySelector<HTMLElement>("[aria-invalid=true]")?.focus();
    const [late] = await post(commands, props);
    if (late) announceFailure(`Nothing was posted. ${late.message}`);
  }

  /** An open list needs Enter to pick its option. A closed one would take it to open, so it isn't given it. */
  function captureEnter(event: KeyboardEvent<HTMLFormElement>): void {
    if (!isEnter(event) || (event.target instanceof Element && event.target.ariaExpanded === "true")) return;
    if (event.ctrlKey || event.metaKey) {
      event.preventDefault();
      event.stopPropagation();
      if (!event.repeat) run(submit);
    } else {
      focusNextField(event);
    }
  }

  return (
    <form
      ref={form}
      className="stack"
      onKeyDownCapture={captureEnter}
      onKeyDown={focusNextField}
      onSubmit={(event) => event.preventDefault()}
    >
      <RefusalsContext value={{ refusals, wasTried, registerField }}>
        {children}
        <div className={summary ? "form-foot pinned" : "form-foot"}>
          {summary}
          {wasTried &&
            [...new Set(unplaced.map(({ message }) => message))].map((message) => (
              <Note key={message} intent="error">
                {message}
              </Note>
            ))}
          <div className="buttons">
            <Button
              type="submit"
              appearance="primary"
              icon={isBusy ? <Spinner size="extra-tiny" aria-hidden /> : undefined}
              disabledFocusable={isBusy}
              aria-keyshortcuts="Control+Enter"
              onClick={(event) => isRepeatClick(event) || run(submit)}
            >
              {props.submit}
            </Button>
            {onCancel && <Button onClick={onCancel}>{props.cancel ?? "Cancel"}</Button>}
            {summary && <span className="quiet push-right">Ctrl+Enter</span>}
          </div>
        </div>
      </RefusalsContext>
    </form>
  );
}

interface CommandButtonProps extends PostOptions {
  readonly commands: readonly Command[];
  readonly appearance?: "primary";
  readonly size?: "small";
  readonly children: ReactNode;
}

/** Posts commands that need no form. A refusal is shown at the foot of the pane. */
export function CommandButton({
  commands,
  ask,
  done,
  onPosted,
  ...button
}: CommandButtonProps): ReactElement {
  const post = usePost();
  async function action(): Promise<void> {
    const refusals = await post(commands, { ask, done, onPosted });
    if (refusals.length > 0) announceFailure(refusals.map(({ message }) => message).join(" "));
  }
  return <ActionButton {...button} action={action} />;
}
