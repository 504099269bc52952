import { ExcelError, notModelled } from "./errors.js";

const ACTION = { instantiate: 1, query: 2, method: 3, set: 4, trace: 5 };
const PATH = { root: 1, service: 2, method: 3, property: 4, indexer: 5, reference: 6, nothing: 7 };

const capitalised = (name) => name[0].toUpperCase() + name.slice(1);

function member(object, table, name) {
  const found = object[table]?.[name];
  if (!found) throw notModelled(`${object.type}.${name} (${table})`);
  return found;
}

/** Answers a `load`. One without property names is refused: it would fetch all that Excel has. */
function query(object, names) {
  if (object === null) return null;
  if (names.length === 0) throw notModelled(`loading all of a ${object.type}`);
  if (object.items) {
    const itemNames = names.map((name) => name.replace(/^items\//, ""));
    return { _Items: object.items().map((item) => query(item, itemNames)) };
  }
  const answer = { ...object.identity };
  for (const name of names) {
    const [first, ...rest] = name.split("/");
    const key = capitalised(first);
    if (rest.length === 0) answer[key] = member(object, "get", key)();
    else answer[key] = { ...answer[key], ...query(member(object, "children", key)(), [rest.join("/")]) };
  }
  return answer;
}

/**
 * One request of Office.js's batch protocol. It acts on objects of the shape
 * { type, identity?, get?, set?, methods?, children?, items? }, and whatever they lack is not modelled.
 */
export class Batch {
  results = [];
  traceIds = [];
  #paths;
  #api;
  #objects = new Map();

  constructor(paths, api) {
    this.#paths = paths;
    this.#api = api;
  }

  #argumentsOf({ Arguments = [], ReferencedObjectPathIds = [] } = {}) {
    return Arguments.map((argument, index) => {
      const pathId = ReferencedObjectPathIds[index];
      return typeof pathId === "number" && pathId > 0 ? this.#object(pathId) : (argument ?? undefined);
    });
  }

  #resolve({ ObjectPathType: type, Name: name, ParentObjectPathId, ArgumentInfo }) {
    if (type === PATH.root) return this.#api.root;
    if (type === PATH.service) return member(this.#api, "services", name);
    if (type === PATH.reference) return this.#api.references.get(name);
    if (type === PATH.nothing) return null;
    const parent = this.#object(ParentObjectPathId);
    if (parent === null) return null;
    if (type === PATH.property) return member(parent, "children", name)();
    return member(
      parent,
      "methods",
      type === PATH.indexer ? "GetItem" : name,
    )(...this.#argumentsOf(ArgumentInfo));
  }

  #object(pathId) {
    if (!this.#objects.has(pathId)) this.#objects.set(pathId, this.#resolve(this.#paths[pathId]));
    return this.#objects.get(pathId);
  }

  #valueOf({ ActionType: type, Name: name, ObjectPathId, ArgumentInfo, QueryInfo }) {
    const object = this.#object(ObjectPathId);
    if (type === ACTION.instantiate) return object && (object.identity ?? {});
    if (type === ACTION.query) return query(object, QueryInfo.Select ?? []);
    if (object === null && name === "_KeepReference") return null;
    if (object === null) throw new ExcelError("InvalidObjectPath", "The object is a null object.");
    if (type === ACTION.method) return member(object, "methods", name)(...this.#argumentsOf(ArgumentInfo));
    if (type === ACTION.set) return void member(object, "set", name)(...this.#argumentsOf(ArgumentInfo));
    throw notModelled(`action type ${type}`);
  }

  /** Where an error arose, as Excel names it: "WorksheetProtection.unprotect". */
  locationOf({ ObjectPathId, Name }) {
    const type = this.#objects.get(ObjectPathId)?.type;
    return type && Name ? `${type}.${Name[0].toLowerCase()}${Name.slice(1)}` : "";
  }

  /** Even a trace needs a result: without one, event handlers never attach. */
  run(action) {
    const isTrace = action.ActionType === ACTION.trace;
    if (isTrace) this.traceIds.push(action.Id);
    this.results.push({ ActionId: action.Id, Value: isTrace ? null : (this.#valueOf(action) ?? null) });
  }
}

/** Whether a flagged request only gives a function's result or shows the pane, and so leaves the file alone. */
export function isForRuntime({ ObjectPaths }) {
  return Object.values(ObjectPaths).some(({ Name }) => /CustomFunctions$|\.AppRuntimeService$/.test(Name));
}

export function addsHandler({ Actions }) {
  return Actions.some(({ Name }) => /^_Register/.test(Name));
}

/** Whether the add-in asked for this, rather than Office.js releasing objects or running its own services. */
export function isAddinSync({ Actions, ObjectPaths }) {
  const paths = Object.values(ObjectPaths);
  if (paths.some((path) => path.ObjectPathType === PATH.service || path.Name === "CustomFunctions"))
    return false;
  return Actions.some(
    ({ ActionType, Name }) => ActionType !== ACTION.instantiate && Name !== "_RemoveReference",
  );
}
