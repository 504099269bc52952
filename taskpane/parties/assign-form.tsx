import { useMemo, type ReactElement } from "react";
import { countOf, makeCommand } from "../../src/api";
import { dealingOf, sharesOf, type Party } from "../../src/subjects/parties/api";
import { EntryRow } from "../kit/entry-row";
import { TextField } from "../kit/fields";
import { CommandButton, useFields } from "../kit/form";
import { Buttons, Empty, Screen } from "../kit/layout";
import { List } from "../kit/list";
import { goBack } from "../kit/navigation";
import { hasWords } from "../kit/search-field";
import { useBooks } from "../kit/session";

/** Imported entries have a payee only in their memo. This gives all of one payee's entries their party. */
export function AssignForm({ party }: { readonly party: Party }): ReactElement {
  const books = useBooks();
  const { values, bind } = useFields({ words: party.name });
  const words = values.words.trim();
  const entries = useMemo(
    () =>
      books.entries
        .filter((entry) => words !== "" && !entry.closing && !entry.opening && entry.reverses === undefined)
        .filter((entry) => hasWords(entry.memo, words) && sharesOf(dealingOf(books, entry)).length === 0)
        .toArray(),
    [books, words],
  );
  const count = countOf(entries.length, "entry", "entries");
  return (
    <Screen title={`Find entries for ${party.name}`}>
      <TextField
        label="Memo holds"
        hint="Only entries with no party are listed."
        autoFocus
        {...bind("words")}
      />
      {entries.length > 0 && (
        <Buttons>
          <CommandButton
            appearance="primary"
            commands={entries.map(({ number }) =>
              makeCommand({ do: "setParties", entry: number, party: party.name }),
            )}
            done={`Set ${party.name} on ${count}. No amount changed.`}
            onPosted={goBack}
          >
            Set the party on {count}
          </CommandButton>
        </Buttons>
      )}
      <List label="Entries" items={entries} empty={<Empty title="No entry matches">Try fewer words.</Empty>}>
        {(entry) => <EntryRow entry={entry} />}
      </List>
    </Screen>
  );
}
