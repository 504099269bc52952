import { Store, type Readable } from "../../src/api";
import { readKeyFiles, type KeyFile, type VerifierKey } from "../../src/subjects/signatures/api";
import { Keyring } from "../../src/tasks/api";
import { deviceStorage } from "../kit/device-storage";

const OWN = "signing-keys";
const ACCEPTED = "accepted-keys";

const own = new Store<readonly KeyFile[]>(readKeyFiles(deviceStorage.read(OWN)));
const accepted = new Store(new Keyring(deviceStorage.read(ACCEPTED)));

/** The keys that can sign here, still encrypted. A preparer and a reviewer may share a computer. */
export const deviceKeys: Readable<readonly KeyFile[]> = own;
/** The keys whose signatures the user believes. */
export const keyring: Readable<Keyring> = accepted;

/** False where the browser forbids storage, and the key lasts only until the pane closes. */
export function isStored({ verifier }: KeyFile): boolean {
  return readKeyFiles(deviceStorage.read(OWN)).some((each) => each.verifier === verifier);
}

/** The pane of another workbook may have stored a key since this one read them, and that key must not be lost. */
function storeKeys(without: VerifierKey, ...added: KeyFile[]): void {
  const known = [...own.get(), ...readKeyFiles(deviceStorage.read(OWN))];
  const others = new Map(known.map((file) => [file.verifier, file]));
  others.delete(without);
  own.set([...others.values(), ...added]);
  deviceStorage.write(OWN, JSON.stringify(own.get()));
}

/** Throws if the change does. */
export function changeKeyring(change: (now: Keyring) => Keyring): void {
  const stored = deviceStorage.read(ACCEPTED);
  accepted.set(change(stored ? new Keyring(stored) : accepted.get()));
  deviceStorage.write(ACCEPTED, accepted.get().text);
}

export function keepKey(file: KeyFile): void {
  storeKeys(file.verifier, file);
  changeKeyring((now) => now.accepting(file.verifier));
}

export function removeKey({ verifier }: KeyFile): void {
  storeKeys(verifier);
}
