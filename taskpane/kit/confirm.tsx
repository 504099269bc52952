import {
  Button,
  Dialog,
  DialogActions,
  DialogBody,
  DialogContent,
  DialogSurface,
  DialogTitle,
  Field,
  Input,
} from "@fluentui/react-components";
import { useState, type ReactElement, type ReactNode } from "react";
import { Store } from "../../src/api";
import { isRepeatClick } from "./action";
import { useStore } from "./session";

export interface Question {
  readonly title: string;
  readonly body: ReactNode;
  /** What going ahead does, such as "Close the books". */
  readonly yes: string;
  /** Going ahead is probably a mistake, so Cancel is the main button. */
  readonly isDoubtful?: boolean;
}

/** Something that must be typed before going ahead. */
export interface Wanted {
  readonly label: string;
  readonly initial: string;
  readonly ifBlank: string;
}

interface Choices extends Omit<Question, "yes"> {
  readonly choices: readonly string[];
  readonly wanted?: Wanted;
}

interface Answer {
  readonly choice: string;
  readonly text: string;
}

interface Asked extends Choices {
  /** Each question gets a dialog of its own, which takes the focus, even when it follows another at once. */
  readonly id: number;
  readonly answer: (given?: Answer) => void;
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

function ask(question: Choices): Promise<Answer | undefined> {
  asked.get()?.answer();
  opener ??= document.activeElement;
  return new Promise((resolve) => {
    function answer(given?: Answer): void {
      asked.set(undefined);
      setTimeout(giveFocusBack);
      resolve(given);
    }
    asked.set({ ...question, id: ++lastId, answer });
  });
}

/** Gives the choice that was pressed, or undefined for Cancel. The last choice is the main one. */
export async function choose(question: Omit<Choices, "wanted">): Promise<string | undefined> {
  return (await ask(question))?.choice;
}

export async function confirm({ yes, ...question }: Question): Promise<boolean> {
  return (await choose({ ...question, choices: [yes] })) === yes;
}

/** Gives what was typed, which is never blank, or undefined for Cancel. */
export async function askForText(
  { yes, ...question }: Question,
  wanted: Wanted,
): Promise<string | undefined> {
  return (await ask({ ...question, choices: [yes], wanted }))?.text;
}

function OpenQuestion({ title, body, choices, wanted, isDoubtful, answer }: Asked): ReactElement {
  const [text, setText] = useState(wanted?.initial ?? "");
  const [wasTried, setTried] = useState(false);
  const isLacking = wanted !== undefined && text.trim() === "";

  function press(choice: string): void {
    if (isLacking) setTried(true);
    else answer({ choice, text: text.trim() });
  }

  return (
    <Dialog open modalType="alert" onOpenChange={() => answer()}>
      <DialogSurface className="dialog">
        <DialogBody>
          <DialogTitle>{title}</DialogTitle>
          <DialogContent className="stack">
            {body}
            {wanted && (
              <Field
                label={wanted.label}
                validationMessage={wasTried && isLacking ? wanted.ifBlank : undefined}
              >
                <Input
                  autoComplete="off"
                  value={text}
                  onChange={(_, { value }) => setText(value)}
                  onFocus={({ target }) => target.select()}
                />
              </Field>
            )}
          </DialogContent>
          <DialogActions>
            <Button
              appearance={isDoubtful ? "primary" : "secondary"}
              onClick={(event) => isRepeatClick(event) || answer()}
            >
              Cancel
            </Button>
            {choices.map((choice) => (
              <Button
                key={choice}
                appearance={choice === choices.at(-1) && !isDoubtful ? "primary" : "secondary"}
                onClick={(event) => isRepeatClick(event) || press(choice)}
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

/** Shows what is being asked. Cancel comes first, so that a stray Enter changes nothing. */
export function QuestionDialog(): ReactElement | undefined {
  const question = useStore(asked);
  return question && <OpenQuestion key={question.id} {...question} />;
}
