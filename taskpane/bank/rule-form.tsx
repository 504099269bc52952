import { Button } from "@fluentui/react-components";
import { useMemo, useState, type ReactElement } from "react";
import { addRule, countOf, labelOf, shorten, type Dimensions } from "../../src/api";
import {
  ruleTrial,
  suggestedWords,
  type BankLine,
  type Catch,
  type PlannedLine,
} from "../../src/interchange/api";
import { AccountField } from "../kit/account-field";
import { ActionButton } from "../kit/action";
import { shortDay } from "../kit/days";
import { DimensionFields } from "../kit/dimension-fields";
import { CheckField, TextField } from "../kit/fields";
import { Buttons, Note } from "../kit/layout";
import { List, Row } from "../kit/list";
import { announceFailure } from "../kit/messages";
import { MoneyText } from "../kit/money";
import { useBooks, useSession } from "../kit/session";
import { titleOfLine } from "./match-row";

interface AlsoCaughtProps {
  readonly line: BankLine;
  readonly caught: Catch;
  /** The code of the rule's account, once it is chosen. */
  readonly code: string;
}

function AlsoCaught({ line, caught: { lines, precedents }, code }: AlsoCaughtProps): ReactElement {
  const others = lines.filter((planned) => planned.line !== line);
  const count = (some: typeof precedents): number => some.flatMap(({ entries }) => entries).length;
  const elsewhere = code === "" ? 0 : count(precedents.filter(({ account }) => account?.code !== code));
  return (
    <>
      {others.length === lines.length && (
        <Note intent="warning">These words aren't in this line's description.</Note>
      )}
      <strong>
        {others.length === 0
          ? "It catches no other line of this file"
          : `It also catches ${countOf(others.length, "line")} of this file`}
      </strong>
      <List label="Other lines that it catches" items={others}>
        {({ line: other }) => (
          <Row
            title={titleOfLine(other)}
            detail={shortDay(other.date)}
            aside={<MoneyText amount={other.amount} />}
          />
        )}
      </List>
      <strong>
        {precedents.length === 0
          ? "It fits no entry in the books"
          : `It fits ${countOf(count(precedents), "entry", "entries")} in the books`}
      </strong>
      <List label="Entries that it fits" items={precedents}>
        {({ account, entries }) => (
          <Row
            title={`${entries.length} ${account ? `in ${labelOf(account)}` : "split between accounts"}`}
            detail={[...new Set(entries.map(({ memo }) => `“${shorten(memo, 40)}”`))].slice(0, 3).join(", ")}
          />
        )}
      </List>
      {elsewhere > 0 && (
        <Note intent="warning">
          You booked {elsewhere} of them to another account. They stay there, but new lines like them would
          follow this rule.
        </Note>
      )}
    </>
  );
}

interface RuleFormProps {
  readonly line: BankLine;
  /** The file's new lines. */
  readonly lines: readonly PlannedLine[];
  readonly onClose: () => void;
}

export function RuleForm({ line, lines, onClose }: RuleFormProps): ReactElement {
  const [books, { workbook }] = [useBooks(), useSession()];
  const [contains, setContains] = useState(suggestedWords(line.description));
  const [code, setCode] = useState("");
  const [dimensions, setDimensions] = useState<Dimensions>({});
  const [isOneWay, setOneWay] = useState(false);
  const way = line.amount > 0n ? "in" : "out";
  const direction = isOneWay ? way : undefined;
  const tryRule = useMemo(() => ruleTrial(books, lines), [books, lines]);
  const isBlank = contains.trim() === "";

  async function add(): Promise<void> {
    const account = books.chart.get(code);
    if (isBlank) return announceFailure("Type the words to look for in the description.");
    if (!account) return announceFailure("Choose the account that such lines go to.");
    await addRule(workbook, books, { contains: contains.trim(), account, direction, dimensions });
    onClose();
  }

  return (
    <div className="card stack" role="group" aria-label={`A rule for ${titleOfLine(line)}`}>
      <span className="quiet">{line.description}</span>
      <TextField label="When the description contains" value={contains} onChange={setContains} />
      <AccountField label="Book it to" autoFocus value={code} onChange={setCode} />
      <DimensionFields accounts={[code]} value={dimensions} onChange={setDimensions} />
      <CheckField label={`Only for money ${way}`} value={isOneWay} onChange={setOneWay} />
      {!isBlank && <AlsoCaught line={line} caught={tryRule({ contains, direction })} code={code} />}
      <Buttons>
        <ActionButton appearance="primary" action={add}>
          Add the rule
        </ActionButton>
        <Button onClick={onClose}>Cancel</Button>
      </Buttons>
    </div>
  );
}
