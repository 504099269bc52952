/** After it has sent results, Office.js holds the next ones back for half a second. */
const HOLD_BACK_MS = 600;

/**
 * The add-in's function calls that some cell depends on. Univer would await calls one at a time, so a cell
 * gets no result at first, and the workbook is calculated again when the answer comes. As in Excel, cells
 * with equal arguments share a call.
 */
export class Calls {
  #calls = new Map();
  #used = new Set();
  #lastResultAt = -Infinity;
  #functions;
  #onResult;

  constructor(onResult) {
    this.#onResult = onResult;
  }

  /** Starts again with a host's `functions`. */
  connect(functions) {
    this.#functions = functions;
    this.#calls = new Map();
    this.#onResult();
  }

  get isWaiting() {
    if (performance.now() - this.#lastResultAt < HOLD_BACK_MS) return true;
    return [...this.#calls.values()].some((call) => !call.result);
  }

  /** The latest { value } or { error, message }, or undefined before the first. */
  resultOf(definition, args) {
    const key = JSON.stringify([definition.id, args]);
    this.#used.add(key);
    if (!this.#calls.has(key)) this.#calls.set(key, this.#start(definition, args));
    return this.#calls.get(key).result;
  }

  /** Runs a whole calculation, then cancels the calls that no cell asked for. */
  async dropUnusedAfter(calculate) {
    this.#used = new Set();
    await calculate();
    for (const [key, call] of this.#calls) {
      if (this.#used.has(key)) continue;
      call.stream?.cancel();
      this.#calls.delete(key);
    }
  }

  #start({ id, options }, args) {
    const call = {};
    const receive = (result) => {
      this.#lastResultAt = performance.now();
      if (JSON.stringify(result) === JSON.stringify(call.result)) return;
      call.result = result;
      this.#onResult();
    };
    if (options?.stream) call.stream = this.#functions.stream(id, args, receive);
    else this.#functions.call(id, args).then(receive);
    return call;
  }
}
