import { Button } from "@fluentui/react-components";
import { Add16Regular, Dismiss16Regular } from "@fluentui/react-icons";
import { useRef, type ReactElement, type ReactNode } from "react";
import { flushSync } from "react-dom";
import { fieldsOf, type Fields } from "../kit/form";
import { Buttons } from "../kit/layout";
import { usePage } from "../kit/list";

interface LineListProps<Line> {
  /** The command's field that holds the lines. */
  readonly name: string;
  readonly noun: string;
  readonly lines: readonly Line[];
  readonly blank: Line;
  readonly onChange: (lines: readonly Line[]) => void;
  /** The field beside a line's Remove button, and those under it. */
  readonly head: (fields: Fields<Line>, number: number) => ReactNode;
  readonly children: (fields: Fields<Line>, number: number) => ReactNode;
}

export function LineList<Line>(props: LineListProps<Line>): ReactElement {
  const { name, noun, lines, blank, onChange, head, children } = props;
  const { shown, start, pager } = usePage(lines);
  const list = useRef<HTMLDivElement>(null);

  function addLine(): void {
    flushSync(() => onChange([...lines, blank]));
    list.current?.children[lines.length - start]?.querySelector("input")?.focus();
  }

  return (
    <div ref={list}>
      {shown.map((line, offset) => {
        const index = start + offset;
        const change = (changes: Partial<Line>): void => onChange(lines.with(index, { ...line, ...changes }));
        const fields = fieldsOf(line, change, `${name}.${index}.`);
        return (
          <div key={index} className="document-line" role="group" aria-label={`${noun} ${index + 1}`}>
            <div className="document-line-head">
              {head(fields, index + 1)}
              <Button
                appearance="subtle"
                aria-label={`Remove ${noun} ${index + 1}`}
                icon={<Dismiss16Regular />}
                onClick={() => onChange(lines.length > 1 ? lines.toSpliced(index, 1) : [blank])}
              />
            </div>
            {children(fields, index + 1)}
          </div>
        );
      })}
      {pager}
      <Buttons>
        <Button size="small" icon={<Add16Regular />} onClick={addLine}>
          Add another {noun}
        </Button>
      </Buttons>
    </div>
  );
}

/** A refusal counts only the lines that were sent, where the form counts the empty ones too. */
export function placeInForm(isSent: readonly boolean[], field: string | undefined): string | undefined {
  const places = isSent.flatMap((sent, index) => (sent ? [index] : []));
  return field?.replace(/^(\w+)\.(\d+)/, (_, list, sent) => `${list}.${places[Number(sent)]}`);
}
