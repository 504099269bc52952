import type { ReactElement } from "react";
import { SECTION_NAMES, SECTIONS_OF_TYPE, type Section as AccountSection } from "../../src/api";
import type { PlannedAccount } from "../../src/tasks/api";
import { ChoiceField } from "../kit/fields";
import { List } from "../kit/list";
import { settleAccount, type PartProps } from "./job";

interface SectionFieldProps {
  readonly account: PlannedAccount;
  readonly label: string;
}

export function SectionField({
  account: { source, type, section },
  label,
}: SectionFieldProps): ReactElement | undefined {
  if (!type) return undefined;
  const choices = SECTIONS_OF_TYPE[type].map((each) => [each, SECTION_NAMES[each]] as const);
  return (
    <ChoiceField<AccountSection | "">
      label={label}
      choices={section ? choices : [["", "Not classified"], ...choices]}
      value={section ?? ""}
      onChange={(chosen) => settleAccount(source, { section: chosen || undefined })}
    />
  );
}

/** The new accounts whose section the source doesn't state, those with none first. They stay listed once it is chosen. */
export function OpenSections({ plan }: PartProps): ReactElement | undefined {
  if (plan.accounts.every(({ section }) => !section)) return undefined;
  const added = plan.accounts.filter(({ isNew, isGroup, type }) => isNew && !isGroup && type);
  const open = added.filter(({ section, sectionBasis }) => !section || sectionBasis === "chosen");
  const listed = [...open, ...added.filter(({ sectionBasis }) => sectionBasis === "name")];
  if (listed.length === 0) return undefined;
  return (
    <details>
      <summary>Choose or change a section</summary>
      <List label="Sections" items={listed}>
        {(account) => (
          <li key={account.source} className="row-choices">
            <SectionField account={account} label={`Section of ${account.source}`} />
          </li>
        )}
      </List>
    </details>
  );
}
