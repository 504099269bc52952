import type { ReactElement } from "react";
import { countOf } from "../../src/api";
import {
  accountsOn,
  editionFor,
  editionNote,
  formInUse,
  mappingOf,
  TAX_FORMS,
  taxYearOf,
  type TaxForm,
} from "../../src/subjects/tax-lines/api";
import { CheckField, ChoiceField } from "../kit/fields";
import { useFields } from "../kit/form";
import { Buttons, Empty, Screen, Section } from "../kit/layout";
import { usualPeriod } from "../kit/period-fields";
import { RenderButton } from "../kit/render-button";
import { useBooks } from "../kit/session";
import { MappingForm } from "./mapping-form";

function Accounts({ form }: { readonly form: TaxForm }): ReactElement {
  const books = useBooks();
  const { values, bind } = useFields({ showsMapped: false });
  const period = usualPeriod(books);
  const year = taxYearOf(books, period.to);
  const edition = editionFor(form, year);
  const mappings = accountsOn(books.chart, edition)
    .filter(({ header }) => !header)
    .map((account) => mappingOf(books.chart, form, edition, account));
  const unmapped = mappings.filter(({ placed }) => !placed);
  return (
    <>
      <p className="quiet">{editionNote(form, year)}</p>
      <Buttons>
        <RenderButton request={{ name: "tax-lines", ...period, of: form.id }}>
          Run the trial balance by line
        </RenderButton>
      </Buttons>
      <Section
        title={
          unmapped.length === 0
            ? "Every account is mapped"
            : `${countOf(unmapped.length, "account")} not mapped`
        }
      >
        <CheckField label="Show mapped accounts too" {...bind("showsMapped")} />
        <MappingForm form={form} edition={edition} mappings={mappings} showsMapped={values.showsMapped} />
      </Section>
    </>
  );
}

export default function TaxLines(): ReactElement {
  const { chart } = useBooks();
  const { values, bind } = useFields({ form: formInUse(chart)?.id ?? "" }, "tax return");
  const form = TAX_FORMS.find(({ id }) => id === values.form);
  const choices = TAX_FORMS.map(({ id, title }) => [id, title] as const);
  return (
    <Screen title="Tax lines">
      <ChoiceField<string>
        label="Return"
        choices={form ? choices : [["", "Choose the form"], ...choices]}
        {...bind("form")}
      />
      {form ? (
        <Accounts key={form.id} form={form} />
      ) : (
        <Empty title="Which return does the business file?">
          A partnership files Form 1065, an S corporation Form 1120-S, and a sole proprietor Schedule C.
        </Empty>
      )}
    </Screen>
  );
}
