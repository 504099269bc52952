import { makeCommand } from "../../subjects/make-command";
import { CARD, CHECKING, on, type Dated } from "./year";

export const STONEWORK = "Stand-In Stonework";
export const LANDLORD = "Placeholder Properties";
export const CHECK = "Check";
export const DEBIT_CARD = "Debit card";

/** A contractor who is sometimes paid by card, and a landlord. Each has sent a W-9. */
export function parties(): Dated[] {
  const w9 = { received: on(1, 1), last4: "0000" };
  return [
    makeCommand({ do: "addMethod", name: CHECK, kind: "bank", account: CHECKING }),
    makeCommand({ do: "addMethod", name: DEBIT_CARD, kind: "businessCard", account: CHECKING }),
    makeCommand({ do: "addMethod", name: "Company card", kind: "businessCard", account: CARD }),
    makeCommand({ do: "addParty", name: STONEWORK, roles: ["contractor"], form1099: "NEC" }),
    makeCommand({ do: "recordW9", ...w9, party: STONEWORK, classification: "individual", tinType: "SSN" }),
    makeCommand({ do: "addParty", name: LANDLORD, roles: ["landlord"], form1099: "MISC" }),
    makeCommand({ do: "recordW9", ...w9, party: LANDLORD, classification: "partnership", tinType: "EIN" }),
  ].map((command) => ({ day: on(1, 1), command }));
}
