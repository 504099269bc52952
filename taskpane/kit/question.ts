import type { ReactNode } from "react";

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

export interface Choices extends Omit<Question, "yes"> {
  readonly choices: readonly string[];
  readonly wanted?: Wanted;
}

export interface Answer {
  readonly choice: string;
  readonly text: string;
}

export interface Asked extends Choices {
  /** Each question gets a dialog of its own, which takes the focus, even when it follows another at once. */
  readonly id: number;
  readonly answer: (given?: Answer) => void;
}
