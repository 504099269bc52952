/** How far some long work has come. */
export interface Progress {
  /** What is going on, such as "Checking the Journal". */
  readonly label: string;
  readonly done: number;
  readonly total: number;
}

export type OnProgress = (progress: Progress) => void;

/** How long work goes: in front, telling of its progress, or in the background, giving way to other work. */
export interface Pace {
  readonly onProgress?: OnProgress;
  /** Awaited between steps. */
  readonly giveWay?: () => Promise<void>;
}

/**
 * Long work, as a generator that yields its progress every so often. The add-in lets Excel breathe at
 * each yield; code that may block runs it with `finish`.
 */
export type Work<Result> = Generator<Progress, Result, void>;

export function finish<Result>(work: Work<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

/** Lets the page take input and events. A timer would too, but timers are throttled while the pane is closed. */
export function nextTurn(): Promise<void> {
  return new Promise((resume) => {
    const { port1, port2 } = new MessageChannel();
    port1.addEventListener("message", () => {
      port1.close();
      resume();
    });
    port1.start();
    port2.postMessage(undefined);
  });
}

const SLICE_MS = 40;

/** Runs the work in short slices, because Excel restarts an add-in that is unresponsive for 5 seconds. */
export async function finishInSlices<Result>(
  work: Work<Result>,
  onProgress?: OnProgress,
  giveWay?: Pace["giveWay"],
): Promise<Result> {
  let sliceEnd = performance.now() + SLICE_MS;
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
    if (performance.now() < sliceEnd) continue;
    onProgress?.(step.value);
    await nextTurn();
    await giveWay?.();
    sliceEnd = performance.now() + SLICE_MS;
  }
}
