const MESSAGE = { category: 1, invoke: 1000, cancel: 1001 };
const FLAG = { cancelable: 1, streaming: 2 };
const ERRORS = { 1: "#N/A", 2: "#NAME?", 5: "#DIV/0!", 6: "#NUM!", 7: "#VALUE!", 8: "#NULL!" };

/** Only #VALUE! and #N/A show their message. */
function failure(error, message) {
  return { error, message: ["#VALUE!", "#N/A"].includes(error) ? message : "" };
}

/** Office.js passes on an error that is given to `setResult` as a value of its own type. */
function success(value) {
  return value?.valueType === "CustomFunctionError" ? failure(value.code, value.message) : { value };
}

/** Calls custom functions through Office.js's own runtime. A result is { value } or { error, message }. */
export function createFunctions(send, conditions) {
  const listeners = new Map();
  let invocations = 0;
  let markReady;
  const ready = new Promise((resolve) => (markReady = resolve));

  function start(name, args, { flags, address = "Sheet1!A1" }, listener) {
    const id = ++invocations;
    listeners.set(id, listener);
    ready.then(() => send(MESSAGE.category, MESSAGE.invoke, "", [id, name, args, address, flags]));
    return id;
  }

  function receive(results) {
    for (const [id, succeeded, value, code] of results) {
      listeners.get(id)?.(succeeded ? success(value) : failure(ERRORS[code] ?? "#VALUE!", value));
    }
  }

  return {
    service: {
      type: "CustomFunctions",
      methods: {
        _SetOsfControlContainerReadyForCustomFunctions: () => markReady(),
        _GetEnabledFeatures: () => [],
        SetInvocationArrayResults: receive,
      },
    },

    /** `name` is the function's id, without the namespace. An omitted argument is null. */
    call(name, args, { address } = {}) {
      return new Promise((resolve) => {
        const id = start(name, args, { flags: 0, address }, (result) => {
          listeners.delete(id);
          resolve(result);
        });
      });
    },

    /** Starts a streaming function. Gives { results, next(), cancel() }; `next` waits for an unread result. */
    stream(name, args, onResult) {
      const results = [];
      let read = 0;
      let wake;
      const id = start(name, args, { flags: FLAG.streaming | FLAG.cancelable }, (result) => {
        // What manual calculation holds back is lost, since nothing promises that it is shown later.
        if (conditions.manualCalculation && results.length > 0) return;
        results.push(result);
        onResult?.(result);
        wake?.();
      });
      return {
        results,
        async next() {
          while (read === results.length) await new Promise((resolve) => (wake = resolve));
          return results[read++];
        },
        cancel() {
          listeners.delete(id);
          ready.then(() => send(MESSAGE.category, MESSAGE.cancel, "", { invocationId: id }));
        },
      };
    },
  };
}
