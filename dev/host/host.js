import { createApi } from "./api/workbook.js";
import { MAC, USUAL_CONDITIONS, WEB, passFor, throttleTimers } from "./conditions.js";
import { HOST_INFO, hostContext } from "./context.js";
import { EVENT_TYPES, eventFor } from "./events.js";
import { Faults } from "./faults.js";
import { FILE_METHODS, FileCopies } from "./files.js";
import { createFunctions } from "./functions.js";
import { createModel } from "./model.js";
import { STATUS, answer } from "./requests.js";
import { User } from "./user.js";

const METHOD = { request: 93, commandCompleted: 94, openBrowserWindow: 102 };
const EVENT = { selection: 2, message: 33, command: 39 };
const WORKBOOK_EVENTS = 65_536;
const FLAG = { write: 1, delayForCellEdit: 64 };

/** The host's own waiting is never throttled. */
const { setTimeout } = globalThis;

/** Excel for Windows hands over arrays as COM objects. */
const safeArray = (items) => ({ toArray: () => items });
const nextTimer = () => new Promise((resume) => setTimeout(resume));
/** Node's timers wait a millisecond, which adds up over thousands of requests. */
const nextTask = () => new Promise((resume) => (globalThis.setImmediate ?? setTimeout)(resume));
const emptyStats = () => ({
  syncs: 0,
  writes: 0,
  lateTimers: 0,
  actions: 0,
  actionsBySync: [],
  cellsRead: 0,
  largestPayload: 0,
});

function createCellEditor() {
  let finish;
  const editor = {
    /** While a cell is being edited, a promise of the end. */
    editing: undefined,
    begin: () => void (editor.editing ??= new Promise((resolve) => (finish = resolve))),
    end() {
      editor.editing = undefined;
      finish?.();
    },
  };
  return editor;
}

/**
 * A stand-in for Excel. Give `host.external` to Office.js as `window.external`, before it loads. `save(model)`
 * gives the .xlsx for `getFileAsync`.
 */
