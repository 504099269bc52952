import { caution, type CautionCheck } from "../../../books/caution";
import { findParty } from "../../parties/rules/lookup";
import type { PartyRole } from "../../parties/rules/model";
import { KINDS, type ControlRole } from "../rules/model";
import { issuedBy } from "./repeated-document";

interface Side {
  readonly expected: PartyRole;
  /** The roles of those who belong on the other side. */
  readonly opposite: readonly PartyRole[];
  readonly screen: string;
}

const SIDES: Record<ControlRole, Side> = {
  receivables: { expected: "customer", opposite: ["vendor", "contractor", "landlord"], screen: "Bills" },
  payables: { expected: "vendor", opposite: ["customer"], screen: "Invoices" },
};

/** Either the wrong name was picked, or a bill is being entered as an invoice, or the other way round. */
export const partyOfOtherRole: CautionCheck = ({ after, note, entries: [entry] }) => {
  const document = note && issuedBy(after, entry);
  const party = document && findParty(after, document.party);
  if (!party) return [];
  const { role, noun } = KINDS[document.kind];
  const { expected, opposite, screen } = SIDES[role];
  const [first] = party.roles;
  if (!first || !party.roles.every((each) => opposite.includes(each))) return [];
  const message = `${party.name} is a ${first}, and not a ${expected}, but this ${noun} would go among the ${role}. Check the name, and whether it belongs under ${screen}. If they are a ${expected} too, say so under Customers and vendors.`;
  return [caution("other-role", message, "party")];
};
