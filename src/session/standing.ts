import type { Unverified } from "../journal/problem";
import type { Tip } from "../journal/tip";

/** Where the workbook's books stand. Only verified books post, or give figures. */
export type Standing =
  | { readonly status: "opening" }
  | { readonly status: "no-books" }
  | ({ readonly status: "verified" } & Tip)
  | Unverified
  /** Excel wouldn't let the workbook be read. */
  | { readonly status: "unreadable"; readonly message: string };
