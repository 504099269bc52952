import { useState, type ReactElement } from "react";
import { isReportOption, optionLabel, type ReportOption } from "../../src/api";
import { deviceStorage } from "../kit/device-storage";
import { CheckField } from "../kit/fields";
import { useBooks } from "../kit/session";

export interface ChosenOptions {
  /** Those of the offered options that are ticked. */
  readonly show: readonly ReportOption[];
  readonly view: ReactElement | undefined;
}

/** A box for each of the options. This computer remembers which are ticked, under that name. */
export function useOptions(offered: readonly ReportOption[], rememberAs: string): ChosenOptions {
  const { currency, digits } = useBooks().company;
  const [ticked, setTicked] = useState(() =>
    deviceStorage.read(rememberAs).split(" ").filter(isReportOption),
  );
  const options = offered.filter((option) => option !== "whole" || digits > 0);

  function tick(option: ReportOption, isTicked: boolean): void {
    const others = ticked.filter((other) => other !== option);
    const now = isTicked ? [...others, option] : others;
    deviceStorage.write(rememberAs, now.join(" "));
    setTicked(now);
  }

  const view = (
    <div className="stack tight" role="group" aria-label="How to show it">
      {options.map((option) => (
        <CheckField
          key={option}
          label={optionLabel(option, currency)}
          value={ticked.includes(option)}
          onChange={(isTicked) => tick(option, isTicked)}
        />
      ))}
    </div>
  );
  return {
    show: options.filter((option) => ticked.includes(option)),
    view: options.length > 0 ? view : undefined,
  };
}
