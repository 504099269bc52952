/** Runs tasks one after another, whether or not the earlier ones succeed. */
export class Queue {
  private last: Promise<unknown> = Promise.resolve();

  run<Result>(task: () => Promise<Result>): Promise<Result> {
    const result = this.last.then(() => task());
    this.last = result.catch(() => undefined);
    return result;
  }

  /** Resolves once no task is running or waiting. */
  async idle(): Promise<void> {
    for (let awaited; awaited !== this.last; await awaited) awaited = this.last;
  }
}

const PAUSE_MS = 120;

/** Calls the action once the calls to this have paused, since one paste can raise several events. */
export function debounce(action: () => void, pauseMs = PAUSE_MS): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(action, pauseMs);
  };
}
