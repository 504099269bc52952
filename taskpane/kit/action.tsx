import { Button, Spinner, type ButtonProps } from "@fluentui/react-components";
import { useState, type MouseEvent, type ReactElement, type ReactNode } from "react";
import { Store } from "../../src/api";
import { announceFailure, forgetFailure } from "./messages";
import { currentVisit } from "./navigation";
import { useStore } from "./session";

export interface Action {
  readonly isBusy: boolean;
  /** Does nothing while earlier work is running. A failure is shown at the foot of the pane. */
  readonly run: (work: () => unknown) => void;
}

const sharedWork = new Map<string, Store<boolean>>();

function busyStoreOf(name: string): Store<boolean> {
  const store = sharedWork.get(name) ?? new Store(false);
  sharedWork.set(name, store);
  return store;
}

/**
 * Actions with the same `sharedAs` are busy together. Work goes on when its screen is left, so without that
 * the screen could be opened again and the same thing posted twice.
 */
export function useAction(sharedAs?: string): Action {
  const [ownStore] = useState(() => new Store(false));
  const busy = sharedAs === undefined ? ownStore : busyStoreOf(sharedAs);
  async function run(work: () => unknown): Promise<void> {
    if (busy.get()) return;
    busy.set(true);
    forgetFailure();
    try {
      await work();
    } catch (error) {
      announceFailure(error);
    } finally {
      busy.set(false);
    }
  }
  return { isBusy: useStore(busy), run: (work) => void run(work) };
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
  const isMain = button.appearance === "primary";
  const { screen } = useStore(currentVisit);
  const { isBusy, run } = useAction(isMain ? screen : undefined);
  const isHeldUp = (): boolean => isMain && focusQueriedField();
  return (
    <Button
      {...button}
      icon={isBusy ? <Spinner size="extra-tiny" aria-hidden /> : icon}
      disabledFocusable={isBusy}
      onClick={(event) => isRepeatClick(event) || isHeldUp() || run(action)}
    />
  );
}
