import { Input } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { FieldFrame, type FieldProps } from "../kit/fields";
import { useRefusal } from "../kit/refusals";

export function PassphraseField({ name, label, hint, value, onChange }: FieldProps): ReactElement {
  return (
    <FieldFrame label={label} hint={hint} fault={useRefusal(name)}>
      <Input type="password" autoComplete="off" value={value} onChange={(_, data) => onChange(data.value)} />
    </FieldFrame>
  );
}
