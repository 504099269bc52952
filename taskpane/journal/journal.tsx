import { Button, ToggleButton } from "@fluentui/react-components";
import { Filter16Regular } from "@fluentui/react-icons";
import { useDeferredValue, useMemo, useState, type ReactElement } from "react";
import { addDays, countOf, entryNumbered, isBeforeCutOver } from "../../src/api";
import { AccountField } from "../kit/account-field";
import { CarriedNote } from "../kit/carried-note";
import { DateField } from "../kit/date-field";
import { today } from "../kit/days";
import { EntryRow } from "../kit/entry-row";
import { TextField } from "../kit/fields";
import { useFields } from "../kit/form";
import { Empty, Pair, Screen } from "../kit/layout";
import { List } from "../kit/list";
import type { Target } from "../kit/navigation";
import { useBooks } from "../kit/session";
import { EntryView } from "./entry-view";
import { Reversal } from "./reversal";
import { searchEntries, type Search } from "./search";

const NO_FILTERS = { account: "", from: "", to: "" };
const EVERYTHING: Search = { text: "", ...NO_FILTERS };

function EntryList({ initial }: { readonly initial?: Search }): ReactElement {
  const books = useBooks();
  const { values, set, bind } = useFields(initial ?? EVERYTHING, initial ? undefined : "journal search");
  const hasFilters = values.account + values.from + values.to !== "";
  const [showsFilters, setShowsFilters] = useState(hasFilters);
  const search = useDeferredValue(values);
  const entries = useMemo(() => searchEntries(books, search), [books, search]);
  const isNarrowed = hasFilters || values.text !== "";

  function toggleFilters(): void {
    set(NO_FILTERS);
    setShowsFilters(!showsFilters);
  }

  const filterButton = (
    <ToggleButton size="small" icon={<Filter16Regular />} checked={showsFilters} onClick={toggleFilters}>
      Filter
    </ToggleButton>
  );
  const empty = isNarrowed ? (
    <Empty
      title="No entry matches"
      action={<Button onClick={() => set(EVERYTHING)}>Show all entries</Button>}
    />
  ) : (
    <Empty title="No entries yet">What you post appears here.</Empty>
  );
  return (
    <Screen title="Journal" action={filterButton}>
      <TextField
        label="Search"
        hideLabel
        placeholder={`Memo, account, ${books.dimensions.isEmpty() ? "" : "tag, "}amount, month or #number`}
        {...bind("text")}
      />
      {showsFilters && (
        <>
          <AccountField label="Account" where={() => true} {...bind("account")} />
          <Pair>
            <DateField label="From" {...bind("from")} />
            <DateField label="To" {...bind("to")} />
          </Pair>
        </>
      )}
      {(values.from === "" || isBeforeCutOver(books.rollover, values.from)) && <CarriedNote />}
      <p className="quiet" role="status">
        {entries.length > 0 && `${countOf(entries.length, "entry", "entries")}, last posted first`}
      </p>
      <List key={JSON.stringify(search)} label="Entries" items={entries} empty={empty}>
        {(entry) => <EntryRow entry={entry} />}
      </List>
    </Screen>
  );
}

export default function Journal({ entry: number, action }: Target): ReactElement {
  const entry = entryNumbered(useBooks(), number ?? 0);
  if (entry) return action === "reverse" ? <Reversal entry={entry} /> : <EntryView entry={entry} />;
  return (
    <EntryList initial={action === "future" ? { ...EVERYTHING, from: addDays(today(), 1) } : undefined} />
  );
}
