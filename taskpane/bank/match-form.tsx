import { Button } from "@fluentui/react-components";
import { useMemo, useState, type ReactElement } from "react";
import { compareDays, moneyOf, shorten, toDecimal, type Books, type Money } from "../../src/api";
import {
  companionsFor,
  counterpartsFor,
  feeOf,
  fitOf,
  isDocument,
  netOf,
  type BankLine,
  type Chosen,
  type Counterpart,
} from "../../src/interchange/api";
import { shortDay } from "../kit/days";
import { CheckField, TextField } from "../kit/fields";
import { Buttons, Facts } from "../kit/layout";
import { List } from "../kit/list";
import { MoneyText } from "../kit/money";
import { useBooks } from "../kit/session";
import { nameOfCounterpart, titleOfLine } from "./match-row";
import { TickRow } from "./tick-row";

/** The rest are found by searching, so that the totals stay near. */
const MOST_SHOWN = 6;

interface PickListProps<Item> {
  readonly label: string;
  readonly items: readonly Item[];
  readonly describe: (item: Item) => readonly [title: string, detail: string];
  readonly search: string;
  readonly picked: readonly Item[];
  readonly onPick: (picked: readonly Item[]) => void;
}

function PickList<Item extends { readonly amount: Money }>(props: PickListProps<Item>): ReactElement {
  const { label, items, describe, search, picked, onPick } = props;
  const books = useBooks();
  const words = search.toLowerCase().split(/\s+/);
  const found = items.filter((item) => {
    const amounts = [moneyOf(books, item.amount), toDecimal(item.amount, books.company.digits)];
    const text = [...describe(item), ...amounts].join(" ").toLowerCase();
    return words.every((word) => text.includes(word));
  });
  const first = found.slice(0, MOST_SHOWN);
  const shown = [...first, ...picked.filter((item) => !first.includes(item))];
  return (
    <>
      <List label={label} items={shown} empty={<p className="quiet">There is none to choose.</p>}>
        {(item) => {
          const [title, detail] = describe(item);
          return (
            <TickRow
              title={title}
              detail={detail}
              amount={item.amount}
              isTicked={picked.includes(item)}
              onTick={(isTicked) =>
                onPick(isTicked ? [...picked, item] : picked.filter((other) => other !== item))
              }
            />
          );
        }}
      </List>
      {found.length > MOST_SHOWN && <p className="quiet">Search to see {found.length - MOST_SHOWN} more.</p>}
    </>
  );
}

function describeCounterpart(books: Books, counterpart: Counterpart): [string, string] {
  const { memo, date, ref, parties = [] } = counterpart;
  const name = isDocument(counterpart) ? "open" : nameOfCounterpart(books, counterpart);
  return [
    shorten(memo, 80) || "No memo",
    [shortDay(date), name, ref, ...parties].filter(Boolean).join(" · "),
  ];
}

const describeLine = (line: BankLine): [string, string] => [titleOfLine(line), shortDay(line.date)];

interface MatchFormProps {
  readonly line: BankLine;
  /** The file's lines that are matched to nothing. */
  readonly lines: readonly BankLine[];
  readonly open: readonly Counterpart[];
  readonly onMatch: (chosen: Chosen) => void;
  readonly onCancel: () => void;
}

/** Matches a line, alone or with others of the file, to any entries, drafts and open documents that add up to it. */
export function MatchForm({ line, lines, open, onMatch, onCancel }: MatchFormProps): ReactElement {
  const books = useBooks();
  const [search, setSearch] = useState("");
  const [ids, setIds] = useState<readonly string[]>([]);
  const [companions, setCompanions] = useState<readonly BankLine[]>([]);
  const [wantsFee, setWantsFee] = useState(false);
  const candidates = useMemo(() => counterpartsFor(books, line, open), [books, line, open]);
  const picked = ids.flatMap((id) => candidates.find((each) => each.id === id) ?? []);
  const matched = [line, ...companions].sort((a, b) => compareDays(a.date, b.date));

  const shortfall = -fitOf(matched, picked, true).difference;
  const mayBeFee = picked.length > 0 && shortfall > 0n && netOf(picked) * netOf(matched) > 0n;
  const isDifferenceFee = mayBeFee && wantsFee;
  const { counterparts, difference, isSound } = fitOf(matched, picked, isDifferenceFee);
  const leftOpen = netOf(picked) - netOf(counterparts);
  const fee = feeOf({ lines: matched, counterparts });
  return (
    <div className="card stack" role="group" aria-label={`Match ${titleOfLine(line)}`}>
      <span className="sentences">
        <span>{titleOfLine(line)}</span>
        <span className="quiet">{`${shortDay(line.date)} · ${moneyOf(books, line.amount)}`}</span>
      </span>
      <TextField
        label="Find an entry, invoice or bill"
        placeholder="Name, number or amount"
        autoFocus
        value={search}
        onChange={setSearch}
      />
      <PickList
        label="Entries and documents"
        items={candidates}
        describe={(counterpart) => describeCounterpart(books, counterpart)}
        search={search}
        picked={picked}
        onPick={(next) => setIds(next.map(({ id }) => id))}
      />
      {lines.length > 1 && (
        <details>
          <summary>Add other lines of this file</summary>
          <PickList
            label="Other lines"
            items={companionsFor(line, lines)}
            describe={describeLine}
            search={search}
            picked={companions}
            onPick={setCompanions}
          />
        </details>
      )}
      <Facts
        facts={[
          ["At the bank", <MoneyText amount={netOf(matched)} />],
          ["Ticked", <MoneyText amount={netOf(picked)} />],
          ["Stays open", leftOpen !== 0n && <MoneyText amount={leftOpen} />],
          ["Fee", isSound && fee !== 0n && <MoneyText amount={fee} />],
          ["Difference", <MoneyText amount={isSound ? 0n : difference} />],
        ]}
      />
      {mayBeFee && (
        <CheckField
          label={`Post the ${moneyOf(books, shortfall)} as a fee`}
          value={wantsFee}
          onChange={setWantsFee}
        />
      )}
      {!isSound && difference === 0n && picked.length > 0 && (
        <p className="quiet">The money runs out before the last document. Untick it.</p>
      )}
      <Buttons>
        <Button
          appearance="primary"
          disabled={!isSound}
          onClick={() => onMatch({ lines: matched, ids, isDifferenceFee })}
        >
          Match them
        </Button>
        <Button onClick={onCancel}>Cancel</Button>
      </Buttons>
    </div>
  );
}
