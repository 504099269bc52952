import type { DateSystem } from "../values/day";
import { codeOf, toWorkbookError } from "./errors";
import { OwnChanges } from "./own-changes";
import { ReadOnlyWorkbook, WorkbookError, type Modes } from "./workbook";

/** One piece of work in Excel. */
export interface Call {
  readonly workbook: Excel.Workbook;
  readonly own: OwnChanges;
  /** As it was last found, and so as the cells were last read. */
  readonly dateSystem?: DateSystem;
  /** Sends what has been queued. Use it instead of `context.sync`, which can wait for ever. */
  sync(): Promise<void>;
}

export interface Timeouts {
  /** How long Excel may take before the user is told that the add-in is waiting. */
  readonly noticeMs: number;
  /** How long Excel may take over one round trip, unless a cell is being edited. */
  readonly timeoutMs: number;
}

const NO_ANSWER =
  "Excel hasn't answered, so the last step may or may not have been done. Close any dialog that is open in " +
  "Excel, and look at the books before you try again.";

const STILL_NO_ANSWER =
  "Excel still hasn't answered an earlier step. Close any dialog that is open in Excel. If that doesn't help, save the workbook, close it and open it again.";

/** Whether the promise settles, either way, in the time. */
export function settlesWithin(promise: Promise<unknown>, ms: number): Promise<boolean> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, ms, false);
    const settled = (): void => {
      clearTimeout(timer);
      resolve(true);
    };
    promise.then(settled, settled);
  });
}

/** Excel tells of cell editing only by failing a batch that didn't ask to wait for it. */
async function isEditingCell(excel: typeof Excel, withinMs: number): Promise<boolean> {
  const probe = excel
    .run((context) => {
      context.workbook.protection.load("protected");
      return context.sync();
    })
    .then(
      () => false,
      (error: unknown) => codeOf(error) === excel.ErrorCodes.invalidOperationInCellEditMode,
    );
  return (await settlesWithin(probe, withinMs)) && probe;
}

/** Runs calls one at a time: Excel queues only 50 batches, and a read must not overtake a write. */
export class Calls {
  readonly own = new OwnChanges();
  /** In milliseconds since the page began to load. */
  readonly connectedAt = performance.now();
  readonly waitingListeners: ((isWaiting: boolean) => void)[] = [];
  readonly modesListeners: ((modes: Modes) => void)[] = [];
  readonly dateSystemListeners: (() => void)[] = [];
  modes: Modes = { isReadOnly: false, isCalculationManual: false };
  /** The Excel of this connection. Where one process starts several, a late call must not reach the next. */
  readonly #excel = Excel;
  readonly #timeouts: Timeouts;
  #dateSystem?: DateSystem;
  #unanswered = 0;
  #last: Promise<unknown> = Promise.resolve();

  constructor(timeouts: Timeouts = { noticeMs: 1500, timeoutMs: 60_000 }) {
    this.#timeouts = timeouts;
  }

  run<Result>(work: (call: Call) => Promise<Result>): Promise<Result> {
    return this.#inBatch(work, (answer) => answer);
  }

  /** A change that Excel never answered may land at any time, so nothing else is read or written until it has. */
  change<Result>(work: (call: Call) => Promise<Result>): Promise<Result> {
    const ifWritable = async (call: Call): Promise<Result> => {
      // It may have been saved under another name since the last look.
      if (this.modes.isReadOnly) await call.sync();
      if (this.modes.isReadOnly) throw new ReadOnlyWorkbook();
      return work(call);
    };
    return this.#inBatch(ifWritable, (answer) => {
      this.#unanswered += 1;
      return answer.finally(() => (this.#unanswered -= 1));
    });
  }

  noteDateSystem(found: DateSystem): void {
    const before = this.#dateSystem;
    this.#dateSystem = found;
    if (before && before !== found) for (const listener of this.dateSystemListeners) listener();
  }

  /** Queues the reading of the modes. Call what it gives once Excel has answered. */
  #askModes(workbook: Excel.Workbook): () => void {
    workbook.load("readOnly");
    const application = workbook.application.load("calculationMode");
    return () => {
      const isReadOnly = workbook.readOnly;
      const isCalculationManual = application.calculationMode === this.#excel.CalculationMode.manual;
      if (isReadOnly === this.modes.isReadOnly && isCalculationManual === this.modes.isCalculationManual)
        return;
      this.modes = { isReadOnly, isCalculationManual };
      for (const listener of this.modesListeners) listener(this.modes);
    };
  }

  #inBatch<Result>(
    work: (call: Call) => Promise<Result>,
    watch: (answer: Promise<void>) => Promise<void>,
  ): Promise<Result> {
    return this.queue(() => {
      if (this.#unanswered > 0) throw new WorkbookError(STILL_NO_ANSWER);
      return this.#excel.run({ delayForCellEdit: true }, (context) => {
        const { workbook } = context;
        let syncs = 0;
        const sync = async (): Promise<void> => {
          // Excel raises no event for the modes, so each call's first round trip asks in passing.
          const noteModes = syncs++ === 0 ? this.#askModes(workbook) : undefined;
          await this.wait(watch(context.sync()));
          noteModes?.();
        };
        return work({ workbook, own: this.own, dateSystem: this.#dateSystem, sync });
      });
    });
  }

  queue<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.#last.then(work).catch((error: unknown) => {
      this.own.forgetProtection();
      throw toWorkbookError(error);
    });
    this.#last = result.catch(() => undefined);
    return result;
  }

  /** Resolves when the calls made so far have ended. */
  async idle(): Promise<void> {
    await this.#last;
  }

  /** Waits for Excel's answer. It never retries, because Excel may have done the work without saying so. */
  async wait<Result>(answer: Promise<Result>): Promise<Result> {
    const { noticeMs, timeoutMs } = this.#timeouts;
    if (await settlesWithin(answer, noticeMs)) return answer;
    this.#tell(true);
    try {
      while (!(await settlesWithin(answer, timeoutMs))) {
        if (await isEditingCell(this.#excel, noticeMs)) continue;
        // The editing may have ended just now, with the answer close behind.
        if (!(await settlesWithin(answer, noticeMs))) throw new WorkbookError(NO_ANSWER);
      }
      return await answer;
    } finally {
      this.#tell(false);
    }
  }

  #tell(isWaiting: boolean): void {
    for (const listener of this.waitingListeners) listener(isWaiting);
  }
}
