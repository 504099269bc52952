import { Button, Link, ProgressBar } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { earlierOf, fiscalYearEnd, laterOf } from "../../src/api";
import {
  closeChecklist,
  periodEnds,
  periodName,
  periodState,
  progressOf,
  type Checklist,
  type ChecklistSection,
} from "../../src/subjects/checklist/api";
import { ActionButton } from "../kit/action";
import { today } from "../kit/days";
import { CheckField, ChoiceField } from "../kit/fields";
import { useFields } from "../kit/form";
import { Buttons, Screen, Section } from "../kit/layout";
import { List } from "../kit/list";
import { go } from "../kit/navigation";
import { RenderButton } from "../kit/render-button";
import { useSession } from "../kit/session";
import { ItemRow } from "./item-row";
import "./close.css";

interface ChecklistProps {
  readonly checklist: Checklist;
}

function PeriodChoice({ checklist: { books, through } }: ChecklistProps): ReactElement {
  const { close } = useSession();
  const { company, span } = books;
  const ends = periodEnds(company, earlierOf(span?.first ?? through, through), laterOf(today(), through));
  const choices = ends.reverse().map((end) => {
    const state = periodState(books, end);
    return [end, periodName(company, end) + (state === "open" ? "" : ` (${state})`)] as const;
  });
  return (
    <ChoiceField
      label="Period"
      hideLabel
      choices={choices}
      value={through}
      onChange={(end) => close.choose(end)}
    />
  );
}

function Finish({ checklist: { books, through } }: ChecklistProps): ReactElement {
  const state = periodState(books, through);
  const open = (action: string) => () => go("periods", { action, id: through });
  if (state === "open") {
    return (
      <Buttons>
        <Button appearance="primary" onClick={open("lock")}>
          Lock…
        </Button>
        <span className="quiet">Closes the month. You can undo it.</span>
      </Buttons>
    );
  }
  return (
    <>
      {state === "closed" && (
        <p className="quiet">
          This period is closed. <Link onClick={() => go("continue")}>Closed too early?</Link>
        </p>
      )}
      <Buttons>
        <Button appearance="primary" onClick={() => go("package", { id: through })}>
          Package for the CPA
        </Button>
        {state === "locked" && <Button onClick={open("unlock")}>Unlock…</Button>}
      </Buttons>
    </>
  );
}

/** It stands apart from Lock, at the foot of a year's last checklist, so that one isn't taken for the other. */
function YearEnd({ checklist: { books, through } }: ChecklistProps): ReactElement | undefined {
  if (through !== fiscalYearEnd(books.company, through) || periodState(books, through) === "closed") return;
  return (
    <Section title="When your CPA is done with the year">
      <p>The final close moves the year's profit into equity. Unlike a lock, it can never be undone.</p>
      <Buttons>
        <Button onClick={() => go("periods", { action: "close", id: through })}>Final year-end close…</Button>
      </Buttons>
    </Section>
  );
}

export function Overview({ checklist }: ChecklistProps): ReactElement {
  const { close } = useSession();
  const { through, sections, items, open } = checklist;
  const { values, bind } = useFields({ hidesDone: false }, "checklist view");
  const isDone = (section: ChecklistSection): number =>
    Number(!section.items.some((item) => open.includes(item)));
  const openFirst = sections.toSorted((a, b) => isDone(a) - isDone(b));
  const settings = (
    <Button size="small" appearance="subtle" onClick={() => go("checklist", { action: "settings" })}>
      Set up
    </Button>
  );
  return (
    <Screen title="Close checklist" action={settings}>
      <PeriodChoice checklist={checklist} />
      <div className="card stack">
        <strong role="status">{progressOf(checklist)}</strong>
        <ProgressBar
          aria-label="Items done"
          value={items.length - open.length}
          max={items.length}
          color={open.length === 0 ? "success" : "brand"}
        />
        <Finish checklist={checklist} />
      </div>
      <CheckField label="Hide what is done" {...bind("hidesDone")} />
      {openFirst.map(({ heading, items: all }) => {
        const shown = all.filter((item) => !values.hidesDone || open.includes(item));
        if (shown.length === 0) return undefined;
        return (
          <Section key={heading.title} title={heading.title}>
            <List key={through} label={heading.title} items={shown}>
              {(item) => <ItemRow checklist={checklist} item={item} />}
            </List>
          </Section>
        );
      })}
      <Buttons>
        <Button size="small" onClick={() => go("checklist", { action: "task" })}>
          Add an item…
        </Button>
        <ActionButton size="small" action={() => close.show(through)}>
          Show the Close sheet
        </ActionButton>
        <RenderButton size="small" request={{ name: closeChecklist.name, to: through }}>
          Run a copy to keep
        </RenderButton>
      </Buttons>
      <YearEnd checklist={checklist} />
    </Screen>
  );
}
