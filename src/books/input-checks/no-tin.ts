import type { GenericSchema } from "valibot";
import { isFields, type Fields } from "../../values/json";
import { hasNineDigits, maskTins, printedTins, withoutZipCodes } from "../../values/tin";
import type { Books } from "../books";
import { findMarked, type Path } from "../field-marks";
import { labelOfField } from "../fields";
import { refusal, type Refusal } from "../refusal";

function holdsTin(path: Path): Refusal {
  const message = `${labelOfField(path)} holds a number written like a Social Security number or an EIN, and what is recorded stays for ever. Keep only its last four digits. If it is some other number, write it without the separators.`;
  return refusal("full-tin", message, path.join("."));
}

/**
 * Refuses any text of a command that holds a full taxpayer number. An account's code may have that
 * shape, since charts are numbered in segments such as 100-20-3000.
 */
export function checkNoTin({ chart }: Books, fields: Fields): Refusal[] {
  const refusals: Refusal[] = [];
  const path: (string | number)[] = [];
  const visitPart = (step: string | number, part: unknown): void => {
    path.push(step);
    visit(part);
    path.pop();
  };
  const visit = (value: unknown): void => {
    if (typeof value === "string") {
      const isCode = (number: string): boolean =>
        chart.has(number) || (number === value && path.at(-1) === "code");
      if (!printedTins(value).every(isCode)) refusals.push(holdsTin(path));
    } else if (Array.isArray(value)) {
      value.forEach((part, index) => visitPart(index, part));
    } else if (isFields(value)) {
      for (const name in value) visitPart(name, value[name]);
    }
  };
  visit(fields);
  return refusals;
}

/** The stricter test for the fields that describe a party. */
export function checkPartyText(schema: GenericSchema, fields: Fields): Refusal[] {
  return findMarked(schema, fields, "describesParty")
    .filter(({ value, path }) => {
      if (typeof value !== "string") return false;
      return hasNineDigits(path.at(-1) === "address" ? withoutZipCodes(value) : value);
    })
    .map(({ path }) => {
      const message = `${labelOfField(path)} holds nine digits, which could be a taxpayer number, and what is recorded stays for ever. Keep only the last four digits. A ZIP+4 goes in the address, written like 02134-1234.`;
      return refusal("bad-field", message, path.join("."));
    });
}

/** A refusal often quotes what was typed, and it may end up in a cell. */
export function withoutTins({ code, message, field }: Refusal): Refusal {
  return refusal(code, maskTins(message), field && maskTins(field));
}
