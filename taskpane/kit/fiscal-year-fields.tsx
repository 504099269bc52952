import type { ReactElement } from "react";
import { MONTH_NAMES } from "../../src/api";
import { ChoiceField } from "./fields";
import type { Binding } from "./form";
import { Pair } from "./layout";

const twoFigures = (count: number): string => String(count).padStart(2, "0");
const MONTHS = MONTH_NAMES.map((name, index) => [twoFigures(index + 1), name] as const);
const DAYS = Array.from({ length: 31 }, (_, index) => [twoFigures(index + 1), String(index + 1)] as const);

/** Its value is MM-DD. */
export function FiscalYearFields({ name, value, onChange }: Binding<string>): ReactElement {
  const [month, day] = [value.slice(0, 2), value.slice(3)];
  return (
    <Pair>
      <ChoiceField
        label="Fiscal year starts in"
        choices={MONTHS}
        value={month}
        onChange={(chosen) => onChange(`${chosen}-${day}`)}
      />
      <ChoiceField
        label="On day"
        choices={DAYS}
        name={name}
        value={day}
        onChange={(chosen) => onChange(`${month}-${chosen}`)}
      />
    </Pair>
  );
}
