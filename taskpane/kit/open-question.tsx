import {
  Button,
  Dialog,
  DialogActions,
  DialogBody,
  DialogContent,
  DialogSurface,
  DialogTitle,
  Field,
  Input,
  useFocusFinders,
} from "@fluentui/react-components";
import { useState, type ReactElement } from "react";
import { isRepeatClick } from "./action";
import type { Asked } from "./question";

/** Cancel comes first, so that a stray Enter changes nothing. */
function OpenQuestion({ title, body, choices, wanted, isDoubtful, answer }: Asked): ReactElement {
  const [text, setText] = useState(wanted?.initial ?? "");
  const [wasTried, setTried] = useState(false);
  const isLacking = wanted !== undefined && text.trim() === "";

  function press(choice: string): void {
    if (isLacking) setTried(true);
    else answer({ choice, text: text.trim() });
  }

  return (
    <Dialog open modalType="alert" onOpenChange={() => answer()}>
      <DialogSurface className="dialog">
        <DialogBody>
          <DialogTitle>{title}</DialogTitle>
          <DialogContent className="stack">
            {body}
            {wanted && (
              <Field
                label={wanted.label}
                validationMessage={wasTried && isLacking ? wanted.ifBlank : undefined}
              >
                <Input
                  autoComplete="off"
                  value={text}
                  onChange={(_, { value }) => setText(value)}
                  onFocus={({ target }) => target.select()}
                />
              </Field>
            )}
          </DialogContent>
          <DialogActions>
            <Button
              appearance={isDoubtful ? "primary" : "secondary"}
              onClick={(event) => isRepeatClick(event) || answer()}
            >
              Cancel
            </Button>
            {choices.map((choice) => (
              <Button
                key={choice}
                appearance={choice === choices.at(-1) && !isDoubtful ? "primary" : "secondary"}
                onClick={(event) => isRepeatClick(event) || press(choice)}
              >
                {choice}
              </Button>
            ))}
          </DialogActions>
        </DialogBody>
      </DialogSurface>
    </Dialog>
  );
}

export function AnyQuestion({ question }: { readonly question?: Asked }): ReactElement | undefined {
  // Fluent's focus manager lasts only while something uses it. If it went with the dialog, it could leave the
  // whole pane hidden from screen readers.
  useFocusFinders();
  return question && <OpenQuestion key={question.id} {...question} />;
}
