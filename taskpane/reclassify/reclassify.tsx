import { Button, Link } from "@fluentui/react-components";
import { useState, type ReactElement } from "react";
import { countOf, isTemporary, makeCommand, type Books, type PostedLine } from "../../src/api";
import { linesToMove, originOf, whyUnmovable } from "../../src/subjects/reclassification/api";
import { searchEntries } from "../journal/search";
import { AccountField, accountLabel } from "../kit/account-field";
import { ActionButton } from "../kit/action";
import { DateField } from "../kit/date-field";
import { TextField } from "../kit/fields";
import { useFields } from "../kit/form";
import { Buttons, Note, Pair, Screen } from "../kit/layout";
import { announceFailure } from "../kit/messages";
import { go, goBack, type Target } from "../kit/navigation";
import { useBooks, useSession } from "../kit/session";
import { selectedLines } from "./journal-selection";
import { LinePicker } from "./line-picker";
import { MovesForm } from "./moves-form";

/** An entry's lines are mostly recoded on the revenue or expense side, so that is the first guess. */
function likeliestAccount({ chart }: Books, lines: readonly PostedLine[]): string | undefined {
  const accounts = lines.flatMap(({ line }) => chart.get(line.account) ?? []);
  return (accounts.find(({ type }) => isTemporary(type)) ?? accounts[0])?.code;
}

interface Move {
  readonly to: string;
  readonly ticked: ReadonlySet<string>;
}

function MoveLines({ account = "" }: Target): ReactElement {
  const session = useSession();
  const books = useBooks();
  const search = useFields({ account, text: "", from: "", to: "" }, `lines to move from ${account}`);
  const move = useFields<Move>({ to: "", ticked: new Set() }, `move from ${account}`);
  const { values, bind } = move;
  const { ticked } = values;
  const setTicked = bind("ticked").onChange;
  const [selected, setSelected] = useState<ReadonlySet<string>>();
  const isChosen = books.chart.has(search.values.account);
  const found = new Set(isChosen ? searchEntries(books, search.values) : []);
  const lines = linesToMove(books, search.values.account).filter(
    (line) => found.has(line.entry) && (selected?.has(originOf(line)) ?? true),
  );
  // A ticked line that a filter now hides isn't moved.
  const chosen = lines
    .filter((line) => ticked.has(originOf(line)) && !whyUnmovable(books, line))
    .map(({ entry, index }) => ({ entry: entry.number, line: index + 1 }));

  async function takeSelection(): Promise<void> {
    const rows = await selectedLines(session);
    const likeliest = likeliestAccount(books, rows);
    if (!likeliest) return announceFailure("Select one block of entry rows on the Journal sheet first.");
    const keys = new Set(rows.map(originOf));
    search.set({ account: likeliest, text: "", from: "", to: "" });
    setSelected(keys);
    setTicked(keys);
  }

  return (
    <Screen
      title="Reclassify"
      action={<Link onClick={() => go("reclassify", { action: "merge" })}>Merge accounts</Link>}
    >
      <MovesForm
        command={makeCommand({ do: "reclassify", lines: chosen, to: values.to })}
        submit={chosen.length > 0 ? `Move ${countOf(chosen.length, "line")}` : "Move lines"}
        done={`Moved ${countOf(chosen.length, "line")} to ${accountLabel(books, values.to)}.`}
        onPosted={() => setTicked(new Set())}
      >
        <AccountField label="Move lines from" {...search.bind("account")} name={undefined} />
        <Buttons>
          <ActionButton size="small" action={takeSelection}>
            Use the rows selected on the Journal
          </ActionButton>
        </Buttons>
        {selected && (
          <Note
            action={
              <Button size="small" onClick={() => setSelected(undefined)}>
                Show all
              </Button>
            }
          >
            This account's lines among the selected rows, including any that a filter hides.
          </Note>
        )}
        {isChosen && (
          <>
            <TextField label="Search" placeholder="Memo, ref or amount" {...search.bind("text")} />
            <Pair>
              <DateField label="From" {...search.bind("from")} />
              <DateField label="To" {...search.bind("to")} name={undefined} />
            </Pair>
            <LinePicker
              key={JSON.stringify(search.values)}
              lines={lines}
              obstacleTo={(line) => whyUnmovable(books, line)?.message}
              ticked={ticked}
              onChange={setTicked}
            />
          </>
        )}
        <AccountField label="Move them to" {...bind("to")} />
      </MovesForm>
    </Screen>
  );
}

function Merge({ account = "" }: Target): ReactElement {
  const books = useBooks();
  const { values, bind } = useFields({ from: account, into: "" });
  const type = books.chart.get(values.from)?.type;
  return (
    <Screen title="Merge accounts">
      <MovesForm
        command={makeCommand({ do: "mergeAccount", ...values })}
        submit="Merge"
        done={`${accountLabel(books, values.from)} is merged into ${accountLabel(books, values.into)}.`}
        onPosted={goBack}
      >
        <p>The duplicate's lines move by correcting entries, and it becomes inactive.</p>
        <AccountField label="The duplicate" where={({ header }) => !header} {...bind("from")} />
        <AccountField label="The account to keep" types={type && [type]} {...bind("into")} />
      </MovesForm>
    </Screen>
  );
}

/** It may be opened on an `account`. With the action "merge", that account is the duplicate. */
export default function Reclassify(target: Target): ReactElement {
  return target.action === "merge" ? <Merge {...target} /> : <MoveLines {...target} />;
}