export function createHost({
  model = createModel(),
  theme = "light",
  locale = "en-US",
  conditions: given,
  save,
  onPane,
  onWorkbook,
  onPage,
} = {}) {
  const conditions = { ...USUAL_CONDITIONS, ...given };
  const handlers = new Map();
  const commands = new Map();
  const editor = createCellEditor();
  let isClosed = false;
  let busy = 0;
  let stopThrottling;

  /** Everything that Excel says arrives later, and never once the add-in has closed. */
  async function later(work) {
    busy += 1;
    await nextTask();
    busy -= 1;
    if (!isClosed) await work();
  }

  function send(category, type, target, message) {
    const entry = safeArray([category, type, target, JSON.stringify(message), "", false]);
    later(() => handlers.get(EVENT.message)?.(EVENT.message, safeArray([entry])));
  }

  async function request([, , , , text, , flags], reply) {
    if (editor.editing && !(flags & FLAG.delayForCellEdit) && !text.includes("CustomFunctions")) {
      return reply(STATUS.cellEditMode);
    }
    while (editor.editing) await editor.editing;
    const { status, body } = await answer(api, text, Boolean(flags & FLAG.write));
    if (!isClosed) reply(status === STATUS.ok ? safeArray([status, [200, [], body]]) : status);
  }

  /** Whether Excel gives a file while a cell is being edited is unconfirmed, so it waits. */
  async function fileRequest(name, parameters, reply) {
    while (editor.editing) await editor.editing;
    const [status, payload] = await host.files[name](...parameters);
    if (!isClosed) reply(safeArray(payload ? [status, safeArray(payload)] : [status]));
  }

  function execute(method, parameters, reply) {
    const fileMethod = Object.keys(FILE_METHODS).find((name) => FILE_METHODS[name] === method);
    if (fileMethod) return fileRequest(fileMethod, parameters, reply);
    if (method === METHOD.request) return request(parameters[0], reply);
    if (method === METHOD.openBrowserWindow && !conditions.web) {
      onPage?.(parameters[1]);
      return reply(safeArray([STATUS.ok]));
    }
    if (method === METHOD.commandCompleted) {
      commands.get(parameters[0])?.(parameters[1]);
      return reply(safeArray([STATUS.ok]));
    }
    host.stats.notModelled.push(`The Excel stand-in doesn't model host method ${method}.`);
    reply(STATUS.internalError);
  }

  const context = hostContext({ locale, conditions, theme: () => host.theme });
  const faults = new Faults();
  const host = {
    model,
    /** "light" or "dark". Office.js remembers its last answer for five seconds. */
    theme,
    /** `readOnly` and `manualCalculation` may be changed at any time, and raise no event. */
    conditions,
    isPaneVisible: false,
    /** The files given to `Excel.createWorkbook`. */
    openedWorkbooks: [],
    stats: { ...emptyStats(), notModelled: [] },
    faults,
    files: new FileCopies(() => save(model), faults),
    user: new User(model, "user", editor),
    coauthor: new User(model, "coauthor", createCellEditor()),
    functions: createFunctions(send, conditions),
    external: {
      GetHostInfo: () => HOST_INFO,
      GetContext: () => context,
      Execute: (method, parameters, reply) => void later(() => execute(method, parameters, reply)),
      RegisterEvent(event, _target, handler, reply) {
        handlers.set(event, handler);
        later(() => reply(safeArray([STATUS.ok])));
      },
      UnregisterEvent(event, _target, reply) {
        handlers.delete(event);
        later(() => reply(safeArray([STATUS.ok])));
      },
    },

    /** Call it once Office is ready in that window. In Node, the add-in's timers are not the window's. */
    playConditions(window, timers = window) {
      if (conditions.mac || conditions.web) passFor(window, conditions.mac ? MAC : WEB);
      if (conditions.throttledTimers) stopThrottling = throttleTimers(timers, host);
    },

    resetStats: () => void Object.assign(host.stats, emptyStats()),

    /** Presses a ribbon button. Resolves when its action calls `completed`. */
    async command(action) {
      const id = `command${commands.size}`;
      const completed = new Promise((resolve) => commands.set(id, resolve));
      await host.settle();
      handlers.get(EVENT.command)(
        EVENT.command,
        safeArray([id, action, JSON.stringify({ source: { id: action } })]),
      );
      if ((await completed) !== STATUS.ok)
        throw new Error(`No ribbon action is associated with "${action}".`);
    },

    /** Resolves once no request or event has been on its way for a few turns. */
    async settle() {
      for (let quiet = 0; quiet < 5; quiet = busy > 0 ? 0 : quiet + 1) await nextTimer();
    },

    /** Ends the add-in's runtime, even in mid-batch. The model lives on, for another host. */
    close() {
      isClosed = true;
      unsubscribe();
      stopThrottling?.();
      stopThrottling = undefined;
    },
  };

  const shell = {
    isClosed: () => isClosed,
    forgetUndo: () => host.user.forgetUndo(),
    showPane(isVisible) {
      host.isPaneVisible = isVisible;
      onPane?.(isVisible);
    },
    openWorkbook(file) {
      host.openedWorkbooks.push(file);
      onWorkbook?.(file);
    },
  };
  const api = createApi({ model, shell, conditions, faults, stats: host.stats, functions: host.functions });
  const unsubscribe = model.subscribe((change) => {
    if (change.type === "protection") host.user.forgetUndo();
    if (change.type === "selection" && handlers.has(EVENT.selection))
      later(() => handlers.get(EVENT.selection)?.(EVENT.selection, safeArray([])));
    const { name, message } = eventFor(change) ?? {};
    if (api.watched.has(name)) send(WORKBOOK_EVENTS, EVENT_TYPES[name], "Workbook", message);
  });
  return host;
}
