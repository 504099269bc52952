import type { Account } from "../../src/api";
import type { BankStatement, Choices } from "../../src/interchange/api";
import { useFields } from "../kit/form";

interface Made {
  readonly statement?: BankStatement;
  readonly choices: Choices;
}

const NONE: Choices = {};

/** What the user has ticked and skipped in a statement. It waits while they visit other screens. */
export function useChoices(
  { code }: Account,
  statement: BankStatement,
): [Choices, (choices: Choices) => void] {
  const { values, set } = useFields<Made>({ choices: NONE }, `bank choices for ${code}`);
  const isCurrent = values.statement === statement;
  return [isCurrent ? values.choices : NONE, (choices) => set({ statement, choices })];
}
