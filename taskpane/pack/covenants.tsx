import { Button } from "@fluentui/react-components";
import { useMemo, type ReactElement } from "react";
import { moneyOf, type Books, type Day } from "../../src/api";
import {
  formatQuotient,
  overlookedAccount,
  PARTS,
  requirementOf,
  shownValue,
  termsOn,
  testedCovenants,
  type Covenant,
  type Tested,
} from "../../src/subjects/pack/api";
import { SectionsNote } from "../accounts/sections-note";
import { periodInWords } from "../kit/days";
import { Buttons, INTENT_ICONS, Note, Section } from "../kit/layout";
import { List, Row } from "../kit/list";
import { go } from "../kit/navigation";
import { useBooks } from "../kit/session";

const ICONS = {
  Met: INTENT_ICONS.success,
  "Not met": INTENT_ICONS.error,
  "Not tested": INTENT_ICONS.warning,
};

function actualOf(books: Books, { reading }: Tested): string | undefined {
  if (reading.lacks.length > 0) return undefined;
  const value = shownValue(reading);
  return "amount" in value ? moneyOf(books, value.amount) : formatQuotient(value);
}

/** One that isn't in force in the month has no test. */
function CovenantRow({
  covenant,
  tested,
}: {
  readonly covenant: Covenant;
  readonly tested?: Tested;
}): ReactElement {
  const books = useBooks();
  const about = tested ? tested.reasons : [`${periodInWords({ from: covenant.from, to: covenant.until })}.`];
  return (
    <Row
      icon={tested ? ICONS[tested.result] : INTENT_ICONS.info}
      title={covenant.name}
      detail={[`${requirementOf(books, covenant)}.`, ...about].join(" ")}
      aside={tested?.result ?? "Not in force"}
      asideDetail={tested && actualOf(books, tested)}
      onClick={() => go("pack", { action: "covenant", id: covenant.name })}
    />
  );
}

export function CovenantsSection({ to }: { readonly to: Day }): ReactElement {
  const books = useBooks();
  const tests = useMemo(() => testedCovenants(books, termsOn(books, to)), [books, to]);
  const mustAsk = useMemo(
    () => PARTS.some((part) => !books.packs.parts.has(part) || overlookedAccount(books, part, to)),
    [books, to],
  );
  const add = (
    <Button size="small" onClick={() => go("pack", { action: "covenant" })}>
      Add a covenant
    </Button>
  );
  return (
    <Section title="Ratios and covenants" action={add}>
      <List
        label="Covenants"
        items={[...books.packs.covenants.values()]}
        empty={
          <p className="quiet">Add each limit that a lender sets, and the pack says whether it is met.</p>
        }
      >
        {(covenant) => (
          <CovenantRow covenant={covenant} tested={tests.find((each) => each.covenant === covenant)} />
        )}
      </List>
      <SectionsNote />
      {mustAsk && (
        <Note intent="warning">
          Some ratios need to know which accounts are interest, loans, inventory and the like. Check them
          below.
        </Note>
      )}
      <Buttons>
        <Button size="small" onClick={() => go("pack", { action: "accounts" })}>
          Accounts for the ratios
        </Button>
      </Buttons>
    </Section>
  );
}
