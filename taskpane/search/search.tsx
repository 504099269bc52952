import { Input } from "@fluentui/react-components";
import { Search20Regular } from "@fluentui/react-icons";
import { useDeferredValue, useMemo, type KeyboardEvent, type ReactElement } from "react";
import { countOf, Store, type Books, type Entry } from "../../src/api";
import { searchEntries } from "../journal/search";
import { CarriedNote } from "../kit/carried-note";
import { EntryRow } from "../kit/entry-row";
import { useFirstFew } from "../kit/first-few";
import { Empty, Section } from "../kit/layout";
import { List, Row } from "../kit/list";
import { go } from "../kit/navigation";
import { useBooks, useStore } from "../kit/session";
import { findPlaces, type Group } from "./find";

/** More would push the other groups out of sight. */
const FIRST_PLACES = 5;

/** The search opens on what was last looked for, so that the next result is near. */
const lastText = new Store("");

function find(books: Books, text: string): { groups: Group[]; entries: Entry[] } {
  const entries = text.trim() === "" ? [] : searchEntries(books, { text, account: "", from: "", to: "" });
  return { groups: findPlaces(books, text), entries };
}

function Places({ title, places }: Group): ReactElement {
  const { shown, toggle } = useFirstFew(places, FIRST_PLACES);
  return (
    <Section title={title} action={toggle}>
      <List label={title} items={shown}>
        {(place) => (
          <Row title={place.title} detail={place.detail} onClick={() => go(place.screen, place.target)} />
        )}
      </List>
    </Section>
  );
}

/** The up and down arrows go through the field and the results. */
function moveByArrows(event: KeyboardEvent<HTMLElement>): void {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step) return;
  event.preventDefault();
  const stops = [...event.currentTarget.querySelectorAll<HTMLElement>("input, button.row")];
  stops[stops.findIndex((stop) => stop === document.activeElement) + step]?.focus();
}

export default function Search({ onClose }: { readonly onClose: () => void }): ReactElement {
  const books = useBooks();
  const text = useStore(lastText);
  const shownText = useDeferredValue(text);
  const { groups, entries } = useMemo(() => find(books, shownText), [books, shownText]);
  const count = groups.reduce((total, { places }) => total + places.length, entries.length);
  const isBlank = shownText.trim() === "";

  /** It searches afresh, since the list may be a keystroke behind. */
  function openFirst(): void {
    const found = find(books, text);
    const [place, entry] = [found.groups[0]?.places[0], found.entries[0]];
    if (place) go(place.screen, place.target);
    else if (entry) go("journal", { entry: entry.number });
  }

  function onEnter(event: KeyboardEvent): void {
    if (event.key !== "Enter" || event.nativeEvent.isComposing) return;
    event.preventDefault();
    openFirst();
  }

  return (
    <div
      className="screen stack"
      onKeyDown={(event) => (event.key === "Escape" ? onClose() : moveByArrows(event))}
    >
      <h1 className="unseen">Find</h1>
      <Input
        aria-label="Find anything"
        placeholder="Screen, report, account or entry"
        autoComplete="off"
        autoFocus
        contentBefore={<Search20Regular />}
        value={text}
        onChange={(_, { value }) => lastText.set(value)}
        onFocus={(event) => event.target.select()}
        onKeyDown={onEnter}
      />
      <p className="quiet" role="status">
        {isBlank && "Try “reconcile”, “P&L”, an account, a name, an amount, a month or #42. Esc goes back."}
        {count > 0 && `${countOf(count, "result")}. Enter opens the first, and Esc goes back.`}
      </p>
      {!isBlank && count === 0 && (
        <Empty title="Nothing matches">Try fewer words, or the start of one.</Empty>
      )}
      {groups.map((group) => (
        <Places key={group.title} {...group} />
      ))}
      {entries.length > 0 && (
        <Section title="Entries">
          <List key={shownText} label="Entries" items={entries}>
            {(entry) => <EntryRow entry={entry} />}
          </List>
        </Section>
      )}
      {!isBlank && <CarriedNote />}
    </div>
  );
}
