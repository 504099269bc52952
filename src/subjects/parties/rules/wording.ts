import { wording } from "../../../books/wording";
import type { Method, Party } from "./model";

export const added = wording(
  ({ name, roles }: Party) => `Added the party ${name}${roles.length > 0 ? ` (${roles.join(", ")})` : ""}`,
);

const PROPERTIES = {
  name: "name",
  roles: "roles",
  creditorOf: "accounts owed",
  form1099: "Form 1099",
  address: "address",
  email: "email",
  active: "active",
};

export const changed = wording(
  ({ name, changes }: { name: string; changes: readonly (keyof typeof PROPERTIES)[] }) =>
    `Changed the party ${name} (${changes.map((property) => PROPERTIES[property]).join(", ")})`,
);

export const methodAdded = wording(
  ({ name, account }: Pick<Method, "name" | "account">) =>
    `Added the payment method ${name}, on account ${account}`,
);

export const methodChanged = wording(({ name }: Method) => `Changed the payment method ${name}`);

interface Named {
  readonly entry: number;
  readonly parties: readonly Party[];
  readonly method?: Method;
}

export const dealingSet = wording(({ entry, parties, method }: Named) => {
  const names = parties.map(({ name }) => name).join(", ");
  return `Set whom entry ${entry} was with (party: ${names || "none"}; method: ${method?.name ?? "none"})`;
});
