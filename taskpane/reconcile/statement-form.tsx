import { Button } from "@fluentui/react-components";
import { useMemo, useState, type ReactElement } from "react";
import {
  isDay,
  isDebitNormal,
  isDecimal,
  labelOf,
  makeCommand,
  toMoney,
  type Account,
  type PostedLine,
} from "../../src/api";
import { idOf, inflowOf, numberOf } from "../../src/subjects/bank/api";
import { beforeMoves } from "../../src/subjects/reclassification/api";
import {
  asOnStatement,
  beginningBalance,
  clearedBalance,
  movementsIn,
  openItems,
  totalOf,
} from "../../src/subjects/reconciliations/api";
import { TickRow } from "../bank/tick-row";
import { AmountField } from "../kit/amount-field";
import { DateField } from "../kit/date-field";
import { shortDay } from "../kit/days";
import { placeOf, titleOf } from "../kit/entry-row";
import { CheckField } from "../kit/fields";
import { CommandForm, fieldsOf } from "../kit/form";
import { Facts, Pair, Section } from "../kit/layout";
import { List } from "../kit/list";
import { MoneyText } from "../kit/money";
import { useBooks } from "../kit/session";
import { AutoMatch } from "./auto-match";
import { SkippedLines } from "./skipped-lines";
import { WaitingDrafts } from "./waiting-drafts";
import { setWorksheet, useWorksheet } from "./worksheet";

interface ItemsProps {
  readonly title: string;
  readonly account: Account;
  readonly items: readonly PostedLine[];
}

function Items({ title, account, items }: ItemsProps): ReactElement | undefined {
  const books = useBooks();
  const [{ ticks }, change] = useWorksheet(account.code);
  if (items.length === 0) return undefined;
  const movements = movementsIn(books, items);
  const isTicked = (item: PostedLine): boolean => ticks.has(idOf(item));
  const tickedCount = movements.filter((lines) => lines.every(isTicked)).length;
  const areAllTicked = tickedCount === movements.length;
  const tick = (some: readonly PostedLine[], isOn: boolean): void =>
    change({ ticks: isOn ? ticks.union(some.map(idOf)) : ticks.subtract(some.map(idOf)) });
  const all = (
    <Button size="small" onClick={() => tick(items, !areAllTicked)}>
      {areAllTicked ? "Untick all" : "Tick all"}
    </Button>
  );
  return (
    <Section title={title} action={all}>
      <p className="quiet">
        {tickedCount} of {movements.length} ticked, for{" "}
        <MoneyText amount={totalOf(account, items.filter(isTicked))} />
      </p>
      <List label={title} items={movements}>
        {(lines) => {
          const [item] = lines;
          const { entry, line } = beforeMoves(books, item);
          const move = entry !== item.entry && `moved here by #${item.entry.number}`;
          return (
            <TickRow
              title={titleOf(books, entry)}
              detail={[placeOf(entry), line.memo, move].filter(Boolean).join(" · ")}
              amount={totalOf(account, lines)}
              isTicked={lines.every(isTicked)}
              onTick={(isOn) => tick(lines, isOn)}
            />
          );
        }}
      </List>
    </Section>
  );
}

interface StatementFormProps {
  readonly account: Account;
  readonly onClose: () => void;
}

export function StatementForm({ account, onClose }: StatementFormProps): ReactElement {
  const books = useBooks();
  const [worksheet, change] = useWorksheet(account.code);
  const [showsLater, setShowsLater] = useState(false);
  const { date, balance, ticks } = worksheet;
  const { bind } = fieldsOf(worksheet, change);
  const open = useMemo(() => openItems(books, account.code), [books, account.code]);
  const ticked = open.filter((item) => ticks.has(idOf(item)));
  const isLater = (item: PostedLine): boolean =>
    isDay(date) && item.entry.date > date && !ticks.has(idOf(item));
  const shown = showsLater ? open : open.filter((item) => !isLater(item));
  const adds = (item: PostedLine): boolean => asOnStatement(account, inflowOf(item)) > 0n;
  const isBank = isDebitNormal(account.type);

  const cleared = clearedBalance(books, account, ticked);
  const stated = isDecimal(balance) ? toMoney(balance, books.company.digits) : undefined;
  const difference = stated !== undefined && (
    <strong className={stated === cleared ? "success" : "error"} role="status">
      <MoneyText amount={stated - cleared} />
    </strong>
  );

  function finish(): void {
    setWorksheet(account.code, undefined);
    onClose();
  }

  return (
    <CommandForm
      commands={[
        makeCommand({ do: "reconcile", account: account.code, date, balance, cleared: ticked.map(numberOf) }),
      ]}
      submit="Finish"
      done={`Reconciled ${labelOf(account)} through ${isDay(date) ? shortDay(date) : date}.`}
      onPosted={finish}
      cancel="Later"
      onCancel={onClose}
      summary={
        <Facts
          facts={[
            ["Cleared balance", <MoneyText amount={cleared} />],
            ["Difference", difference],
          ]}
        />
      }
    >
      <Pair>
        <DateField label="Statement date" {...bind("date")} />
        <AmountField label={isBank ? "Ending balance" : "Balance owed"} {...bind("balance")} />
      </Pair>
      <Facts facts={[["Beginning balance", <MoneyText amount={beginningBalance(books, account)} />]]} />
      <WaitingDrafts account={account} date={date} />
      <SkippedLines account={account} date={date} />
      <AutoMatch account={account} />
      <Items title={isBank ? "Deposits" : "Charges"} account={account} items={shown.filter(adds)} />
      <Items
        title={isBank ? "Checks and payments" : "Payments and credits"}
        account={account}
        items={shown.filter((item) => !adds(item))}
      />
      {open.some(isLater) && (
        <CheckField
          label="Show lines dated after the statement"
          value={showsLater}
          onChange={setShowsLater}
        />
      )}
    </CommandForm>
  );
}
