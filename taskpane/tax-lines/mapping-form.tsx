import { Button } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { countOf, labelOf, makeCommand } from "../../src/api";
import {
  captionOf,
  fits,
  linesOf,
  suggestLine,
  taxLineText,
  type Edition,
  type Mapping,
  type TaxForm,
} from "../../src/subjects/tax-lines/api";
import { ChoiceField } from "../kit/fields";
import { CommandForm, useFields } from "../kit/form";
import { Buttons } from "../kit/layout";
import { usePage } from "../kit/list";
import { useBooks } from "../kit/session";

interface MappingFormProps {
  readonly form: TaxForm;
  readonly edition: Edition;
  readonly mappings: readonly Mapping[];
  readonly showsMapped: boolean;
}

/** Nothing is recorded until Save, so suggestions can be looked over first. */
export function MappingForm({
  form,
  edition,
  mappings,
  showsMapped,
}: MappingFormProps): ReactElement | undefined {
  const { chart } = useBooks();
  const chosen = useFields({ lines: new Map<string, string>() }, `tax lines of ${form.id}`);
  const choose = (more: readonly (readonly [code: string, line: string])[]): void =>
    chosen.set({ lines: new Map([...chosen.values.lines, ...more]) });
  // An account with an unsaved choice stays in view, so that Save records nothing unseen.
  const listed = mappings.filter(
    ({ account, placed }) => showsMapped || !placed || chosen.values.lines.has(account.code),
  );
  const { shown, pager } = usePage(listed);
  const lines = linesOf(edition);
  const saved = ({ placed }: Mapping): string => (placed ? taxLineText(form, placed) : "");
  const valueOf = (mapping: Mapping): string =>
    chosen.values.lines.get(mapping.account.code) ?? saved(mapping);
  const suggestions = mappings.flatMap((mapping) => {
    const line = valueOf(mapping) === "" ? suggestLine(chart, edition, mapping.account) : undefined;
    return line ? [[mapping.account.code, taxLineText(form, line)] as const] : [];
  });
  const changed = mappings.filter((mapping) => valueOf(mapping) !== saved(mapping));
  const commands = changed.map((mapping) =>
    makeCommand({
      do: "updateAccount",
      code: mapping.account.code,
      taxLine: valueOf(mapping) || null,
    }),
  );
  if (listed.length === 0) return undefined;
  return (
    <CommandForm
      commands={commands}
      submit="Save"
      done="The tax lines are saved."
      kept={[chosen]}
      summary={changed.length > 0 && <span>{countOf(changed.length, "change")}, not yet saved</span>}
    >
      {suggestions.length > 0 && (
        <Buttons>
          <Button onClick={() => choose(suggestions)}>
            Fill in {countOf(suggestions.length, "suggestion")}
          </Button>
        </Buttons>
      )}
      {shown.map((mapping) => {
        const { account, problem } = mapping;
        const choices = lines
          .filter((line) => fits(account, line))
          .map((line) => [taxLineText(form, line), captionOf(line)] as const);
        return (
          <ChoiceField<string>
            key={account.code}
            label={labelOf(account)}
            hint={problem && `${problem}.`}
            choices={[["", "Not mapped"], ...choices]}
            value={valueOf(mapping)}
            onChange={(line) => choose([[account.code, line]])}
          />
        );
      })}
      {pager}
    </CommandForm>
  );
}
