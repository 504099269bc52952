import { Checkbox, Field, Input, Select, type InputProps } from "@fluentui/react-components";
import type { ReactElement, ReactNode } from "react";
import type { Binding } from "./form-values";
import { forgetFailure } from "./messages";
import { useFault } from "./refusals";
import { useTyping } from "./typing";

export interface FieldProps<Value = string> extends Binding<Value> {
  readonly label: string;
  /** Leaves the label to screen readers, where a column heading or a placeholder already says it. */
  readonly hideLabel?: boolean;
  readonly hint?: string;
  readonly placeholder?: string;
  readonly autoFocus?: boolean;
}

interface FrameProps extends Pick<FieldProps, "label" | "hideLabel" | "hint"> {
  readonly fault?: ReactNode;
  readonly children: ReactElement;
}

export function FieldFrame({ label, hideLabel, hint, fault, children }: FrameProps): ReactElement {
  return (
    <Field
      className="field"
      label={{ children: label, className: hideLabel ? "unseen" : undefined }}
      hint={hint}
      validationMessageIcon={null}
      validationMessage={fault ? { children: fault } : undefined}
    >
      {children}
    </Field>
  );
}

interface TypedFieldProps extends FieldProps, Pick<InputProps, "className" | "inputMode" | "onKeyDown"> {
  /** The value of what was typed. Text that can't be read is its own value, so that the rules refuse it. */
  readonly read?: (typed: string) => string;
  readonly show?: (value: string) => string;
  /** Why the value couldn't be read. It is shown in place of the rules' refusal. */
  readonly complaint?: ReactNode;
}

const asItIs = (text: string): string => text;

/** Keeps the user's own spelling while they type, and shows how it was read once they leave. */
export function TypedField(props: TypedFieldProps): ReactElement {
  const { name, value, onChange, read = asItIs, show = asItIs, complaint, ...rest } = props;
  const { label, hideLabel, hint, ...input } = rest;
  const { typed, type, onFocus, onBlur } = useTyping({ value, onChange, read });
  const isSettled = value !== "" && typed === undefined;
  const { refusal, isDue } = useFault({ name, label, isSettled, isQueried: Boolean(complaint) });
  return (
    <FieldFrame label={label} hideLabel={hideLabel} hint={hint} fault={isDue && (complaint ?? refusal)}>
      <Input
        {...input}
        autoComplete="off"
        value={typed ?? show(value)}
        onChange={(_, data) => type(data.value)}
        onFocus={onFocus}
        onBlur={onBlur}
      />
    </FieldFrame>
  );
}

export function TextField(props: FieldProps): ReactElement {
  return <TypedField {...props} />;
}

interface ChoiceFieldProps<Value> extends FieldProps<Value> {
  /** Each value with its label. */
  readonly choices: readonly (readonly [value: Value, label: string])[];
}

export function ChoiceField<Value extends string>(props: ChoiceFieldProps<Value>): ReactElement {
  const { name, label, value, onChange, choices, autoFocus } = props;
  const { refusal } = useFault({ name, label, isSettled: value !== "" });
  return (
    <FieldFrame {...props} fault={refusal}>
      <Select
        value={value}
        autoFocus={autoFocus}
        onChange={(event) => {
          forgetFailure();
          onChange(choices[event.target.selectedIndex]?.[0] ?? value);
        }}
      >
        {choices.map(([choice, label]) => (
          <option key={choice} value={choice}>
            {label}
          </option>
        ))}
      </Select>
    </FieldFrame>
  );
}

export function CheckField({ name, value, onChange, label, hint }: FieldProps<boolean>): ReactElement {
  const { refusal } = useFault({ name, label, isSettled: value });
  return (
    <Field className="check-field" hint={hint} validationMessage={refusal}>
      <Checkbox
        label={label}
        checked={value}
        onChange={(_, { checked }) => {
          forgetFailure();
          onChange(checked === true);
        }}
      />
    </Field>
  );
}
