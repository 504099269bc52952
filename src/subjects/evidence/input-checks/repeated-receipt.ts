import { refusal, type Refusal } from "../../../books/refusal";
import type { Receipt } from "../rules/model";

/** A receipt is known by its file's fingerprint or, without one, by where it is kept. */
export function checkNotAttached(
  earlier: readonly Receipt[],
  { link, sha256 }: Pick<Receipt, "link" | "sha256">,
): Refusal[] {
  const twin = earlier.find((other) => (sha256 ? other.sha256 === sha256 : other.link === link));
  if (!twin) return [];
  const message = `Entry ${twin.entry} already has this receipt, as “${twin.name}”. To change it, remove that one first.`;
  return [refusal("duplicate", message, sha256 ? "sha256" : "link")];
}
