import { Checkbox } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { countOf, type PostedLine } from "../../src/api";
import { originOf } from "../../src/subjects/reclassification/api";
import { accountLabel } from "../kit/account-field";
import { placeOf, titleOf } from "../kit/entry-row";
import { List, Row } from "../kit/list";
import { MoneyText } from "../kit/money";
import { useBooks } from "../kit/session";
import { lineTagsInWords } from "../kit/tags";

interface LinePickerProps {
  readonly lines: readonly PostedLine[];
  /** Why a line can't be ticked. */
  readonly obstacleTo: (line: PostedLine) => string | undefined;
  /** For lines of more than one account. */
  readonly showsAccounts?: boolean;
  /** Each ticked line's `originOf`. */
  readonly ticked: ReadonlySet<string>;
  readonly onChange: (ticked: ReadonlySet<string>) => void;
}

export function LinePicker({
  lines,
  obstacleTo,
  showsAccounts,
  ticked,
  onChange,
}: LinePickerProps): ReactElement {
  const books = useBooks();
  const keys = lines.filter((line) => !obstacleTo(line)).map(originOf);
  const count = keys.filter((key) => ticked.has(key)).length;
  if (lines.length === 0) return <p className="quiet">No line fits.</p>;

  function tick(key: string, isTicked: boolean): void {
    onChange(new Set(isTicked ? [...ticked, key] : [...ticked].filter((other) => other !== key)));
  }

  return (
    <div>
      <Checkbox
        label={`All ${countOf(keys.length, "line")} (${count.toLocaleString("en-US")} ticked)`}
        checked={count > 0 && (count === keys.length || "mixed")}
        onChange={(_, { checked }) => onChange(new Set(checked === true ? keys : []))}
      />
      <List label="Lines" items={lines}>
        {(posted) => {
          const { entry, line, index } = posted;
          const obstacle = obstacleTo(posted);
          const reversed = books.reversals.has(entry.number) && "Reversed later";
          return (
            <Row
              icon={
                <Checkbox
                  aria-label={`Entry ${entry.number}, line ${index + 1}`}
                  disabled={obstacle !== undefined}
                  checked={!obstacle && ticked.has(originOf(posted))}
                  onChange={(_, { checked }) => tick(originOf(posted), checked === true)}
                />
              }
              title={titleOf(books, entry)}
              detail={[
                placeOf(entry),
                showsAccounts && accountLabel(books, line.account),
                line.memo,
                lineTagsInWords(books, line),
                reversed,
                obstacle,
              ]
                .filter(Boolean)
                .join(" · ")}
              aside={<MoneyText amount={line.debit + line.credit} />}
              asideDetail={line.debit > 0n ? "Dr" : "Cr"}
            />
          );
        }}
      </List>
    </div>
  );
}
