import type { Books } from "../books/books";
import { parseJson } from "../values/json";
import { Chain } from "./chain";
import { parseCheckpoint } from "./checkpoint";
import type { Row } from "./row";
import { portableSha256 } from "./sha256";

const SIGNED_FIELDS = ["act", "place", "signature", "signer"];

/** Any command may carry a key, which the signature wouldn't cover. */
function holdsUnsignedData({ data }: Row): boolean {
  return Object.keys(parseJson(data) ?? {}).some((name) => !SIGNED_FIELDS.includes(name));
}

/**
 * Whether a command made a signature for another place than its own row. The rules check that a key signed
 * the place that the record names, but they see no hashes, so this is what ties a signature to the chain.
 */
export function isSignedElsewhere(before: Books, after: Books, row: Row): boolean {
  const place = after.signatures.made.get(before.signatures.made.size)?.place;
  if (!place) return false;
  const signed = parseCheckpoint(place.after);
  // A row's hash holds the hash before it, so only the true one gives it again.
  const isAfter =
    signed?.rows === row.seq - 1 && new Chain(portableSha256).hashOf(signed.hash, row) === row.hash;
  return !isAfter || holdsUnsignedData(row) || place.at !== row.recorded || place.by !== row.by;
}
