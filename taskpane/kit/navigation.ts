import { isSameData, Store, type Readable, type Target } from "../../src/api";

export type { Target };

export interface Visit {
  /** An id from screens.ts. */
  readonly screen: string;
  readonly target: Target;
  /** Tells one visit from the next, so that each starts afresh. */
  readonly serial: number;
  readonly cameFrom?: Visit;
}

// Office.js takes the History API away, so the pane keeps its own trail.
const store = new Store<Visit>({ screen: "home", target: {}, serial: 0 });
export const currentVisit: Readable<Visit> = store;

let isHeld = false;

function arrive(visit: Omit<Visit, "serial">): void {
  if (isHeld) return;
  store.set({ ...visit, serial: store.get().serial + 1 });
}

/** Opens a screen, with a Back button to this one. */
export function go(screen: string, target: Target = {}): void {
  arrive({ screen, target, cameFrom: store.get() });
}

/** Opens a screen in place of this one, so that Back leads to the one before. */
export function goInstead(screen: string, target: Target = {}): void {
  arrive({ screen, target, cameFrom: store.get().cameFrom });
}

/** Opens a screen with nothing behind it, as the navigation bar and the ribbon do. */
export function startAt(screen: string, target: Target = {}): void {
  arrive({ screen, target });
}

export function goBack(): void {
  const { screen, cameFrom } = store.get();
  arrive(cameFrom ?? { screen, target: {} });
}

/**
 * For what follows slow work that begins now. If the user has gone elsewhere by the time it is called, it is
 * done all the same, but doesn't take them away from where they are.
 */
export function followUp<Result>(then: (result: Result) => void): (result: Result) => void {
  const { screen, target } = store.get();
  return (result) => {
    isHeld = screen !== store.get().screen || !isSameData(target, store.get().target);
    try {
      then(result);
    } finally {
      isHeld = false;
    }
  };
}
