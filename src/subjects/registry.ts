import type { Books } from "../books/books";
import { CORE } from "../books/core";
import type { CheckedCommand, InputOf } from "../books/rule";
import { rulebookOf } from "../books/rulebook";
import * as listed from "./index";
import type { Subject } from "./subject";

type Part = typeof CORE | (typeof listed)[keyof typeof listed];

/** Every command that the books take, as its rule's schema gives it. */
export type Command = InputOf<Extract<Part, { rules: unknown }>["rules"][number]> | CheckedCommand;

/** One rule may serve several names, as for invoices and bills. */
export type CommandsByName = { [Each in Exclude<Command, CheckedCommand> as Each["do"]]: Each };

/** The command of one name, as in `CommandNamed<"post">`. */
export type CommandNamed<Name extends keyof CommandsByName> = CommandsByName[Name];

/** By name, since bundlers differ in the order that they give a module's exports. */
export const SUBJECTS: readonly Subject[] = Object.entries(listed)
  .sort(([a], [b]) => (a < b ? -1 : 1))
  .map(([, subject]) => subject);

type AllOf<Union> = (Union extends unknown ? (each: Union) => void : never) extends (all: infer All) => void
  ? All
  : never;

/** With this type, a field of `Books` that no subject starts fails to compile. */
const state: AllOf<Extract<Part, { state: unknown }>["state"]> = Object.assign(
  {},
  ...[CORE, ...SUBJECTS].map((part) => part.state),
);

/** A workbook before `create`. */
export const NO_BOOKS: Books = { ...state, rulebook: rulebookOf([CORE, ...SUBJECTS]), subjects: SUBJECTS };

/** With this type, each function's name is known to the compiler. */
export const SUBJECTS_FORMULAS: AllOf<Extract<Part, { formulas: unknown }>["formulas"]> = Object.assign(
  {},
  ...SUBJECTS.map(({ formulas }) => formulas),
);
