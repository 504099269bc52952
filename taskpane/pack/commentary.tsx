import { Button, Textarea } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { makeCommand, monthOf, shorten, type Day } from "../../src/api";
import { isOutdated, monthName, OUTDATED } from "../../src/subjects/pack/api";
import { whenAndWho } from "../kit/days";
import { FieldFrame } from "../kit/fields";
import { CommandButton, CommandForm, useFields } from "../kit/form";
import { Buttons, Note, Screen, Section } from "../kit/layout";
import { go, goBack } from "../kit/navigation";
import { useBooks } from "../kit/session";

const LONGEST_EXCERPT = 160;

export function CommentarySection({ to }: { readonly to: Day }): ReactElement {
  const books = useBooks();
  const month = monthOf(to);
  const written = books.packs.commentaries.get(month);
  const write = (
    <Button size="small" onClick={() => go("pack", { action: "commentary", id: to })}>
      {written ? "Revise" : "Write"}
    </Button>
  );
  return (
    <Section title="Commentary" action={write}>
      {written ? (
        <>
          <p>{shorten(written.paragraphs.join(" "), LONGEST_EXCERPT)}</p>
          <p className="quiet">{whenAndWho(written.stamp)}</p>
        </>
      ) : (
        <p className="quiet">None has been written for {monthName(to)}.</p>
      )}
      {written && isOutdated(books, month, written) && (
        <Note intent="warning">
          <div className="stack tight">
            <p>{OUTDATED} The pack says so, until you revise or confirm it.</p>
            <Buttons>
              <CommandButton
                size="small"
                commands={[makeCommand({ do: "setCommentary", month, paragraphs: written.paragraphs })]}
                done="The commentary now stands for the figures as they are."
              >
                It still holds
              </CommandButton>
            </Buttons>
          </div>
        </Note>
      )}
    </Section>
  );
}

export function CommentaryForm({ to }: { readonly to: Day }): ReactElement {
  const month = monthOf(to);
  const written = useBooks().packs.commentaries.get(month);
  const fields = useFields({ text: written?.paragraphs.join("\n\n") ?? "" }, `commentary ${month}`);
  const paragraphs = fields.values.text.split(/[\r\n]+/).filter((line) => line.trim() !== "");
  const isRemoving = written !== undefined && paragraphs.length === 0;
  return (
    <Screen title={`Commentary on ${monthName(to)}`}>
      <CommandForm
        commands={[makeCommand({ do: "setCommentary", month, paragraphs })]}
        submit={isRemoving ? "Remove it" : "Save"}
        done={isRemoving ? "The commentary is removed." : "The commentary is saved."}
        kept={[fields]}
        onPosted={goBack}
        onCancel={goBack}
      >
        <FieldFrame label="Commentary" hint="Each line is a paragraph. Earlier versions stay in the Journal.">
          <Textarea
            autoFocus
            rows={14}
            resize="vertical"
            textarea={{ style: { maxHeight: "none" } }}
            value={fields.values.text}
            onChange={(_, { value }) => fields.set({ text: value })}
          />
        </FieldFrame>
      </CommandForm>
    </Screen>
  );
}
