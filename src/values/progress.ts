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
    await new Promise((resume) => setTimeout(resume));
    await giveWay?.();
    sliceEnd = performance.now() + SLICE_MS;
  }
}
