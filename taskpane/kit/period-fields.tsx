import { useState, type ReactElement } from "react";
import {
  addDays,
  addMonths,
  earlierOf,
  fiscalYearEnd,
  fiscalYearStart,
  isDay,
  monthEnd,
  monthStart,
  type Books,
  type Day,
} from "../../src/api";
import { DateField } from "./date-field";
import { today, todayIn, workingDay } from "./days";
import { ChoiceField } from "./fields";
import type { Fields } from "./form";
import { Pair } from "./layout";
import { useBooks } from "./session";

export interface Period {
  readonly from: Day;
  readonly to: Day;
}

interface Preset extends Period {
  readonly label: string;
  /** Its name as a single day. Without one, it isn't offered for a report that is as of a day. */
  readonly asOf?: string;
}

/** The fiscal year that is being worked in, as far as today. */
export function usualPeriod(books: Books): Period {
  const day = workingDay(books);
  return {
    from: fiscalYearStart(books.company, day),
    to: earlierOf(fiscalYearEnd(books.company, day), todayIn(books)),
  };
}

function presetsOf({ company, span }: Books): Preset[] {
  const now = today();
  const year = fiscalYearStart(company, now);
  const lastYearEnd = addDays(year, -1);
  const lastMonthEnd = addDays(monthStart(now), -1);
  const quarter = [9, 6, 3].map((months) => addMonths(year, months)).find((start) => start <= now) ?? year;
  return [
    { label: "Fiscal year to date", asOf: "Today", from: year, to: now },
    { label: "This month", asOf: "End of this month", from: monthStart(now), to: monthEnd(now) },
    { label: "Last month", asOf: "End of last month", from: monthStart(lastMonthEnd), to: lastMonthEnd },
    { label: "This quarter", from: quarter, to: addDays(addMonths(quarter, 3), -1) },
    {
      label: "Last quarter",
      asOf: "End of last quarter",
      from: addMonths(quarter, -3),
      to: addDays(quarter, -1),
    },
    { label: "This fiscal year", from: year, to: fiscalYearEnd(company, now) },
    {
      label: "Last fiscal year",
      asOf: "End of last fiscal year",
      from: fiscalYearStart(company, lastYearEnd),
      to: lastYearEnd,
    },
    ...(span ? [{ label: "All entries", asOf: "The latest entry", from: span.first, to: span.last }] : []),
  ];
}

interface PeriodFieldsProps {
  readonly fields: Pick<Fields<Period>, "values" | "set" | "bind">;
  /** Asks for `to` alone. */
  readonly isAsOf?: boolean;
}

/** A choice of usual periods, over the dates that it fills in. */
export function PeriodFields({ fields: { values, set, bind }, isAsOf }: PeriodFieldsProps): ReactElement {
  const books = useBooks();
  const presets = presetsOf(books).filter(({ asOf }) => !isAsOf || asOf);
  const [picked, setPicked] = useState("");
  const fitting = presets.filter(({ from, to }) => to === values.to && (isAsOf || from === values.from));
  // Two presets can mean the same dates, and the arrow keys must be able to pass both.
  const current = fitting.find(({ label }) => label === picked) ?? fitting[0];
  const choices = presets.map(({ label, asOf = label }) => [label, isAsOf ? asOf : label] as const);
  /** The hidden first day is kept for the next report, so it mustn't be left after the last. */
  function setAsOf(to: string): void {
    set({ to, from: isDay(to) && to < values.from ? fiscalYearStart(books.company, to) : values.from });
  }
  return (
    <>
      <ChoiceField<string>
        label={isAsOf ? "Day" : "Period"}
        choices={current ? choices : [["", "As typed below"], ...choices]}
        value={current?.label ?? ""}
        onChange={(chosen) => {
          const preset = presets.find(({ label }) => label === chosen);
          setPicked(chosen);
          if (preset) set({ from: preset.from, to: preset.to });
        }}
      />
      <Pair>
        {!isAsOf && <DateField label="From" {...bind("from")} />}
        {isAsOf ? (
          <DateField label="As of" {...bind("to")} onChange={setAsOf} />
        ) : (
          <DateField label="To" {...bind("to")} />
        )}
      </Pair>
    </>
  );
}
