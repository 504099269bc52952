import { useEffect, useState, type ReactElement } from "react";
import { Store } from "../../src/api";
import { announceFailure } from "./messages";
import type { Answer, Asked, Choices, Question, Wanted } from "./question";
import { useStore } from "./session";

export type { Question, Wanted };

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

/** Shows what is being asked. Fluent's dialog is large, so it is fetched just after the pane has started. */
export function QuestionDialog(): ReactElement | undefined {
  const question = useStore(asked);
  const [loaded, setLoaded] = useState<typeof import("./open-question")>();
  useEffect(() => {
    import("./open-question").then(setLoaded, () => {
      if (!question) return;
      question.answer();
      announceFailure("A part of the pane couldn't be fetched, so nothing was done. Check your connection.");
    });
  }, [question]);
  return loaded && <loaded.AnyQuestion question={question} />;
}
