import type { MethodKind, PartyRole } from "../../src/subjects/parties/api";

export const ROLE_NAMES: Record<PartyRole, string> = {
  customer: "Customer",
  vendor: "Vendor",
  contractor: "Contractor",
  landlord: "Landlord",
  employee: "Employee",
  member: "Member",
  lender: "Lender",
  bank: "Bank",
  platform: "Platform",
  government: "Government",
  other: "Other",
};

export const METHOD_NAMES: Record<MethodKind, string> = {
  bank: "Check, transfer or cash",
  businessCard: "Company credit or debit card",
  memberCard: "A member's card",
  memberCheck: "A member's check or cash",
  platform: "A platform, such as PayPal",
};

export function rolesInWords(roles: readonly PartyRole[]): string {
  return roles.map((role) => ROLE_NAMES[role]).join(", ");
}
