// What `wb import` and `wb bank` share in how they are told to read a file, and how they ask.
import { InvalidArgumentError } from "commander";
import { describePlace, type Place, type Question } from "../interchange/source";

/** "moneyIn" as it is typed: "money-in". */
export function dashed(name: string): string {
  return name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}

export function oneOf<Name extends string>(names: readonly Name[], text: string): Name {
  const name = names.find((each) => each === text || dashed(each) === text.toLowerCase());
  if (name) return name;
  throw new InvalidArgumentError(`Choose one of ${names.map(dashed).join(", ")}.`);
}

/** Reads ROLE=COLUMN, where the column is a heading or a letter. */
export function columnArgument<Role extends string>(
  roles: readonly Role[],
  text: string,
): { role: Role; column: string } {
  const [, role, column = ""] = /^([^=]+)=(.*)$/.exec(text) ?? [];
  if (role) return { role: oneOf(roles, role), column: column.trim() };
  throw new InvalidArgumentError('Write what the column holds, "=", and its heading or letter: date=B.');
}

export function placed(place: Place | undefined, message: string): string {
  return place ? `${describePlace(place)}: ${message}` : message;
}

/** The question, and the flag for each of its answers. */
export function describeQuestion(
  { message, answers, place }: Omit<Question, "choice">,
  flag: string,
): string[] {
  const quoted = (value: string): string => (value.includes(" ") ? `"${value}"` : value);
  return [
    placed(place, message),
    ...answers.map(({ value, label }) => `  ${flag} ${quoted(value)}   ${label}`),
  ];
}
