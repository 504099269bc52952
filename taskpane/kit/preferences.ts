import { Store } from "../../src/api";
import { deviceStorage } from "./device-storage";

/** Text that is remembered on this device. Where the browser forbids storage, it lasts until the pane closes. */
function remembered(name: string): Store<string> {
  const store = new Store(deviceStorage.read(name));
  store.subscribe(() => deviceStorage.write(name, store.get()));
  return store;
}

export const authorName = remembered("author");

/** "mdy" or "dmy", once the user has said how they mean a date such as 1/2/2026. */
export const dayOrder = remembered("day-order");
