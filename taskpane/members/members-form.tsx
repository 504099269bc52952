import { Button } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { addDays, FIRST_DAY, isDecimal, LAST_DAY, longDay, makeCommand, type Books } from "../../src/api";
import { agreementOn, percentsOf, type Member } from "../../src/subjects/members/api";
import { AccountField } from "../kit/account-field";
import { DateField } from "../kit/date-field";
import { TextField, TypedField } from "../kit/fields";
import { CommandForm, fieldsOf, useFields, type Fields } from "../kit/form";
import { Buttons, Screen, Section } from "../kit/layout";
import { goBack } from "../kit/navigation";
import { useBooks } from "../kit/session";

type TypedMember = Required<Member>;

const BLANK: TypedMember = { name: "", share: "", capital: "", distributions: "", guaranteedPayments: "" };

/** A change starts from the latest shares, and a correction from those of the first day that it will replace. */
function startingMembers({ members, periods }: Books, isDated: boolean): TypedMember[] {
  const firstOpenDay = periods.closedThrough ? addDays(periods.closedThrough, 1) : FIRST_DAY;
  const typed = agreementOn(members, isDated ? LAST_DAY : firstOpenDay)?.members.map((member) => ({
    ...member,
    distributions: member.distributions ?? "",
    guaranteedPayments: member.guaranteedPayments ?? "",
  }));
  return typed ?? [BLANK, BLANK];
}

const isBlank = (member: TypedMember): boolean => Object.values(member).every((value) => value === "");

interface MemberFieldsProps {
  readonly number: number;
  readonly fields: Fields<TypedMember>;
  /** What the share comes to, once all the shares can be read. */
  readonly percent?: string;
  readonly onRemove: () => void;
}

function MemberFields({ number, fields: { bind }, percent, onRemove }: MemberFieldsProps): ReactElement {
  const remove = (
    <Button size="small" appearance="subtle" aria-label={`Remove member ${number}`} onClick={onRemove}>
      Remove
    </Button>
  );
  return (
    <Section title={`Member ${number}`} action={remove}>
      <TextField label="Name" {...bind("name")} />
      <TypedField
        label="Share"
        inputMode="decimal"
        hint={percent ? `${percent} of profit and loss` : "A percentage, or 1 each for equal shares"}
        read={(typed) => typed.replace(/%\s*$/, "").trim()}
        {...bind("share")}
      />
      <AccountField label="Capital account" types={["equity"]} {...bind("capital")} />
      <AccountField
        label="Distributions account"
        types={["equity"]}
        placeholder="Optional"
        {...bind("distributions")}
      />
      <AccountField
        label="Guaranteed payments account"
        types={["expense"]}
        placeholder="Optional"
        {...bind("guaranteedPayments")}
      />
    </Section>
  );
}

export function MembersForm({ isDated }: { readonly isDated: boolean }): ReactElement {
  const books = useBooks();
  const fields = useFields(
    { from: "", members: startingMembers(books, isDated) },
    isDated ? "new shares" : "members",
  );
  const { values, set, bind } = fields;
  const { members } = values;
  const from = isDated ? values.from : undefined;
  // Blank members at the end are left out. One in the middle stays, so that each refusal finds its field.
  const given = members.slice(0, members.findLastIndex((member) => !isBlank(member)) + 1);
  const percents = given.every(({ share }) => isDecimal(share)) ? percentsOf(given) : [];
  const { closedThrough } = books.periods;
  const isFirst = books.members.agreements.length === 0;
  const correcting = isFirst ? "Set the members" : "Correct the members";
  return (
    <Screen title={isDated ? "Change the shares" : correcting}>
      <CommandForm
        commands={[makeCommand({ do: "setMembers", members: given, from })]}
        kept={[fields]}
        submit="Save the members"
        done="Saved the members."
        onPosted={goBack}
        onCancel={goBack}
      >
        {isDated ? (
          <DateField
            label="First day of the new shares"
            hint="What was earned before that day is split by the old shares."
            autoFocus
            {...bind("from")}
          />
        ) : (
          <p>
            These shares hold{" "}
            {closedThrough && !isFirst ? `after ${longDay(closedThrough)}` : "from the start"}.
          </p>
        )}
        {members.map((member, index) => (
          <MemberFields
            key={index}
            number={index + 1}
            percent={percents[index]}
            fields={fieldsOf(
              member,
              (changes) => set({ members: members.with(index, { ...member, ...changes }) }),
              `members.${index}.`,
            )}
            onRemove={() => set({ members: members.toSpliced(index, 1) })}
          />
        ))}
        <Buttons>
          <Button onClick={() => set({ members: [...members, BLANK] })}>Add a member</Button>
        </Buttons>
      </CommandForm>
    </Screen>
  );
}
