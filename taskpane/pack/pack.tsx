import { Button } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { addDays, monthEnd, monthStart, shortMonth, type Books, type Day } from "../../src/api";
import { keyOf, packsOf } from "../../src/subjects/pack/api";
import { lastEndedMonth } from "../kit/days";
import { ChoiceField } from "../kit/fields";
import { useFields } from "../kit/form";
import { Buttons, Empty, Pair, Screen } from "../kit/layout";
import { go, type Target } from "../kit/navigation";
import { useBooks } from "../kit/session";
import { CommentaryForm, CommentarySection } from "./commentary";
import { CovenantForm } from "./covenant-form";
import { CovenantsSection } from "./covenants";
import { MakePack } from "./make";
import { PackForm } from "./pack-form";
import { RatioAccountsForm } from "./ratio-accounts";
import { VerifyPack } from "./verify-pack";

const MOST_MONTHS = 240;

/** The last day of each month from the first entry's to the last's, the latest first. */
function monthEnds({ span }: Books): Day[] {
  const ends: Day[] = [];
  if (!span) return ends;
  for (let end = monthEnd(span.last); end >= span.first; end = addDays(monthStart(end), -1)) {
    if (ends.push(end) === MOST_MONTHS) break;
  }
  return ends;
}

function Overview(): ReactElement {
  const books = useBooks();
  const [months, packs] = [monthEnds(books), packsOf(books)];
  const { values, bind } = useFields({ to: lastEndedMonth(books) ?? "", name: "" }, "monthly pack");
  const to = months.includes(values.to) ? values.to : months[0];
  const { name = "" } = packs.find((pack) => pack.name === values.name) ?? packs[0] ?? {};
  return (
    <Screen title="Monthly pack">
      <p>A month's summary, statements, ratios and commentary, for the owner and the lender.</p>
      {to ? (
        <>
          <Pair>
            <ChoiceField
              label="Month"
              {...bind("to")}
              value={to}
              choices={months.map((end) => [end, shortMonth(end)])}
            />
            <ChoiceField
              label="Pack"
              {...bind("name")}
              value={name}
              choices={packs.map((pack) => [pack.name, pack.name])}
            />
          </Pair>
          <MakePack key={`${to} ${name}`} to={to} name={name} />
          <Buttons>
            <Button size="small" onClick={() => go("pack", { action: "reports", id: name })}>
              Change its reports
            </Button>
            <Button size="small" onClick={() => go("pack", { action: "reports" })}>
              Add a pack
            </Button>
          </Buttons>
          <CommentarySection to={to} />
          <CovenantsSection to={to} />
          <VerifyPack />
        </>
      ) : (
        <Empty title="Nothing has been posted yet">
          Once a month has entries, its pack can be made here.
        </Empty>
      )}
    </Screen>
  );
}

/** `action` opens a form, and `id` names its pack, its covenant, or the last day of its month. */
export default function MonthlyPack({ action, id }: Target): ReactElement {
  const books = useBooks();
  if (action === "reports") return <PackForm pack={packsOf(books).find(({ name }) => name === id)} />;
  if (action === "covenant") return <CovenantForm covenant={books.packs.covenants.get(keyOf(id ?? ""))} />;
  if (action === "accounts") return <RatioAccountsForm />;
  if (action === "commentary" && id) return <CommentaryForm to={id} />;
  return <Overview />;
}
