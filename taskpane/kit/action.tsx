import { Button, Spinner, type ButtonProps } from "@fluentui/react-components";
import { useRef, useState, type MouseEvent, type ReactElement, type ReactNode } from "react";
import { announceFailure, forgetFailure } from "./messages";

export interface Action {
  readonly isBusy: boolean;
  /** Does nothing while earlier work is running. A failure is shown at the foot of the pane. */
  readonly run: (work: () => unknown) => void;
}

export function useAction(): Action {
  const [isBusy, setBusy] = useState(false);
  // State changes only at the next render, which a second click can beat.
  const isRunning = useRef(false);
  async function run(work: () => unknown): Promise<void> {
    if (isRunning.current) return;
    isRunning.current = true;
    setBusy(true);
    forgetFailure();
    try {
      await work();
    } catch (error) {
      announceFailure(error);
    } finally {
      isRunning.current = false;
      setBusy(false);
    }
  }
  return { isBusy, run: (work) => void run(work) };
}

/** The second click of a double click can come after the first one's work has finished. */
export function isRepeatClick(event: MouseEvent): boolean {
  return event.detail > 1;
}

interface ActionButtonProps extends Pick<ButtonProps, "appearance" | "size" | "disabled"> {
  readonly action: () => unknown;
  readonly icon?: ReactElement;
  readonly children: ReactNode;
}

/** Goes to a search field whose text is queried, if there is one, since work done now would drop that text. */
export function focusQueriedField(): boolean {
  const field = document.querySelector<HTMLElement>("main input[role=combobox][aria-invalid=true]");
  field?.focus();
  return field !== null;
}

/** A button for work that takes a while or may fail. A screen's main button waits for any queried search field. */
export function ActionButton({ action, icon, ...button }: ActionButtonProps): ReactElement {
  const { isBusy, run } = useAction();
  const isHeldUp = (): boolean => button.appearance === "primary" && focusQueriedField();
  return (
    <Button
      {...button}
      icon={isBusy ? <Spinner size="extra-tiny" aria-hidden /> : icon}
      disabledFocusable={isBusy}
      onClick={(event) => isRepeatClick(event) || isHeldUp() || run(action)}
    />
  );
}
