import type { Books } from "../../../books/books";
import { readFilter } from "../../../books/dimensions/filter";
import { refusal, Refused, type Refusal } from "../../../books/refusal";
import { isReportOption, REPORT_OPTIONS } from "../../../reports/presentation/options";
import { shorten } from "../../../values/text";
import { packChoice, packChoices } from "../choices";
import type { PackItem } from "../rules/model";

function checkFilter(books: Books, where: string, field: string): Refusal[] {
  try {
    readFilter(books, where);
    return [];
  } catch (error) {
    if (error instanceof Refused) return [refusal(error.code, error.message, field)];
    throw error;
  }
}

function checkItem(books: Books, { report, span, of, where, show = [] }: PackItem, at: string): Refusal[] {
  const definition = packChoice(books, report)?.definition;
  if (!definition) {
    const names = packChoices(books).map((choice) => choice.definition.name);
    const message = `A pack can't hold “${shorten(report, 40)}”. It goes to outsiders, so it takes only statements and summaries: ${names.join(", ")}.`;
    return [refusal("unknown-report", message, `${at}.report`)];
  }
  const title = `“${definition.title}”`;
  const unknown = show.find((option) => !isReportOption(option));
  const faults = {
    span: span && definition.dates !== "period" && `${title} is as of the month's end. Leave out the span.`,
    of: definition.of
      ? definition.of.isRequired &&
        !of &&
        `${title} needs its ${definition.of.label.toLowerCase()}. Choose one.`
      : of && `${title} covers the whole books. Leave out “of”.`,
    where: where && !definition.takesFilter && `${title} covers the whole books. Leave out the filter.`,
    show:
      unknown && `There is no option “${shorten(unknown, 40)}”. Choose from: ${REPORT_OPTIONS.join(", ")}.`,
  };
  return [
    ...Object.entries(faults).flatMap(([name, message]) =>
      message ? [refusal("bad-field", message, `${at}.${name}`)] : [],
    ),
    ...checkFilter(books, where ?? "", `${at}.where`),
  ];
}

/** Which reports there are, and what each takes, may change, so only a new pack is held to it. */
export function checkItems(books: Books, items: readonly PackItem[]): Refusal[] {
  return items.flatMap((item, index) => checkItem(books, item, `reports.${index}`));
}
