import { Button, Spinner } from "@fluentui/react-components";
import { useCallback, useRef, useState, type ReactElement, type ReactNode } from "react";
import { flushSync } from "react-dom";
import type { BatchRefusal, Command, Entry, Refusal } from "../../src/api";
import { ActionButton, isRepeatClick, useAction } from "./action";
import { usePost, usePreview, type PostOptions } from "./commands";
import { formInput, useKeptFocus } from "./form-input";
import { Note } from "./layout";
import { announceFailure, message as lastMessage } from "./messages";
import { followUp } from "./navigation";
import { formRefusalOf, messagesOf, RefusalsContext, refusalsInWords, type ShownField } from "./refusals";
import { forgetAll, UnsavedNote, type Kept } from "./unsaved-note";

export { fieldsOf, useFields, type Binding, type Fields } from "./form-values";

interface CommandFormProps extends PostOptions {
  readonly commands: readonly Command[];
  /** The main button's label. */
  readonly submit: string;
  /** The pane's own reasons not to post, such as a period that hasn't ended. */
  readonly objections?: readonly Refusal[];
  /** The name of the field that a refusal belongs beside, when it isn't the refusal's own `field`. */
  readonly locate?: (refusal: BatchRefusal) => string | undefined;
  /** Values from `useFields` with a `keepAs`. They are forgotten once the form is posted or cancelled. */
  readonly kept?: Kept;
  readonly onCancel?: () => void;
  readonly cancel?: string;
  /** Stays in view with the buttons, as a running difference should. */
  readonly summary?: ReactNode;
  readonly children: ReactNode;
}

function useShownFields(): [readonly ShownField[], (field: ShownField) => () => void] {
  const [shownFields, setShownFields] = useState<readonly ShownField[]>([]);
  const registerField = useCallback((field: ShownField) => {
    setShownFields((fields) => [...fields, field]);
    return () => setShownFields((fields) => fields.filter((other) => other !== field));
  }, []);
  return [shownFields, registerField];
}

/**
 * Previews its commands as they are typed, puts each refusal beside its field, and posts them once. What is
 * posted is for ever, so Enter only moves to the next field, and Ctrl+Enter posts.
 */
export function CommandForm(props: CommandFormProps): ReactElement {
  const { commands, objections = [], locate, kept = [], onCancel, summary, children } = props;
  const form = useRef<HTMLFormElement>(null);
  const [wasTried, setTried] = useState(false);
  const [shownFields, registerField] = useShownFields();
  const { isBusy, run } = useAction("posting a form");
  const post = usePost();
  const onFocus = useKeptFocus();
  const refused = usePreview(commands).refusals.map((one) => ({
    ...formRefusalOf(one),
    command: one.command,
    field: locate ? locate(one) : one.field,
  }));
  const refusals = [...objections, ...refused];
  const isPlaced = ({ field }: Refusal): boolean =>
    field !== undefined && shownFields.some(({ name }) => name === field);
  const saidBesideFields = messagesOf(refusals.filter(isPlaced));
  // A later command is often refused only for want of an earlier one, which would mislead.
  const causes = [...objections, ...refused.filter(({ command }) => command === refused[0]?.command)];
  const unplaced = messagesOf(causes).filter((message) => !saidBesideFields.includes(message));
  const isAtFault = refusals.length > 0 || shownFields.some(({ isQueried }) => isQueried);

  function onPosted(entries: readonly Entry[]): void {
    forgetAll(kept);
    props.onPosted?.(entries);
  }

  function cancel(): void {
    forgetAll(kept);
    onCancel?.();
  }

  async function submit(): Promise<void> {
    // An earlier "Posted" mustn't stand beside this form's refusal.
    lastMessage.set(undefined);
    flushSync(() => setTried(isAtFault));
    if (isAtFault) return form.current?.querySelector<HTMLElement>("[aria-invalid=true]")?.focus();
    const late = await post(commands, { ...props, onPosted: followUp(onPosted) });
    if (late.length > 0) announceFailure(`Nothing was posted. ${refusalsInWords(late.slice(0, 1))}`);
  }

  return (
    <form
      ref={form}
      className="stack"
      {...formInput}
      onFocus={onFocus}
      // A change made while the posting waits would be neither posted nor kept, so the fields don't take it.
      onChangeCapture={(event) => isBusy && event.stopPropagation()}
      onSubmit={(event) => event.preventDefault()}
    >
      <RefusalsContext value={{ refusals, wasTried, registerField }}>
        <UnsavedNote kept={kept} />
        {children}
        <div className={summary ? "form-foot pinned" : "form-foot"}>
          {summary}
          {wasTried &&
            unplaced.map((message) => (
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
            {onCancel && <Button onClick={cancel}>{props.cancel ?? "Cancel"}</Button>}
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
    const refusals = await post(commands, { ask, done, onPosted: onPosted && followUp(onPosted) });
    if (refusals.length > 0) announceFailure(refusalsInWords(refusals));
  }
  return <ActionButton {...button} action={action} />;
}
