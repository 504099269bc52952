import { Button } from "@fluentui/react-components";
import { ArrowDown16Regular, ArrowUp16Regular, Dismiss16Regular } from "@fluentui/react-icons";
import { Fragment, useState, type ReactElement } from "react";
import { makeCommand, refusal, type Books } from "../../src/api";
import {
  keyOf,
  packChoice,
  SPAN_WORDS,
  STANDARD_PACK,
  type PackItem,
  type SavedPack,
} from "../../src/subjects/pack/api";
import { TextField } from "../kit/fields";
import { CommandButton, CommandForm, useFields } from "../kit/form";
import { Buttons, Screen } from "../kit/layout";
import { goBack } from "../kit/navigation";
import { Row } from "../kit/list";
import { useBooks } from "../kit/session";
import { ItemFields } from "./item-fields";
import "./pack.css";

const NEW_ITEM: PackItem = { report: "profit-and-loss", span: "month" };

function titleOf(books: Books, { report }: PackItem): string {
  return packChoice(books, report)?.definition.title ?? report;
}

function detailOf({ span, of, where }: PackItem): string {
  return [span && SPAN_WORDS[span].name, of, where].filter(Boolean).join(" · ");
}

function iconButton(label: string, icon: ReactElement, onClick: () => void, isOff = false): ReactElement {
  return (
    <Button
      appearance="subtle"
      size="small"
      aria-label={label}
      icon={icon}
      disabledFocusable={isOff}
      onClick={onClick}
    />
  );
}

interface ItemsProps {
  readonly items: readonly PackItem[];
  readonly onChange: (items: readonly PackItem[]) => void;
}

/** The reports in their order. One at a time is open for changing. */
function Items({ items, onChange }: ItemsProps): ReactElement {
  const books = useBooks();
  const [open, setOpen] = useState<number>();
  function rearrange(next: readonly PackItem[], opening?: number): void {
    setOpen(opening);
    onChange(next);
  }
  function controlsOf(item: PackItem, index: number): ReactElement {
    const [title, others] = [titleOf(books, item), items.toSpliced(index, 1)];
    const moveTo = (place: number) => (): void => rearrange(others.toSpliced(place, 0, item));
    return (
      <span>
        {iconButton(`Move ${title} up`, <ArrowUp16Regular />, moveTo(index - 1), index === 0)}
        {iconButton(`Move ${title} down`, <ArrowDown16Regular />, moveTo(index + 1), index === others.length)}
        {iconButton(`Remove ${title}`, <Dismiss16Regular />, () => rearrange(others))}
      </span>
    );
  }
  const opened = open === undefined ? undefined : items[open];
  return (
    <>
      <ul className="rows" aria-label="Reports of the pack">
        {items.map((item, index) => (
          <Fragment key={index}>
            <Row
              title={titleOf(books, item)}
              detail={detailOf(item)}
              onClick={() => setOpen(index === open ? undefined : index)}
              action={controlsOf(item, index)}
            />
            {opened && index === open && (
              <li>
                <ItemFields
                  item={opened}
                  at={`reports.${index}`}
                  onChange={(next) => onChange(items.with(index, next))}
                />
              </li>
            )}
          </Fragment>
        ))}
      </ul>
      <Buttons>
        <Button onClick={() => rearrange([...items, NEW_ITEM], items.length)}>Add a report</Button>
      </Buttons>
    </>
  );
}

/** Changes the pack given, or adds one that starts as the standard one. */
export function PackForm({ pack }: { readonly pack?: SavedPack }): ReactElement {
  const { saved } = useBooks().packs;
  const { values, bind, set } = useFields(pack ?? { ...STANDARD_PACK, name: "" });
  const key = keyOf(values.name.trim());
  const isOwnName = pack !== undefined && key === keyOf(pack.name);
  const removal =
    pack && saved.has(keyOf(pack.name)) ? [makeCommand({ do: "removePack", name: pack.name })] : [];
  const isTaken = !isOwnName && saved.has(key);
  const remove = removal.length > 0 && (
    <CommandButton
      size="small"
      commands={removal}
      ask={{
        title: `Remove the pack ${pack?.name}?`,
        body: "Its sheets and the files made of it stay as they are.",
        yes: "Remove",
      }}
      done="The pack is removed."
      onPosted={goBack}
    >
      Remove
    </CommandButton>
  );
  return (
    <Screen title={pack ? "Change the pack" : "Add a pack"} action={remove}>
      <CommandForm
        commands={[makeCommand({ do: "setPack", ...values }), ...(isOwnName ? [] : removal)]}
        objections={
          isTaken ? [refusal("duplicate", "Another pack has that name. Choose another.", "name")] : []
        }
        submit="Save"
        done="The pack is saved."
        onPosted={goBack}
        onCancel={goBack}
      >
        <TextField label="Name" placeholder="Owner, Bank or Board" autoFocus={!pack} {...bind("name")} />
        <p className="quiet">
          Choose a report to change it. One with nothing to show in a month is left out.
        </p>
        <Items items={values.reports} onChange={(reports) => set({ reports })} />
      </CommandForm>
    </Screen>
  );
}
