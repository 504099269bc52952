import { Option, type Command } from "commander";
import { REPORT_OPTIONS, type ReportOption } from "../reports/presentation/options";

const HELP: Record<ReportOption, string> = {
  "no-codes": "name accounts without their codes",
  whole: "round to whole dollars that still foot",
  collapsed: "show each parent account as one line",
  "percent-of-sales": "give each amount as a percent of sales too",
  "percent-change": "give the change as a percent too",
};

const flagOf = (option: ReportOption): Option => new Option(`--${option}`, HELP[option]);

/** Gives the command a flag for each of the options. */
export function addOptionFlags(command: Command, options: readonly ReportOption[] = REPORT_OPTIONS): void {
  for (const option of options) command.addOption(flagOf(option));
}

export function optionsGivenTo(command: Command): ReportOption[] {
  return REPORT_OPTIONS.filter(
    (option) => command.getOptionValueSource(flagOf(option).attributeName()) === "cli",
  );
}
