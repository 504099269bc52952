import { Button } from "@fluentui/react-components";
import { useMemo, type ReactElement } from "react";
import { isBeforeCutOver, isTemporary, postingsOf } from "../../src/api";
import { resultOf, unrecoveredOf, type Project } from "../../src/subjects/projects/api";
import { placeOf, titleOf } from "../kit/entry-row";
import { Buttons, Empty, Facts, Screen, Section } from "../kit/layout";
import { List, Row } from "../kit/list";
import { MoneyText } from "../kit/money";
import { go, type Target } from "../kit/navigation";
import { RenderButton } from "../kit/render-button";
import { useBooks } from "../kit/session";
import { ProjectForm } from "./project-form";

function ProjectView({ project }: { readonly project: Project }): ReactElement {
  const books = useBooks();
  const { id, name, onSpec } = project;
  const { revenue, expenses } = resultOf(books, { project: id });
  const postings = useMemo(() => {
    const codes = [...books.chart.filter(({ type }) => isTemporary(type)).keys()];
    return postingsOf(books, codes, { project: id }).reverse();
  }, [books, id]);
  const [from, to] = [postings.at(-1)?.entry.date, postings[0]?.entry.date];
  const isCarried = from !== undefined && isBeforeCutOver(books.rollover, from);
  const request = isCarried ? { name: "project-to-date", of: id } : { name: "project", of: id, from, to };
  return (
    <Screen title={name}>
      <Facts
        facts={[
          ["Id", id !== name && id],
          ["Revenue to date", <MoneyText amount={revenue} />],
          ["Expenses to date", <MoneyText amount={expenses} />],
          ["Net", <MoneyText amount={revenue - expenses} />],
          ["Unrecovered cost", onSpec && <MoneyText amount={unrecoveredOf(books, project)} />],
        ]}
      />
      <Buttons>
        <RenderButton request={request}>Run profit and loss</RenderButton>
        <Button onClick={() => go("projects", { id, action: "change" })}>Change</Button>
      </Buttons>
      <Section title="Revenue and (expenses)">
        <List
          label="Tagged lines"
          items={postings}
          empty={
            <Empty title="Nothing is tagged yet">
              Choose the project on a line of an entry, invoice or bill.
            </Empty>
          }
        >
          {({ entry, line }) => (
            <Row
              title={titleOf(books, entry)}
              detail={placeOf(entry)}
              aside={<MoneyText amount={line.credit - line.debit} />}
              onClick={() => go("journal", { entry: entry.number })}
            />
          )}
        </List>
      </Section>
    </Screen>
  );
}

function ProjectRow({ project: { id, name, onSpec } }: { readonly project: Project }): ReactElement {
  const { revenue, expenses } = resultOf(useBooks(), { project: id });
  return (
    <Row
      title={name}
      detail={[id !== name && id, onSpec && "On spec"].filter(Boolean).join(" · ")}
      aside={<MoneyText amount={revenue - expenses} />}
      asideDetail="Net to date"
      onClick={() => go("projects", { id })}
    />
  );
}

/** With an `id`, that project. `action` is "add" or "change". */
export default function Projects({ id, action }: Target): ReactElement {
  const { projects } = useBooks();
  const project = projects.get(id ?? "");
  if (action) return <ProjectForm project={project} />;
  if (project) return <ProjectView project={project} />;
  return (
    <Screen title="Projects">
      <Buttons>
        <Button appearance="primary" onClick={() => go("projects", { action: "add" })}>
          Add a project
        </Button>
        <Button onClick={() => go("reports", { id: "projects" })}>Profit by project</Button>
      </Buttons>
      <List
        label="Projects"
        items={[...projects.values()]}
        empty={
          <Empty title="No projects yet">Add one, and tag lines with it to see what each job earns.</Empty>
        }
      >
        {(one) => <ProjectRow project={one} />}
      </List>
    </Screen>
  );
}
