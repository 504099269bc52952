import { Link } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { refusal, type Refusal } from "../../src/api";
import {
  isNameOfKey,
  labelOfKey,
  replacementOf,
  unlockKey,
  type SigningKey,
  type VerifierKey,
} from "../../src/subjects/signatures/api";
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
}

export interface Signing {
  readonly chosen?: VerifierKey;
  readonly objections: readonly Refusal[];
  /** Unlocks the chosen key. Give it to CommandForm. */
  readonly signWith: () => Promise<SigningKey | undefined>;
  /** The choice of a key and the field for its passphrase. Nothing, for someone who has no key and needs none. */
  readonly view: ReactElement | undefined;
}

const UNSIGNED = ["", "Don't sign with a key"] as const;

/** A key is unlocked for one signature, so that nobody who finds the pane open can sign with it. */
export function useSigning({ whyNeeded, label = "Sign with", where }: SigningOptions = {}): Signing {
  const { signatures } = useBooks();
  const isOffered = where ?? ((key: VerifierKey): boolean => !replacementOf(signatures, key));
  const files = useStore(deviceKeys).filter(({ verifier }) => isOffered(verifier));
  const likely = files.findLast(({ verifier }) => isNameOfKey(authorName.get(), verifier)) ?? files.at(-1);
  const { values, set, bind } = useFields({ signer: likely?.verifier ?? "", passphrase: "" });
  const file = files.find(({ verifier }) => verifier === values.signer) ?? (whyNeeded ? likely : undefined);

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
    return { objections, signWith, view };
  }

  const choices = files.map(({ verifier }) => [verifier, labelOfKey(verifier)] as const);
  const isLocked = file !== undefined && values.passphrase === "";
  return {
    chosen: file?.verifier,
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
