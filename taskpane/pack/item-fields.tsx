import type { ReactElement } from "react";
import type { Books, ReportDefinition } from "../../src/api";
import {
  optionLabel,
  optionsFor,
  packChoice,
  packChoices,
  SPAN_WORDS,
  SPANS,
  type PackItem,
} from "../../src/subjects/pack/api";
import { CheckField, ChoiceField } from "../kit/fields";
import { FilterField } from "../kit/filter-field";
import { useBooks } from "../kit/session";

/** What a report may be of, each with its label. */
function subjectsOf({ budgets, dimensions }: Books, { of }: ReportDefinition): [string, string][] {
  const named = (names: Iterable<string>): [string, string][] => [...names].map((name) => [name, name]);
  if (of?.label === "Budget") {
    const standing = budgets.filter(({ isWithdrawn }) => !isWithdrawn).map(({ name }) => name);
    return [["", "The latest for the year"], ...named(standing.values())];
  }
  return of?.isRequired ? named([...dimensions.map(({ name }) => name).values(), "Project", "Party"]) : [];
}

/** Another report keeps as much of the item as it takes. */
function refitted(books: Books, item: PackItem, definition: ReportDefinition): PackItem {
  const options: readonly string[] = optionsFor(definition);
  return {
    report: definition.name,
    span: definition.dates === "period" ? (item.span ?? "month") : undefined,
    of: subjectsOf(books, definition)[0]?.[0],
    where: definition.takesFilter ? item.where : undefined,
    show: item.show?.filter((option) => options.includes(option)),
  };
}

interface ItemFieldsProps {
  readonly item: PackItem;
  /** Its place in the command, as a refusal names it. */
  readonly at: string;
  readonly onChange: (item: PackItem) => void;
}

export function ItemFields({ item, at, onChange }: ItemFieldsProps): ReactElement {
  const books = useBooks();
  const { report, span = "month", of = "", where = "", show = [] } = item;
  const definition = packChoice(books, report)?.definition;
  const subjects = definition ? subjectsOf(books, definition) : [];
  const isListed = of === "" || subjects.some(([value]) => value === of);
  const change = (changes: Partial<PackItem>): void => onChange({ ...item, ...changes });
  function choose(name: string): void {
    const chosen = packChoice(books, name);
    if (chosen) onChange(refitted(books, item, chosen.definition));
  }
  return (
    <div className="card stack pack-item">
      <ChoiceField
        label="Report"
        name={`${at}.report`}
        value={report}
        onChange={choose}
        choices={packChoices(books).map((choice) => [choice.definition.name, choice.definition.title])}
      />
      {definition?.dates === "period" && (
        <ChoiceField
          label="Covers"
          value={span}
          onChange={(chosen) => change({ span: chosen })}
          choices={SPANS.map((each) => [each, SPAN_WORDS[each].name])}
        />
      )}
      {definition?.of && subjects.length > 0 && (
        <ChoiceField
          label={definition.of.label}
          name={`${at}.of`}
          value={of}
          onChange={(chosen) => change({ of: chosen })}
          choices={isListed ? subjects : [...subjects, [of, of]]}
        />
      )}
      {definition?.takesFilter && (
        <FilterField name={`${at}.where`} value={where} onChange={(text) => change({ where: text })} />
      )}
      {(definition ? optionsFor(definition) : []).map((option) => (
        <CheckField
          key={option}
          label={optionLabel(option, books.company.currency)}
          value={show.includes(option)}
          onChange={(isOn) =>
            change({ show: isOn ? [...show, option] : show.filter((other) => other !== option) })
          }
        />
      ))}
    </div>
  );
}
