import { Combobox, Option, type SelectionEvents } from "@fluentui/react-components";
import { useRef, useState, type ReactElement } from "react";
import { shorten } from "../../src/api";
import { candidateNamed, isLikely, searchCandidates, type Candidate } from "./candidates";
import { FieldFrame, type FieldProps } from "./fields";
import { useFault } from "./refusals";
import { useTyping } from "./typing";

export { hasWords, type Candidate } from "./candidates";

interface SearchFieldProps extends FieldProps {
  readonly candidates: readonly Candidate[];
  /** The label of a value that will do though it isn't among the candidates. Any other is queried. */
  readonly labelOf?: (value: string) => string | undefined;
  /** Why text that finds no candidate names something that is left out on purpose. */
  readonly whyLeftOut?: (text: string) => string | undefined;
  /** For people's names, where "Ann Lee" may be someone new and not the start of "Anna Leeson". Enter needs it whole. */
  readonly needsWholeName?: boolean;
  /** Called once a choice is final, where `onChange` also reports 1 on the way to 12. */
  readonly onPick?: (value: string) => void;
}

const MOST_SHOWN = 60;
const MOVING_KEYS = ["ArrowDown", "ArrowUp", "PageDown", "PageUp"];

/** Tab and Ctrl+Enter reach the list as choices, though the user is only leaving it. */
function isLeaving(event: SelectionEvents): boolean {
  return "key" in event && (event.key === "Tab" || event.ctrlKey || event.metaKey);
}

function queryOn(text: string, [closest]: readonly Candidate[]): string {
  const advice = closest
    ? `If you mean ${closest.label}, choose it from the list.`
    : "Choose from the list, or clear it.";
  return `“${shorten(text, 40)}” isn't one of the choices. ${advice}`;
}

/**
 * Picks one of many: by its full name, or from the list with Enter, the arrows or the mouse. Leaving the
 * field picks nothing. Other text stays as its value and is queried, which holds up the form around it.
 */
export function SearchField(props: SearchFieldProps): ReactElement {
  const { name, label, value, onChange, onPick, candidates, labelOf, placeholder, autoFocus } = props;
  const read = (text: string): string => candidateNamed(candidates, text)?.value ?? text.trim();
  const { typed, type, settle, onFocus, onBlur } = useTyping({ value, onChange, read });
  const [wantsList, setWantsList] = useState(false);
  const hasMovedInList = useRef(false);

  const chosen = candidates.find((candidate) => candidate.value === value);
  const chosenLabel = chosen?.label ?? labelOf?.(value);
  const isQueried = value !== "" && chosenLabel === undefined;
  const query = typed?.trim() ?? (isQueried ? value : "");
  const matches = searchCandidates(candidates, query);
  // Text that finds nothing gets the whole list, once the user comes back to mend it.
  const listed = matches.length === 0 && typed === undefined ? candidates : matches;
  const shown = listed.slice(0, MOST_SHOWN);
  if (chosen && !shown.includes(chosen)) shown.unshift(chosen);
  const [closest] = matches;
  const isSuggesting =
    query !== "" &&
    closest !== undefined &&
    (props.needsWholeName ? closest === chosen : isLikely(closest, query));
  const { refusal, isDue } = useFault({
    name,
    label,
    isSettled: value !== "" && typed === undefined,
    isQueried,
  });
  const doubt = (): string => (closest ? undefined : props.whyLeftOut?.(value)) ?? queryOn(value, matches);
  const fault = isDue && isQueried ? (refusal ?? doubt()) : refusal;

  function showList(isWanted: boolean): void {
    hasMovedInList.current = false;
    setWantsList(isWanted);
  }

  return (
    <FieldFrame {...props} fault={fault}>
      <Combobox
        freeform
        autoComplete="off"
        autoFocus={autoFocus}
        placeholder={placeholder}
        expandIcon={{ tabIndex: -1 }}
        listbox={{ className: "search-list" }}
        // Enter takes whatever is highlighted, so nothing is unless the typing points to it.
        disableAutoFocus={!isSuggesting}
        // An empty list would only cover the button below, such as "Add as a new customer".
        open={wantsList && (listed.length > 0 || typed === undefined)}
        onOpenChange={(_, { open }) => setWantsList(open)}
        value={typed ?? chosenLabel ?? value}
        selectedOptions={chosen && typed === undefined ? [value] : []}
        onChange={({ target }) => {
          type(target.value);
          showList(target.value.trim() !== "");
        }}
        onKeyDown={({ key }) => {
          if (MOVING_KEYS.includes(key)) hasMovedInList.current = wantsList;
        }}
        onOptionSelect={(event, { optionValue }) => {
          if (optionValue === undefined || (isLeaving(event) && !hasMovedInList.current)) return;
          settle(optionValue);
          onPick?.(optionValue);
        }}
        onFocus={onFocus}
        onBlur={(event) => {
          if (chosen && typed !== undefined) onPick?.(value);
          showList(false);
          onBlur(event);
        }}
      >
        {shown.map((candidate) => (
          <Option key={candidate.value} value={candidate.value} text={candidate.label} checkIcon={null}>
            <span className="option">
              {candidate.label}
              <span className="quiet">{candidate.detail}</span>
            </span>
          </Option>
        ))}
        {listed.length === 0 && <p className="quiet list-note">There is nothing to choose from.</p>}
        {listed.length > MOST_SHOWN && <p className="quiet list-note">Type to find the rest.</p>}
      </Combobox>
    </FieldFrame>
  );
}
