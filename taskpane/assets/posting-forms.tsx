import type { ReactElement } from "react";
import { addMonths, makeCommand, monthEnd, monthStart, shortMonth, toDecimal } from "../../src/api";
import { depreciationWaiting, disposalOf, type Asset, type Disposal } from "../../src/subjects/assets/api";
import { AccountField } from "../kit/account-field";
import { AmountField } from "../kit/amount-field";
import { DateField } from "../kit/date-field";
import { openDay, today, workingDay } from "../kit/days";
import { ChoiceField } from "../kit/fields";
import { useFields } from "../kit/form";
import { Pair } from "../kit/layout";
import { useBooks } from "../kit/session";
import { PostOnField, postOnFor } from "../schedules/fields";
import { PostingForm } from "../schedules/posting-form";
import { accountNamed } from "./typed-asset";

const [MONTHS_BACK, MONTHS_AHEAD] = [36, 12];

export function Depreciate({ asset }: { readonly asset?: Asset }): ReactElement {
  const books = useBooks();
  const usual = monthStart(openDay(books, depreciationWaiting.through({ books, today: today() })));
  const { values, bind } = useFields({ month: usual.slice(0, 7) });
  const choices = Array.from({ length: MONTHS_BACK + 1 + MONTHS_AHEAD }, (_, index) =>
    monthEnd(addMonths(usual, index - MONTHS_BACK)),
  )
    .filter((day) => openDay(books, day) === day)
    .map((day) => [day.slice(0, 7), shortMonth(day)] as const);
  return (
    <PostingForm
      title={asset ? `Depreciate ${asset.name}` : "Post depreciation"}
      command={makeCommand({ do: "depreciate", ...values, asset: asset?.id })}
      submit="Post depreciation"
      nothing="Nothing is due through that month."
    >
      <ChoiceField<string>
        label="Month"
        hint="Any month that was missed is caught up in this one."
        choices={choices}
        {...bind("month")}
      />
    </PostingForm>
  );
}

/** Records a disposal or, when one stands, corrects it. */
export function Dispose({ asset }: { readonly asset: Asset }): ReactElement {
  const books = useBooks();
  const wrong = disposalOf(asset);
  const { values, bind } = useFields({
    date: wrong?.date ?? workingDay(books),
    proceeds: wrong ? toDecimal(wrong.proceeds, books.company.digits) : "",
    // A disposal without proceeds records the gain account in their place, and real ones mustn't go there.
    proceedsAccount: wrong && wrong.proceedsAccount !== wrong.gainLossAccount ? wrong.proceedsAccount : "",
    gainLossAccount: wrong?.gainLossAccount ?? accountNamed(books, /\bgain|disposal/i, "revenue", "expense"),
    postOn: wrong && wrong.postedOn !== wrong.date ? openDay(books, wrong.postedOn) : "",
  });
  const postOn = postOnFor(books, values.date, values.postOn);
  // Something scrapped has no proceeds, and so needs no account for them.
  const isScrapped = values.proceeds !== "" && Number(values.proceeds) === 0;
  const proceedsAccount = values.proceedsAccount || (isScrapped ? values.gainLossAccount : "");
  const sale = { asset: asset.id, ...values, proceedsAccount, postOn };
  return (
    <PostingForm
      title={wrong ? `Correct the disposal of ${asset.name}` : `Dispose of ${asset.name}`}
      command={
        wrong ? makeCommand({ do: "correctDisposal", ...sale }) : makeCommand({ do: "dispose", ...sale })
      }
      submit={wrong ? "Post correction" : "Post disposal"}
    >
      <Pair>
        <DateField label="Sold or scrapped on" {...bind("date")} />
        <AmountField label="Proceeds" placeholder="0 if scrapped" {...bind("proceeds")} />
      </Pair>
      <AccountField label="Proceeds went to" {...bind("proceedsAccount")} />
      <AccountField
        label="Gain or loss account"
        types={["revenue", "expense"]}
        {...bind("gainLossAccount")}
      />
      <PostOnField label="Posting date" {...bind("postOn")} value={postOn ?? ""} />
    </PostingForm>
  );
}

export function UndoDisposal({
  asset,
  disposal,
}: {
  readonly asset: Asset;
  readonly disposal: Disposal;
}): ReactElement {
  const { values, bind } = useFields({ date: openDay(useBooks(), disposal.postedOn) });
  return (
    <PostingForm
      title={`Undo the disposal of ${asset.name}`}
      command={makeCommand({ do: "undoDisposal", asset: asset.id, ...values })}
      submit="Undo disposal"
      done="The asset is held again. Its next run catches up."
    >
      <DateField label="Reverse it on" {...bind("date")} />
    </PostingForm>
  );
}
