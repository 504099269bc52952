import type { ReactElement } from "react";
import { briefly, FAR_DATE, type Caution } from "../../src/api";
import { confirm, type Question } from "./confirm";
import { Note } from "./layout";

const MOST_OF_A_KIND = 3;

export function CautionList({ cautions }: { readonly cautions: readonly Caution[] }): ReactElement {
  return (
    <>
      {briefly(cautions, MOST_OF_A_KIND).map(({ message }, index) => (
        <Note key={index} intent="warning">
          {message}
        </Note>
      ))}
    </>
  );
}

function questionOn(cautions: readonly Caution[], posts: boolean): Omit<Question, "body"> {
  if (cautions.every(({ code }) => code === FAR_DATE)) {
    return { title: "Is the date right?", yes: posts ? "Post on that date" : "Use that date" };
  }
  return { title: "Is this right?", yes: "Go ahead anyway" };
}

/**
 * Whether to go on. It asks in one dialog about the cautions and the screen's own question, and asks nothing when
 * there is neither.
 */
export async function acceptsCautions(
  cautions: readonly Caution[],
  own?: Question,
  { posts = true } = {},
): Promise<boolean> {
  if (cautions.length === 0) return own ? confirm(own) : true;
  const body = (
    <>
      <CautionList cautions={cautions} />
      {own?.body}
    </>
  );
  return confirm({ ...(own ?? questionOn(cautions, posts)), body, isDoubtful: true });
}
