import type { ReactElement } from "react";
import { makeCommand } from "../../src/api";
import { findParty, type PartyRole } from "../../src/subjects/parties/api";
import type { FieldProps } from "../kit/fields";
import { CommandButton } from "../kit/form";
import { Buttons } from "../kit/layout";
import { useBooks } from "../kit/session";
import { PartyField } from "./dealing-fields";

/** Offers to add a name that the directory lacks, in the given role. */
export function NewPartyField({
  partyRole,
  ...field
}: FieldProps & { readonly partyRole: PartyRole }): ReactElement {
  const books = useBooks();
  const name = field.value;
  return (
    <>
      <PartyField placeholder="Name" {...field} />
      {name !== "" && !findParty(books, name) && (
        <Buttons>
          <CommandButton
            size="small"
            commands={[makeCommand({ do: "addParty", name, roles: [partyRole] })]}
            done={`Added ${name}.`}
          >
            Add as a new {partyRole === "other" || partyRole === "government" ? "party" : partyRole}
          </CommandButton>
        </Buttons>
      )}
    </>
  );
}
