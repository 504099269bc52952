import {
  ArrayValueObject,
  BaseFunction,
  BooleanValueObject,
  ErrorValueObject,
  IFunctionService,
  NumberValueObject,
  StringValueObject,
} from "./vendor-univer.js";

const BUSY = "#BUSY!";
const USER_FUNCTIONS = 15;

const cellsOf = (argument) => (argument.isArray() ? argument.getArrayValue() : [[argument]]);
const plainValue = (cell) => (!cell || cell.isNull() ? null : cell.getValue());

/** An error that a function gives as a value, alone or in one cell of a spill. */
function errorOf(value) {
  if (value?.valueType !== "CustomFunctionError") return undefined;
  return { error: value.code, message: ["#VALUE!", "#N/A"].includes(value.code) ? value.message : "" };
}

function univerValue(value) {
  if (typeof value === "string") return StringValueObject.create(value);
  if (typeof value === "boolean") return BooleanValueObject.create(value);
  if (typeof value === "number" || value === null) return NumberValueObject.create(value ?? 0);
  return ErrorValueObject.create(errorOf(value)?.error ?? "#VALUE!");
}

function univerResult(result) {
  if (!Array.isArray(result)) return univerValue(result);
  const columnCount = result[0]?.length;
  if (!columnCount || result.some((row) => row.length !== columnCount)) return univerValue(undefined);
  if (result.length === 1 && columnCount === 1) return univerValue(result[0][0]);
  return ArrayValueObject.create({
    calculateValueList: result.map((row) => row.map(univerValue)),
    rowCount: result.length,
    columnCount,
    ...{ unitId: "", sheetId: "", row: -1, column: -1 },
  });
}

/** Univer's simpler custom functions would turn a blank argument into 0, and a result of "1000" into 1000. */
class AddinFunction extends BaseFunction {
  #definition;
  #calls;
  #onError;

  constructor(name, definition, calls, onError) {
    super(name);
    this.#definition = definition;
    this.#calls = calls;
    this.#onError = onError;
  }

  calculate(...given) {
    const grids = given.map(cellsOf);
    const unusable = grids.flat(2).find((cell) => cell?.isError() || cell?.getValue() === BUSY);
    if (unusable) return unusable;

    const result = this.#misuse(grids) ?? this.#calls.resultOf(this.#definition, this.#arguments(given));
    if (!result) return univerValue(BUSY);
    const failure = result.error ? result : errorOf([result.value].flat(2)[0]);
    if (failure) this.#onError(this.subUnitId, this.row, this.column, failure);
    return result.error ? ErrorValueObject.create(result.error) : univerResult(result.value);
  }

  #misuse(grids) {
    const { parameters } = this.#definition;
    const refuse = (message) => ({ error: "#VALUE!", message });
    if (grids.length > parameters.length) return refuse(`${this.name} was given too many arguments.`);
    const missing = parameters.slice(grids.length).find(({ optional }) => !optional);
    if (missing) return refuse(`${this.name} needs its argument "${missing.name}".`);
    const range = parameters.find(({ dimensionality }, index) => {
      return dimensionality !== "matrix" && grids[index]?.flat().length > 1;
    });
    return range && refuse(`The argument "${range.name}" of ${this.name} takes one value, not a range.`);
  }

  #arguments(given) {
    return this.#definition.parameters.map(({ dimensionality }, index) => {
      if (!given[index] || given[index].isNull()) return null;
      const values = cellsOf(given[index]).map((row) => Array.from(row, plainValue));
      return dimensionality === "matrix" ? values : values[0][0];
    });
  }
}

function helpFor(functionName, { description = "", parameters }) {
  return {
    functionName,
    functionType: USER_FUNCTIONS,
    description,
    abstract: description,
    functionParameter: parameters.map((parameter) => ({
      name: parameter.name,
      detail: parameter.description ?? "",
      example: "",
      require: Number(!parameter.optional),
      repeat: 0,
    })),
  };
}

/** Teaches Univer the add-in's functions. Gives `errorAt(sheet, row, column)`: why that cell is an error. */
export function registerFunctions(grid, { namespace, functions }, calls) {
  const errors = new Map();
  const onError = (sheetId, row, column, result) => errors.set(`${sheetId} ${row} ${column}`, result);
  for (const definition of functions) {
    const name = `${namespace}.${definition.name}`;
    // The first call adds the help text, and the second replaces its function.
    grid.api.getFormula().registerFunction(name, () => BUSY, { description: helpFor(name, definition) });
    grid.service(IFunctionService).registerExecutors(new AddinFunction(name, definition, calls, onError));
  }
  return function errorAt(sheet, row, column) {
    const { error, message } = errors.get(`${sheet.id} ${row} ${column}`) ?? {};
    const { formula, value } = sheet.cellAt(row, column);
    const isCurrent = value === error && formula?.toUpperCase().includes(`${namespace}.`);
    return isCurrent && message ? `${error} ${message}` : undefined;
  };
}
