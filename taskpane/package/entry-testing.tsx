import { useMemo, type ReactElement } from "react";
import { countOf, entriesIn, ifHeld, isDay, totalDebits, type Books } from "../../src/api";
import {
  benfordOf,
  ENTRY_TESTS,
  entryTestingReport,
  findingsOf,
  populationOf,
  type EntryTest,
} from "../../src/subjects/entry-testing/api";
import { placeOf, titleOf } from "../kit/entry-row";
import { useFields } from "../kit/form";
import { Buttons, Empty, Note, Screen, Section } from "../kit/layout";
import { List, Row } from "../kit/list";
import { MoneyText } from "../kit/money";
import { go, type Target } from "../kit/navigation";
import { PeriodFields, usualPeriod, type Period } from "../kit/period-fields";
import { RenderButton } from "../kit/render-button";
import { useBooks } from "../kit/session";
import { BenfordChart } from "./benford-chart";

interface Scope extends Period {
  readonly books: Books;
}

function Overview({ books, from, to }: Scope): ReactElement {
  const { size, counts, benford } = useMemo(() => {
    const population = populationOf(books, { from, to });
    const counts = ENTRY_TESTS.map((test) => ({ ...test, count: test.find(population).length }));
    return { size: population.entries.length, counts, benford: benfordOf(population) };
  }, [books, from, to]);
  if (size === 0) return <Empty title="No entries in this period" />;
  return (
    <>
      <Section title={`Flagged among ${countOf(size, "entry", "entries")}`}>
        <List label="Tests" items={counts}>
          {({ key, title, rule, count }) => (
            <Row
              title={title}
              detail={rule}
              aside={count.toLocaleString("en-US")}
              onClick={() => go("entry-testing", { id: key })}
            />
          )}
        </List>
      </Section>
      {benford.size > 0 && (
        <Section title="First digits against Benford's law">
          <BenfordChart benford={benford} />
          <p className="quiet">{benford.conclusion}</p>
        </Section>
      )}
    </>
  );
}

function Findings({ books, from, to, test }: Scope & { readonly test: EntryTest }): ReactElement {
  const findings = useMemo(
    () => findingsOf(test, populationOf(books, { from, to })),
    [books, from, to, test],
  );
  return (
    <List label={test.title} items={findings} empty={<Empty title="No entry is flagged" />}>
      {({ entry, why }) => (
        <Row
          title={titleOf(books, entry)}
          detail={`${placeOf(entry)} · ${why}`}
          aside={<MoneyText amount={totalDebits(entry.lines)} />}
          onClick={() => go("journal", { entry: entry.number })}
        />
      )}
    </List>
  );
}

/** With an `id`, the entries that the test of that key flags. */
export default function EntryTesting({ id }: Target): ReactElement {
  const books = useBooks();
  const period = useFields(usualPeriod(books), "report period");
  const { from, to } = period.values;
  const test = ENTRY_TESTS.find(({ key }) => key === id);
  const scope = { books, from, to };
  const isPeriod = isDay(from) && isDay(to) && from <= to;
  const problem = isPeriod
    ? ifHeld(() => entriesIn(books, { from, to })).whyNot?.message
    : "Enter both dates, with From no later than To.";
  return (
    <Screen title={test?.title ?? "Test the entries"}>
      <p>{test ? `${test.rule}. Largest first.` : entryTestingReport.summary}</p>
      <PeriodFields fields={period} />
      {problem === undefined ? (
        <>
          <Buttons>
            <RenderButton request={{ name: entryTestingReport.name, from, to, of: test?.key }}>
              Run report
            </RenderButton>
          </Buttons>
          {test ? <Findings {...scope} test={test} /> : <Overview {...scope} />}
        </>
      ) : (
        <Note>{problem}</Note>
      )}
    </Screen>
  );
}
