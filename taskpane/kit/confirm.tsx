import {
  Button,
  Dialog,
  DialogActions,
  DialogBody,
  DialogContent,
  DialogSurface,
  DialogTitle,
} from "@fluentui/react-components";
import type { ReactElement, ReactNode } from "react";
import { Store } from "../../src/api";
import { isRepeatClick } from "./action";
import { useStore } from "./session";

export interface Question {
  readonly title: string;
  readonly body: ReactNode;
  /** What going ahead does, such as "Close the books". */
  readonly yes: string;
}

interface Asked extends Omit<Question, "yes"> {
  /** Each question gets a dialog of its own, which takes the focus, even when it follows another at once. */
  readonly id: number;
  readonly choices: readonly string[];
  readonly answer: (choice?: string) => void;
}

const asked = new Store<Asked | undefined>(undefined);
let lastId = 0;
/** What had the focus before the first of a run of questions. */
let opener: Element | null | undefined;

function giveFocusBack(): void {
  if (asked.get()) return;
  if (opener instanceof HTMLElement) opener.focus();
  opener = undefined;
}

/** Gives the choice that was pressed, or undefined for Cancel. The last choice is the main one. */
export function choose(question: Omit<Asked, "id" | "answer">): Promise<string | undefined> {
  asked.get()?.answer();
  opener ??= document.activeElement;
  return new Promise((resolve) => {
    function answer(choice?: string): void {
      asked.set(undefined);
      setTimeout(giveFocusBack);
      resolve(choice);
    }
    asked.set({ ...question, id: ++lastId, answer });
  });
}

export async function confirm({ yes, ...question }: Question): Promise<boolean> {
  return (await choose({ ...question, choices: [yes] })) === yes;
}

/** Shows what `confirm` and `choose` ask. Cancel comes first, so that a stray Enter changes nothing. */
export function QuestionDialog(): ReactElement | undefined {
  const question = useStore(asked);
  if (!question) return undefined;
  const { id, title, body, choices, answer } = question;
  return (
    <Dialog key={id} open modalType="alert" onOpenChange={() => answer()}>
      <DialogSurface className="dialog">
        <DialogBody>
          <DialogTitle>{title}</DialogTitle>
          <DialogContent className="stack">{body}</DialogContent>
          <DialogActions>
            <Button onClick={(event) => isRepeatClick(event) || answer()}>Cancel</Button>
            {choices.map((choice) => (
              <Button
                key={choice}
                appearance={choice === choices.at(-1) ? "primary" : "secondary"}
                onClick={(event) => isRepeatClick(event) || answer(choice)}
              >
                {choice}
              </Button>
            ))}
          </DialogActions>
        </DialogBody>
      </DialogSurface>
    </Dialog>
  );
}
