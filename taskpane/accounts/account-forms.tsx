import type { ReactElement } from "react";
import {
  ACCOUNT_TYPES,
  cashFlowOf,
  familyOf,
  fitsType,
  givenSectionOf,
  hasSections,
  isTemporary,
  labelOf,
  likelyFlowOf,
  makeCommand,
  SECTION_NAMES,
  sectionOf,
  SECTIONS_OF_TYPE,
  type Account,
  type AccountType,
  type Chart,
  type Flow,
  type Section,
} from "../../src/api";
import { flowNeeded, guessSection } from "../../src/subjects/sections/api";
import { AccountField, TYPE_NAMES } from "../kit/account-field";
import { CheckField, ChoiceField, TextField } from "../kit/fields";
import { CommandForm, useFields, type Fields } from "../kit/form";
import { Screen } from "../kit/layout";
import { goBack } from "../kit/navigation";
import { useBooks } from "../kit/session";

const TYPES = ACCOUNT_TYPES.map((type) => [type, TYPE_NAMES[type]] as const);
const FLOWS: readonly (readonly [Flow, string])[] = [
  ["cash", "Cash: a bank account or cash on hand"],
  ["operating", "Operating"],
  ["investing", "Investing"],
  ["financing", "Financing"],
];

interface Properties {
  readonly name: string;
  readonly type: AccountType;
  readonly parent: string;
  readonly section: Section | "";
  readonly flow: Flow | "";
  readonly card: boolean;
  readonly taxLine: string;
}

interface PropertyFieldsProps extends Pick<Fields<Properties>, "values" | "bind"> {
  /** Offers parents of every type, for a form whose type follows the parent. */
  readonly anyParent?: boolean;
}

function PropertyFields({ values, bind, anyParent }: PropertyFieldsProps): ReactElement {
  const { chart } = useBooks();
  const { type, parent } = values;
  const section = values.section || undefined;
  const inherited = SECTION_NAMES[sectionOf(chart, { type, parent })];
  const noSection = givenSectionOf(chart, { parent })
    ? `As its parent (${inherited})`
    : `Not set (${inherited})`;
  const usualFlow = type === "equity" ? "financing" : cashFlowOf(chart, { type, parent, section });
  return (
    <>
      <TextField label="Name" {...bind("name")} />
      <ChoiceField label="Type" choices={TYPES} {...bind("type")} />
      <AccountField
        label="Subaccount of"
        placeholder="None"
        types={anyParent ? undefined : [values.type]}
        where={() => true}
        {...bind("parent")}
      />
      <ChoiceField<Section | "">
        label="Section"
        choices={[
          ["", noSection],
          ...SECTIONS_OF_TYPE[type].map((own) => [own, SECTION_NAMES[own]] as const),
        ]}
        {...bind("section")}
        value={values.section}
      />
      {(!isTemporary(values.type) || values.flow !== "") && (
        <ChoiceField<Flow | "">
          label="Cash flow"
          choices={[["", `By its section (${usualFlow})`], ...FLOWS]}
          {...bind("flow")}
        />
      )}
      <TextField label="Tax line" placeholder="Optional" {...bind("taxLine")} />
      {(values.type === "liability" || values.card) && <CheckField label="A credit card" {...bind("card")} />}
    </>
  );
}

type NewAccount = Properties & { readonly code: string; readonly header: boolean };

/** A section that was chosen before the type changed no longer counts. */
function withFittingSection<Values extends Properties>(values: Values): Values {
  return values.section && !fitsType(values.section, values.type) ? { ...values, section: "" } : values;
}

/** An account starts out like the others under its parent, and otherwise as its name or code suggests. */
function blankFor(chart: Chart, typed: Partial<NewAccount>): NewAccount {
  const { code = "", name = "", parent = "", type = chart.get(parent)?.type ?? "expense" } = typed;
  const flow = likelyFlowOf(chart, { code, name, type, parent });
  const isGuessed = name !== "" && hasSections(chart) && !givenSectionOf(chart, { parent });
  const guessed = flow === "cash" ? sectionOf(chart, { type }) : guessSection({ code, name, type }).section;
  const section = typed.section ?? (isGuessed ? guessed : "");
  return {
    code: "",
    name: "",
    type,
    parent,
    section,
    flow: flow ?? (section && flowNeeded({ name, type }, section)) ?? "",
    card: false,
    taxLine: "",
    header: false,
  };
}

export function AddAccount({ parent }: { readonly parent?: Account }): ReactElement {
  const { chart } = useBooks();
  const { values: typed, bind } = useFields<NewAccount>((changes) =>
    blankFor(chart, { parent: parent?.code, ...changes }),
  );
  const values = withFittingSection(typed);
  return (
    <Screen title="Add an account">
      <CommandForm
        commands={[
          makeCommand({
            do: "addAccount",
            ...values,
            section: values.section || undefined,
            flow: values.flow || undefined,
          }),
        ]}
        submit="Add the account"
        done={`Added ${values.code} ${values.name}.`}
        onPosted={goBack}
        onCancel={goBack}
      >
        <TextField
          label="Code"
          hint="A code can't be changed later. A name can."
          autoFocus
          {...bind("code")}
        />
        <PropertyFields values={values} bind={bind} anyParent />
        <CheckField label="A header, which takes no postings" {...bind("header")} />
      </CommandForm>
    </Screen>
  );
}

function flowOnBecomingAsset(chart: Chart, account: Account, changes: Partial<Properties>): Flow | undefined {
  const becomesAsset = changes.type === "asset" && account.type !== "asset";
  return becomesAsset ? likelyFlowOf(chart, { ...account, ...changes }) : undefined;
}

export function EditAccount({ account }: { readonly account: Account }): ReactElement {
  const { chart } = useBooks();
  const { code } = account;
  const { values: typed, bind } = useFields<Properties & { active: boolean; withSubaccounts: boolean }>(
    (changes) => ({
      name: account.name,
      type: account.type,
      parent: account.parent ?? "",
      section: account.section ?? "",
      flow: account.flow ?? flowOnBecomingAsset(chart, account, changes) ?? "",
      card: account.card,
      taxLine: account.taxLine ?? "",
      active: account.active,
      withSubaccounts: false,
    }),
  );
  const values = withFittingSection(typed);
  const { name, parent, section, flow, taxLine, ...rest } = values;
  const commands = [
    makeCommand({ do: "renameAccount", code, name }),
    makeCommand({
      do: "updateAccount",
      code,
      ...rest,
      parent: parent || null,
      section: section || null,
      flow: flow || null,
      taxLine: taxLine || null,
    }),
  ];
  return (
    <Screen title={`Edit ${labelOf(account)}`}>
      <CommandForm
        commands={commands}
        submit="Save"
        done="The account is changed."
        onPosted={goBack}
        onCancel={goBack}
      >
        <PropertyFields values={values} bind={bind} />
        {values.type !== account.type && familyOf(chart, account).length > 1 && (
          <CheckField label="Change its subaccounts' type too" {...bind("withSubaccounts")} />
        )}
        <CheckField
          label="Active"
          hint="An inactive account keeps its history and takes no new postings."
          {...bind("active")}
        />
      </CommandForm>
    </Screen>
  );
}
