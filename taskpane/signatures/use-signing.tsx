import { Link } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { refusal, type Refusal } from "../../src/api";
import {
  goesWithKey,
  labelOfKey,
  nameToGoWith,
  replacementOf,
  unlockKey,
  type SigningKey,
  type VerifierKey,
} from "../../src/subjects/signatures/api";
import type { Question } from "../kit/confirm";
import { ChoiceField } from "../kit/fields";
import { useFields } from "../kit/form";
import { Note } from "../kit/layout";
import { go } from "../kit/navigation";
import { authorName } from "../kit/preferences";
import { useBooks, useStore } from "../kit/session";
import { deviceKeys } from "./device-keys";
import { PassphraseField } from "./passphrase-field";

interface SigningOptions {
  /** Why it can't go unsigned, if it can't. */
  readonly whyNeeded?: string;
  readonly label?: string;
  /** The keys to offer. By default, those that these books haven't replaced. */
  readonly where?: (key: VerifierKey) => boolean;
  /** Those of them that may be chosen to begin with. */
  readonly isFit?: (key: VerifierKey) => boolean;
}

export interface Signing {
  readonly chosen?: VerifierKey;
  /** The name that goes with the chosen key or, with none, the user's. */
  readonly holder: string;
  /** What to ask before the chosen key signs a record in that name, which is by default the user's. */
  readonly questionOn: (name?: string) => Question | undefined;
  readonly objections: readonly Refusal[];
  /** Unlocks the chosen key. Give it to CommandForm. */
  readonly signWith: () => Promise<SigningKey | undefined>;
  /** The choice of a key and the field for its passphrase. Nothing, for someone who has no key and needs none. */
  readonly view: ReactElement | undefined;
}

const UNSIGNED = ["", "Don't sign with a key"] as const;

/** A key is unlocked for one signature, so that nobody who finds the pane open can sign with it. */
export function useSigning({
  whyNeeded,
  label = "Sign with",
  where,
  isFit = () => true,
}: SigningOptions = {}): Signing {
  const { signatures } = useBooks();
  const isOffered = where ?? ((key: VerifierKey): boolean => !replacementOf(signatures, key));
  const author = useStore(authorName);
  const onDevice = useStore(deviceKeys);
  const known = onDevice.map(({ verifier }) => verifier);
  const files = onDevice.filter(({ verifier }) => isOffered(verifier));
  const fit = files.filter(({ verifier }) => isFit(verifier));
  const likely =
    fit.findLast(({ verifier }) => goesWithKey(author, verifier, signatures, known)) ?? fit.at(-1);
  const { values, set, bind } = useFields({ signer: likely?.verifier ?? "", passphrase: "" });
  const file =
    files.find(({ verifier }) => verifier === values.signer) ??
    (whyNeeded ? (likely ?? files.at(-1)) : undefined);
  const holder = file ? nameToGoWith(file.verifier, author, signatures, known) : author;

  function questionOn(name = author): Question | undefined {
    if (!file || name.trim() === "" || goesWithKey(name, file.verifier, signatures, known)) return undefined;
    return {
      title: "Is that the right key?",
      body: `This is recorded in the name of ${name}, and would be signed with the key ${labelOfKey(file.verifier)}. Whoever verifies the books will be told that the two differ.`,
      yes: "Sign with that key",
    };
  }

  async function signWith(): Promise<SigningKey | undefined> {
    set({ passphrase: "" });
    return file && unlockKey(file, values.passphrase);
  }

  if (files.length === 0) {
    const view = whyNeeded ? (
      <Note intent="warning">
        {whyNeeded} <Link onClick={() => go("signatures")}>Make or restore a key</Link>
      </Note>
    ) : undefined;
    const objections = whyNeeded
      ? [refusal("key-required", "There is no key on this device to sign with.")]
      : [];
    return { holder, questionOn, objections, signWith, view };
  }

  const choices = files.map(({ verifier }) => [verifier, labelOfKey(verifier)] as const);
  const isLocked = file !== undefined && values.passphrase === "";
  return {
    chosen: file?.verifier,
    holder,
    questionOn,
    objections: isLocked ? [refusal("no-passphrase", "Type the key's passphrase.", "passphrase")] : [],
    signWith,
    view: (
      <>
        <ChoiceField<string>
          label={label}
          hint={whyNeeded}
          choices={whyNeeded ? choices : [...choices, UNSIGNED]}
          {...bind("signer")}
          value={file?.verifier ?? ""}
        />
        {file && <PassphraseField label="Passphrase" {...bind("passphrase")} />}
      </>
    ),
  };
}
