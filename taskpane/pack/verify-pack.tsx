import { useState, type ReactElement } from "react";
import type { Books } from "../../src/api";
import { verdictOnPack } from "../../src/session/pack/api";
import type { Verdict } from "../../src/tasks/api";
import { FileButton, type ChosenFile } from "../kit/file-button";
import { Buttons, Section } from "../kit/layout";
import { useBooks, useSession } from "../kit/session";
import { Headline, Passages } from "../verify/findings";

interface Checked {
  readonly books: Books;
  readonly name: string;
  readonly verdict: Verdict;
}

/** Checks a pack's file against the open books. Its verdict goes once they change. */
export function VerifyPack(): ReactElement {
  const session = useSession();
  const books = useBooks();
  const [checked, setChecked] = useState<Checked>();
  async function check({ name, bytes }: ChosenFile): Promise<void> {
    setChecked(undefined);
    setChecked({ books, name, verdict: await verdictOnPack(session, bytes) });
  }
  return (
    <Section title="A pack that was sent">
      <Buttons>
        <FileButton accept=".xlsx,.xlsm" onFile={check}>
          Verify a pack…
        </FileButton>
      </Buttons>
      {checked?.books === books && (
        <>
          <p className="quiet">This is about the file “{checked.name}”.</p>
          <Headline verdict={checked.verdict} isOwn={false} />
          <Passages verdict={checked.verdict} isOwn={false} />
        </>
      )}
    </Section>
  );
}
