import type { ReactElement } from "react";
import { countOf, partsOf } from "../../src/api";
import type { BudgetPlan, GridChoices, GridQuestion, PlanChoices } from "../../src/session/budgets/api";
import { workingDay } from "../kit/days";
import { ChoiceField } from "../kit/fields";
import { useBooks } from "../kit/session";

const UNANSWERED = ["", "Choose…"] as const;
const YEARS_AROUND = [-3, -2, -1, 0, 1, 2, 3];

interface GridQuestionsProps {
  /** The one that is still open, if any. */
  readonly open?: GridQuestion;
  readonly choices: GridChoices;
  readonly set: (changes: GridChoices) => void;
}

/** What has to be known before the sheet can be read. An answer stays in view, so that it can be changed. */
export function GridQuestions({ open, choices: { year, mark }, set }: GridQuestionsProps): ReactElement {
  const now = partsOf(workingDay(useBooks())).year;
  const years = YEARS_AROUND.map((count) => String(now + count));
  const hintFor = (about: GridQuestion["about"]): string | undefined =>
    open?.about === about ? open.text : undefined;
  return (
    <>
      {(hintFor("year") ?? year) && (
        <ChoiceField<string>
          label="Year of the first month"
          hint={hintFor("year")}
          choices={[UNANSWERED, ...years.map((each) => [each, each] as const)]}
          value={String(year ?? "")}
          onChange={(chosen) => set({ year: Number(chosen) || undefined })}
        />
      )}
      {(hintFor("mark") ?? mark) && (
        <ChoiceField<"" | "." | ",">
          label="Decimal mark"
          hint={hintFor("mark")}
          choices={[UNANSWERED, [".", "A point, as in 1,234.50"], [",", "A comma, as in 1.234,50"]]}
          value={mark ?? ""}
          onChange={(chosen) => set({ mark: chosen || undefined })}
        />
      )}
    </>
  );
}

interface PlanQuestionsProps {
  readonly plan: BudgetPlan;
  readonly choices: PlanChoices;
  readonly set: (changes: Partial<PlanChoices>) => void;
  readonly isOwnSheet: boolean;
}

const SIGN_QUESTIONS = { revenue: "Revenue is below zero", expense: "Expenses are below zero" };

export function PlanQuestions({ plan, choices, set, isOwnSheet }: PlanQuestionsProps): ReactElement {
  const { isReversed, blanks } = choices;
  return (
    <>
      {plan.negativeTypes.map((type) => (
        <ChoiceField<string>
          key={type}
          label={SIGN_QUESTIONS[type]}
          choices={[UNANSWERED, ["true", "Reverse the signs"], ["false", "Keep the signs"]]}
          value={String(isReversed?.[type] ?? "")}
          onChange={(chosen) =>
            set({ isReversed: { ...isReversed, [type]: chosen ? chosen === "true" : undefined } })
          }
        />
      ))}
      {plan.blanks > 0 && !isOwnSheet && (
        <ChoiceField<"" | "clear" | "keep">
          label={`This sheet lacks ${countOf(plan.blanks, "recorded amount")} of these months`}
          choices={[UNANSWERED, ["keep", "Keep what is recorded"], ["clear", "Clear what the sheet lacks"]]}
          value={blanks ?? ""}
          onChange={(chosen) => set({ blanks: chosen || undefined })}
        />
      )}
    </>
  );
}
