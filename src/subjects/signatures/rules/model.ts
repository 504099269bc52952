import { List } from "immutable";
import type { Stamp } from "../../../books/stamp";
import type { Day } from "../../../values/day";
import type { Signer } from "../../checklist/rules/model";
import type { VerifierKey } from "./keys";

/** The record that a signature is for, by its command's name. */
export type Act =
  | { readonly of: "signOff"; readonly through: Day; readonly role: Signer }
  | { readonly of: "lock" | "close"; readonly through: Day }
  | { readonly of: "replaceKey" };

/** Where a signature's own row stands. It is signed too, and replay holds the row to it. */
export interface Place extends Stamp {
  /** The checkpoint of the rows before it, as text. */
  readonly after: string;
}

export interface Signature {
  readonly act: Act;
  readonly signer: VerifierKey;
  readonly place: Place;
  /** The name that was typed for the record that it signs. */
  readonly typedName: string;
  /** For a lock or a close, its index in the history of the periods. */
  readonly event?: number;
  /** For a replacement, its index among them. */
  readonly replacement?: number;
}

/** That a key signed a period's sign-off in one role. */
export interface RoleTaken {
  readonly through: Day;
  readonly role: Signer;
  readonly signer: VerifierKey;
}

export interface Replacement {
  readonly old: VerifierKey;
  readonly by: VerifierKey;
  readonly reason: string;
  readonly stamp: Stamp;
}

/** A change to whether the reviewer's key must differ from the preparer's. */
export interface RequirementChange {
  readonly required: boolean;
  readonly reason?: string;
  readonly stamp: Stamp;
}

/** Each list is in the order recorded. */
export interface Signatures {
  readonly made: List<Signature>;
  /** From the earlier workbooks, which have the signatures that prove them. */
  readonly carriedRoles: List<RoleTaken>;
  readonly replacements: List<Replacement>;
  readonly requirements: List<RequirementChange>;
}

export const NO_SIGNATURES: Signatures = {
  made: List(),
  carriedRoles: List(),
  replacements: List(),
  requirements: List(),
};

declare module "../../../books/books" {
  interface Books {
    readonly signatures: Signatures;
  }
}
