import { Button, Menu, MenuItem, MenuList, MenuPopover, MenuTrigger } from "@fluentui/react-components";
import { MoreHorizontal20Regular } from "@fluentui/react-icons";
import { useState, type ReactElement } from "react";
import { moneyOf, type Dimensions } from "../../src/api";
import { AccountField } from "../kit/account-field";
import { AmountField } from "../kit/amount-field";
import { CurrencyField } from "../kit/currency-field";
import { DimensionFields } from "../kit/dimension-fields";
import { ChoiceField, TextField } from "../kit/fields";
import { fieldsOf, type Fields } from "../kit/form";
import { Pair } from "../kit/layout";
import { useRefusal } from "../kit/refusals";
import { useBooks } from "../kit/session";
import { lineTagsInWords } from "../kit/tags";
import { SplitCard } from "../kit/weight-fields";
import { ProjectField } from "../projects/project-field";
import { splitLine } from "./line-tags";
import { bookedLine, type TypedForeign, type TypedLine } from "./typed-entry";

const SIDES = [
  ["debit", "Debit"],
  ["credit", "Credit"],
] as const;

interface LineFieldsProps {
  readonly line: TypedLine;
  readonly index: number;
  readonly onChange: (line: TypedLine) => void;
  readonly onRemove: () => void;
  /** What the line has until it is given tags of its own. */
  readonly entryTags: Dimensions;
  readonly onSplit: (parts: readonly TypedLine[]) => void;
}

function ForeignFields({ fields, line }: { fields: Fields<TypedForeign>; line: TypedLine }): ReactElement {
  const books = useBooks();
  const { values, bind } = fields;
  const booked = bookedLine(books, line);
  return (
    <div className="stack">
      <CurrencyField label="Currency" {...bind("currency")} />
      <Pair>
        <ChoiceField label="Side" choices={SIDES} {...bind("side")} />
        <AmountField label="Foreign amount" currency={values.currency} {...bind("amount")} />
      </Pair>
      <TextField
        label={`Rate, in ${books.company.currency} for one`}
        hint={booked && `Books as ${moneyOf(books, booked.debit + booked.credit)} ${books.company.currency}.`}
        {...bind("rate")}
      />
    </div>
  );
}

function LineMenu(props: LineFieldsProps & { readonly onAskSplit: () => void }): ReactElement {
  const { line, index, entryTags, onChange, onRemove, onAskSplit } = props;
  const { projects, dimensions } = useBooks();
  const foreign: TypedForeign = {
    side: line.credit === "" ? "debit" : "credit",
    amount: "",
    currency: "",
    rate: "",
  };
  return (
    <Menu>
      <MenuTrigger disableButtonEnhancement>
        <Button
          appearance="subtle"
          aria-label={`More for line ${index + 1}`}
          icon={<MoreHorizontal20Regular />}
        />
      </MenuTrigger>
      <MenuPopover>
        <MenuList>
          {line.memo === undefined && (
            <MenuItem onClick={() => onChange({ ...line, memo: "" })}>Add a line memo</MenuItem>
          )}
          {line.project === undefined && !projects.isEmpty() && (
            <MenuItem onClick={() => onChange({ ...line, project: "" })}>Tag with a project</MenuItem>
          )}
          {line.dimensions === undefined && !dimensions.isEmpty() && (
            <MenuItem onClick={() => onChange({ ...line, dimensions: entryTags })}>
              Tag this line on its own
            </MenuItem>
          )}
          {!line.foreign && !line.split && !dimensions.isEmpty() && (
            <MenuItem onClick={onAskSplit}>Split by weights</MenuItem>
          )}
          <MenuItem onClick={() => onChange({ ...line, foreign: line.foreign ? undefined : foreign })}>
            {line.foreign ? "Use the books' currency" : "Use a foreign currency"}
          </MenuItem>
          {line.split && (
            <MenuItem onClick={() => onChange({ ...line, split: undefined })}>Undo the split</MenuItem>
          )}
          <MenuItem onClick={onRemove}>Remove the line</MenuItem>
        </MenuList>
      </MenuPopover>
    </Menu>
  );
}

export function LineFields(props: LineFieldsProps): ReactElement {
  const { line, index, entryTags, onChange, onSplit } = props;
  const books = useBooks();
  const [isSplitting, setSplitting] = useState(false);
  const at = `lines.${index}.`;
  const { set, bind } = fieldsOf(line, (changes) => onChange({ ...line, ...changes }), at);
  const { foreign, memo, project } = line;
  const number = index + 1;
  const tags = line.dimensions ?? entryTags;
  const isMistagged = useRefusal(`${at}dimensions`) !== undefined;
  const booked = isSplitting ? bookedLine(books, line) : undefined;
  return (
    <div className="entry-line" role="group" aria-label={`Line ${number}`}>
      <AccountField label={`Account ${number}`} hideLabel placeholder="Account" {...bind("account")} />
      {foreign ? (
        <ForeignFields
          line={line}
          fields={fieldsOf(
            foreign,
            (changes) => set({ foreign: { ...foreign, ...changes } }),
            `${at}foreign.`,
          )}
        />
      ) : (
        <Pair>
          <AmountField label={`Debit ${number}`} hideLabel placeholder="Debit" {...bind("debit")} />
          <AmountField label={`Credit ${number}`} hideLabel placeholder="Credit" {...bind("credit")} />
        </Pair>
      )}
      {memo !== undefined && (
        <TextField
          label={`Line memo ${number}`}
          hideLabel
          placeholder="Line memo"
          {...bind("memo")}
          value={memo}
        />
      )}
      {project !== undefined && (
        <ProjectField label={`Project ${number}`} hideLabel {...bind("project")} value={project} />
      )}
      {(line.dimensions || isMistagged) && (
        <DimensionFields number={number} accounts={[line.account]} {...bind("dimensions")} value={tags} />
      )}
      {line.split && <span className="quiet">{lineTagsInWords(books, { split: line.split })}</span>}
      {isSplitting && (
        <SplitCard
          amount={booked && booked.debit + booked.credit}
          onSplit={(name, parts) => onSplit(splitLine(books, line, tags, name, parts))}
          onClose={() => setSplitting(false)}
        />
      )}
      <LineMenu {...props} onAskSplit={() => setSplitting(true)} />
    </div>
  );
}
