import type { OnProgress, Progress } from "../values/progress";
import { Queue } from "./queue";
import { Store } from "./store";

/** Runs the tasks that read or write the Journal one at a time, and holds the progress that the pane shows. */
export class JournalQueue {
  readonly progress = new Store<Progress | undefined>(undefined);
  readonly onProgress: OnProgress = (progress) => this.progress.set(progress);
  private readonly queue = new Queue();
  /** How many tasks have been given. Work outside the queue tells by it whether one ran meanwhile. */
  taskCount = 0;
  readonly idle = (): Promise<void> => this.queue.idle();

  /** The task must not wait for another task of this queue, such as a posting. */
  run<Result>(task: (onProgress: OnProgress) => Promise<Result>): Promise<Result> {
    this.taskCount += 1;
    return this.queue.run(() => task(this.onProgress)).finally(() => this.progress.set(undefined));
  }
}
