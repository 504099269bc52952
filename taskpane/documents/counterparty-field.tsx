import type { ReactElement } from "react";
import type { ControlRole } from "../../src/subjects/documents/api";
import type { Binding } from "../kit/form";
import { NewPartyField } from "../parties/new-party-field";
import { SIDES } from "./sides";

export function CounterpartyField({ side, ...field }: Binding<string> & { side: ControlRole }): ReactElement {
  const { who, partyRole } = SIDES[side];
  return <NewPartyField label={who} partyRole={partyRole} {...field} />;
}
