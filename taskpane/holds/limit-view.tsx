import { Button } from "@fluentui/react-components";
import { useMemo, type ReactElement } from "react";
import {
  filterText,
  heldDayFrom,
  LAST_DAY,
  laterOf,
  makeCommand,
  moneyOf,
  sum,
  type Books,
  type Day,
} from "../../src/api";
import { boundsOf, scopeOf, standingsOn, type Limit, type Standing } from "../../src/subjects/holds/api";
import { accountLabel } from "../kit/account-field";
import { CommandButton } from "../kit/form";
import { Buttons, INTENT_ICONS, Screen, Section } from "../kit/layout";
import { List, Row } from "../kit/list";
import { MoneyText } from "../kit/money";
import { go, goBack } from "../kit/navigation";
import { RenderButton } from "../kit/render-button";
import { useBooks } from "../kit/session";

/** "floor 0.00 for each Client". */
export function termsOf(books: Books, limit: Limit): string {
  const bounds = boundsOf(limit).map((bound) => `${bound} ${moneyOf(books, limit[bound] ?? 0n)}`);
  return bounds.join(", ") + (limit.per === undefined ? "" : ` for each ${limit.per}`);
}

/** A client's or a fund's ledger doesn't start again with the year. */
function wholeHistory({ span, rollover }: Books): { from: Day; to: Day } | undefined {
  if (!span) return undefined;
  const from = heldDayFrom(rollover, span.first);
  return { from, to: laterOf(from, span.last) };
}

const capitalized = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

const isPast = ({ rooms }: Standing): boolean => rooms.some(({ room }) => room < 0n);

/** With everything that is posted or held, whatever its date. */
function useStandings(limit: Limit): Standing[] {
  const books = useBooks();
  return useMemo(() => standingsOn(books, limit, LAST_DAY), [books, limit]);
}

export function LimitRow({ limit }: { readonly limit: Limit }): ReactElement {
  const books = useBooks();
  const standings = useStandings(limit);
  return (
    <Row
      icon={standings.some(isPast) ? INTENT_ICONS.warning : undefined}
      title={accountLabel(books, limit.account)}
      detail={capitalized(termsOf(books, limit))}
      aside={<MoneyText amount={sum(standings.map(({ balance }) => balance))} />}
      asideDetail={standings.some(isPast) ? "Past its limit" : "Balance"}
      onClick={() => go("holds", { account: limit.account })}
    />
  );
}

function StandingRow({
  limit,
  standing,
}: {
  readonly limit: Limit;
  readonly standing: Standing;
}): ReactElement {
  const books = useBooks();
  const { value, balance, rooms } = standing;
  const { filter } = scopeOf(books, limit, value);
  const title = limit.per === undefined ? "The whole balance" : value || `No ${limit.per}`;
  const words = rooms.map(({ bound, held, room }) => {
    const left =
      room < 0n
        ? `${moneyOf(books, -room)} past the ${bound}`
        : `${moneyOf(books, room)} left to the ${bound}`;
    return held > 0n ? `${left}, after ${moneyOf(books, held)} held` : left;
  });
  return (
    <Row
      icon={isPast(standing) ? INTENT_ICONS.warning : undefined}
      title={title}
      detail={words.join(" · ")}
      aside={<MoneyText amount={balance} />}
      action={
        <RenderButton
          size="small"
          request={{
            name: "general-ledger",
            of: limit.account,
            where: filter && filterText(filter),
            ...(filter && wholeHistory(books)),
          }}
        >
          Ledger
        </RenderButton>
      }
    />
  );
}

export function LimitView({ limit }: { readonly limit: Limit }): ReactElement {
  const books = useBooks();
  const { account } = limit;
  const removing = {
    title: "Remove the limit?",
    body: `Entries will be able to take ${accountLabel(books, account)} to any balance.`,
    yes: "Remove it",
  };
  return (
    <Screen title={accountLabel(books, account)}>
      <p>{capitalized(termsOf(books, limit))}.</p>
      <Buttons>
        <RenderButton request={{ name: "limits", of: account }}>Run report</RenderButton>
        <Button onClick={() => go("holds", { account, action: "limit" })}>Change</Button>
        <CommandButton
          commands={[makeCommand({ do: "setLimit", account })]}
          ask={removing}
          done="The limit is removed."
          onPosted={goBack}
        >
          Remove
        </CommandButton>
      </Buttons>
      <Section title="Balances, with all that is posted">
        <List
          label="Balances"
          items={useStandings(limit)}
          empty={<p className="quiet">Nothing is in the account.</p>}
        >
          {(standing) => <StandingRow limit={limit} standing={standing} />}
        </List>
      </Section>
    </Screen>
  );
}
