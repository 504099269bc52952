import type { ReactElement } from "react";
import type { Command } from "../../src/api";
import { usePreview } from "../kit/commands";
import { EntryLines } from "../kit/entry-lines";
import { Section } from "../kit/layout";

export function WhatItPosts({
  commands,
}: {
  readonly commands: readonly Command[];
}): ReactElement | undefined {
  const { books, entries } = usePreview(commands);
  const [entry] = entries;
  return (
    entry && (
      <Section title="What it posts">
        <EntryLines lines={entry.lines} books={books} />
      </Section>
    )
  );
}
