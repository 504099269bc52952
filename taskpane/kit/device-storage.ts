import type { DeviceStorage } from "../../src/api";

/** Excel on the web runs the pane in a frame, which is refused storage when third-party cookies are off. */
function ifAllowed<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

export const deviceStorage: DeviceStorage = {
  read: (name) => ifAllowed(() => localStorage.getItem(`witness-books:${name}`)) ?? "",
  write: (name, text) => ifAllowed(() => localStorage.setItem(`witness-books:${name}`, text)),
};
