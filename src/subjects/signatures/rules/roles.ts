import * as v from "valibot";
import * as field from "../../../books/fields";
import { isCarrying } from "../../../books/rollover/model";
import { defineRule } from "../../../books/rule";
import { SIGNERS } from "../../checklist/rules/model";
import { NOT_CARRYING } from "../../rollover/rules/commands";
import { keyField } from "./key-field";
import type { RoleTaken, Signatures } from "./model";
import * as say from "./wording";

/** In this workbook and the earlier ones, each once. A sign-off that was withdrawn counts too. */
export function rolesTaken({ carriedRoles, made }: Signatures): RoleTaken[] {
  const own = made.flatMap(({ act, signer }) =>
    act.of === "signOff" ? [{ through: act.through, role: act.role, signer }] : [],
  );
  const all = [...carriedRoles, ...own];
  return [...new Map(all.map((each) => [`${each.through} ${each.role} ${each.signer}`, each])).values()];
}

/** It is no signature and grants nothing. It only keeps in view a holder who has signed in both roles. */
export const carrySigner = defineRule(
  "carrySigner",
  { through: field.day, role: v.picklist(SIGNERS), signer: keyField },
  (books, { through, role, signer }) => {
    if (!isCarrying(books.rollover)) return NOT_CARRYING;
    const carriedRoles = books.signatures.carriedRoles.push({ through, role, signer });
    return {
      sentence: say.signerCarried(books, { through, role, signer }),
      apply: (now) => ({ ...now, signatures: { ...now.signatures, carriedRoles } }),
    };
  },
  { since: 2 },
);
