import type { ReactElement } from "react";
import { PROJECT, type Books, type ReportDefinition } from "../../src/api";
import { partiesOf } from "../../src/subjects/parties/api";
import { BudgetField } from "../budgets/budget-field";
import { AccountField } from "../kit/account-field";
import { ChoiceField, TextField } from "../kit/fields";
import type { Binding } from "../kit/form";
import { Note } from "../kit/layout";
import { useBooks } from "../kit/session";

type Subject = NonNullable<ReportDefinition["of"]>;

/** What the books' results can be divided by. */
function dimensionsOf(books: Books): string[] {
  return [
    ...[...books.dimensions.values()].map(({ name }) => name),
    ...(books.projects.size > 0 ? [PROJECT] : []),
    ...(partiesOf(books).length > 0 ? ["Party"] : []),
  ];
}

/** What a report is of until the user chooses. */
export function usualSubject(books: Books, of: Subject | undefined): string {
  return of?.label === "Dimension" ? (dimensionsOf(books)[0] ?? "") : "";
}

/** The field for what a report is of, which its label tells the kind of. */
export function SubjectField({ label, isRequired, ...binding }: Subject & Binding<string>): ReactElement {
  const books = useBooks();
  if (label === "Budget") return <BudgetField label={label} {...binding} />;
  if (label === "Dimension") {
    const choices = dimensionsOf(books).map((name) => [name, name] as const);
    if (choices.length > 0)
      return <ChoiceField<string> label="A column for each" choices={choices} {...binding} />;
    return (
      <Note intent="warning">
        These books have no dimension yet. Add one, such as Location, under Dimensions.
      </Note>
    );
  }
  if (/^accounts?$/i.test(label)) {
    return (
      <AccountField
        label={label}
        placeholder={isRequired ? "Code or name" : "All"}
        where={() => true}
        takesPatterns={label === "Accounts"}
        {...binding}
      />
    );
  }
  return <TextField label={label} placeholder={isRequired ? undefined : "Optional"} {...binding} />;
}
