import { fiscalYearStart, type Company } from "../../src/books/company/model";
import { optionLabel, REPORT_OPTIONS, type ReportOption } from "../../src/reports/presentation/options";
import type { ReportDefinition, ReportPeriod } from "../../src/reports/report";
import { isDay } from "../../src/values/day";
import { element, input, styled } from "../dom";

/** From follows To, to the start of its fiscal year, until the reader sets it. */
export function periodFields(
  company: Company,
  start: ReportPeriod,
  onChange: (period: ReportPeriod) => void,
): HTMLElement {
  const [from, to] = [input("date", start.from), input("date", start.to)];
  const problem = Object.assign(styled("problem", "span"), { role: "alert" });
  let isFromSet = false;

  function changed({ target }: Event): void {
    isFromSet ||= target === from;
    if (!isFromSet && isDay(to.value)) from.value = fiscalYearStart(company, to.value);
    const isWhole = isDay(from.value) && isDay(to.value);
    problem.textContent = isWhole ? "" : "Complete both dates. Until then, the earlier dates are shown.";
    if (isWhole) onChange({ from: from.value, to: to.value });
  }

  const fields = [element("label", "From", from), element("label", "To", to)];
  return Object.assign(styled("controls", "form", ...fields, problem), { onchange: changed });
}

/** A box for each way of showing a statement. */
export function optionFields({ currency }: Company, onChange: (show: ReportOption[]) => void): HTMLElement {
  const boxes = REPORT_OPTIONS.map((option) => ({ option, box: input("checkbox", option) }));
  const labels = boxes.map(({ option, box }) => element("label", box, optionLabel(option, currency)));
  return Object.assign(styled("controls", "form", ...labels), {
    onchange: () => onChange(boxes.filter(({ box }) => box.checked).map(({ option }) => option)),
  });
}

/** For a report that is of something, such as an account. */
export function subjectField(
  { label, isRequired }: NonNullable<ReportDefinition["of"]>,
  onSubmit: (of: string) => void,
): HTMLFormElement {
  const field = Object.assign(input("text", ""), {
    required: isRequired,
    placeholder: isRequired ? "" : "Optional",
  });
  const form = styled("controls", "form", element("label", label, field), element("button", "Show"));
  return Object.assign(form, { onsubmit: () => onSubmit(field.value) });
}
