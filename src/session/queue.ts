import { nextTurn } from "../values/progress";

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

/** Calls the action on the next turn, once however often this is called meanwhile. No timer can hold it up. */
export function onceSoon(action: () => void): () => void {
  let isDue = false;
  return () => {
    if (isDue) return;
    isDue = true;
    void nextTurn().then(() => {
      isDue = false;
      action();
    });
  };
}

const PAUSE_MS = 120;

/**
 * Calls the action once the calls to this have paused, since one paste can raise several events. Timers are throttled
 * while the pane is closed, so it is for what only the pane shows.
 */
export function debounce(action: () => void, pauseMs = PAUSE_MS): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(action, pauseMs);
  };
}
