import { createHash } from "node:crypto";
import { append } from "../../../src/journal/append";
import { signingKeyOf } from "../../../src/subjects/signatures/rules/keys";
import { finish } from "../../../src/values/progress";
import { entry, journalAfter, STARTED, steadyClerk } from "../../support/books";
import { encrypted } from "../../support/encrypted";

/** The same key on every run. Two keys of one name differ by their seed. */
export const keyNamed = (name, seed = name) => signingKeyOf(name, createHash("sha256").update(seed).digest());

export const ANN = keyNamed("ann");
export const BOB = keyNamed("bob");
export const CAROL = keyNamed("carol");

export const JANUARY = "2026-01-31";
export const WORKED = journalAfter([...STARTED, entry("2026-01-10", "1000", "4000", "900")]);

export const signOff = (role, name, through = JANUARY) => ({ do: "signOff", through, role, name });
export const PREPARED = signOff("preparer", "Ann");
export const REVIEWED = signOff("reviewer", "Bob");
export const LOCK = { do: "lock", through: JANUARY };
export const REQUIRE = { do: "requireDifferentKeys", required: true };
export const LIFT = { do: "requireDifferentKeys", required: false, reason: "Bob left" };

/** The step in which a new key replaces an old one. */
export const replacing = (old, by) => [
  { do: "replaceKey", old: old.verifier, by: by.verifier, reason: "Lost laptop" },
  by,
];

/** A step is a command, or a command and the key to sign it with. */
export function attempt({ tip }, step) {
  const [command, key] = [step].flat();
  return finish(append(tip, [command], { ...steadyClerk(), key }));
}

/** The Journal after the steps, all of which must be accepted. */
export function after(journal, ...steps) {
  return steps.reduce((now, step) => {
    const posted = attempt(now, step);
    if (!posted.ok) throw new Error(posted.refusals.map(({ message }) => message).join(" "));
    return { tip: posted.tip, rows: [...now.rows, ...posted.rows] };
  }, journal);
}

export const codesAfter = (journal, step) => attempt(journal, step).refusals?.map(({ code }) => code) ?? [];

export const PASSPHRASE = "gravel lantern orchard";

/** With so few iterations that it opens at once. */
export function keyFileOf({ verifier, secret }) {
  return {
    format: "Witness Books key file 1",
    verifier,
    ...encrypted(secret.toString("hex"), PASSPHRASE, 10),
  };
}
