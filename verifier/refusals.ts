import { Refused } from "../src/books/refusal";

/** The period may come from a forged cover, and what the books refuse to say of it mustn't hide the verdict. */
export function unlessRefused<Answer>(ask: () => Answer, instead: (reason: string) => Answer): Answer {
  try {
    return ask();
  } catch (error) {
    if (error instanceof Refused) return instead(error.message);
    throw error;
  }
}
