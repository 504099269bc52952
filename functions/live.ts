import type { Company } from "../src/books/company/model";
import type { Modes } from "../src/excel/workbook";
import type { Context } from "../src/formulas/context";
import { evaluate, FORMULAS, type Failure, type FunctionName, type Outcome } from "../src/formulas/evaluate";
import type { SheetFindings } from "../src/session/audit/findings";
import type { Standing } from "../src/session/standing";
import type { Readable } from "../src/session/store";
import type { Value } from "../src/values/cell";
import type { DateSystem } from "../src/values/day";

/** Where the functions get the books. They never read the sheet. */
export interface FunctionSource {
  readonly standing: Readable<Standing>;
  readonly dateSystem: () => DateSystem;
  readonly modes?: Readable<Modes>;
  readonly sheetWatch?: { readonly findings: Readable<SheetFindings> };
}

/** A call that some cell is waiting on, with its arguments as Excel worked them out. */
export interface LiveCall {
  readonly name: FunctionName;
  readonly given: readonly unknown[];
  readonly show: (outcome: Outcome) => void;
}

const calls = new Set<LiveCall>();
/** Goes up when every result must be sent again, since Excel may drop those sent under manual calculation. */
let sending = 0;
let connection: { readonly source: FunctionSource; readonly end: () => void } | undefined;

export function liveCalls(): LiveCall[] {
  return [...calls];
}

/** Undefined while the books are opening, when Excel shows #BUSY!. */
export function currentContext(): Context | undefined {
  if (!connection) return undefined;
  const standing = connection.source.standing.get();
  if (standing.status === "opening") return undefined;
  const { dateSystem, sheetWatch } = connection.source;
  const hasChangedSheets = (): boolean => Boolean(sheetWatch?.findings.get().changed.length);
  return { standing, dateSystem: dateSystem(), hasChangedSheets };
}

const judgesSheets = ({ name }: LiveCall): boolean => name === "VERIFY";

/** `WB.VERIFY` stays #BUSY! until the sheets have had their first check, or it would say TRUE meanwhile. */
function waitsForSheets({ standing }: Context, call: LiveCall): boolean {
  const findings = connection?.source.sheetWatch?.findings.get();
  const isFirstCheck = findings?.depth === "nothing" && findings.isChecking;
  return judgesSheets(call) && standing.status === "verified" && isFirstCheck;
}

/** A fault in one function must not leave its old figure showing, or stop the other cells from updating. */
function outcomeOf(context: Context, { name, given }: LiveCall): Outcome {
  try {
    return evaluate(context, name, given);
  } catch (error) {
    console.error(error);
    return { error: "#VALUE!", message: `Witness Books couldn't work this out: ${String(error)}` };
  }
}

function refresh(some: Iterable<LiveCall>): void {
  const context = currentContext();
  if (!context) return;
  for (const call of some) if (!waitsForSheets(context, call)) call.show(outcomeOf(context, call));
}

function start(call: LiveCall): void {
  calls.add(call);
  refresh([call]);
}

function companyOf(standing: Standing): Company | undefined {
  return standing.status === "verified" ? standing.books.company : undefined;
}

export function connect(source: FunctionSource): void {
  let company = companyOf(source.standing.get());
  const follow = (): void => {
    const earlier = company;
    company = companyOf(source.standing.get());
    const isPosting = company !== undefined && company === earlier;
    refresh(liveCalls().filter(({ name }) => !(isPosting && FORMULAS[name].ignoresPostings)));
  };
  const sendAgain = (): void => {
    sending += 1;
    refresh(calls);
  };
  connection?.end();
  const endings = [
    source.standing.subscribe(follow),
    source.modes?.subscribe(sendAgain),
    source.sheetWatch?.findings.subscribe(() => refresh(liveCalls().filter(judgesSheets))),
  ];
  connection = { source, end: () => endings.forEach((end) => end?.()) };
  refresh(calls);
}

function errorOf({ error, message }: Failure): CustomFunctions.Error {
  const { notAvailable, invalidValue } = CustomFunctions.ErrorCode;
  return new CustomFunctions.Error(error === "#N/A" ? notAvailable : invalidValue, message);
}

function streamAs<Shape>(
  name: FunctionName,
  given: readonly unknown[],
  invocation: CustomFunctions.StreamingInvocation<Shape>,
  shape: (result: Value | Value[][]) => Shape,
): void {
  let shown: string | undefined;
  const show = (outcome: Outcome): void => {
    const text = JSON.stringify([sending, outcome]);
    if (text === shown) return;
    shown = text;
    // Excel drops an error that a streaming function throws.
    invocation.setResult("error" in outcome ? errorOf(outcome) : shape(outcome.result));
  };
  const call = { name, given, show };
  invocation.onCanceled = () => calls.delete(call);
  start(call);
}

/** Keeps a cell up to date with the books, until Excel cancels the call. */
export function stream(
  name: FunctionName,
  given: readonly unknown[],
  invocation: CustomFunctions.StreamingInvocation<unknown>,
): void {
  streamAs(name, given, invocation, (result) => result);
}

/** The same for a function that may spill, whose result Excel expects as a range even when it is one cell. */
export function streamRange(
  name: FunctionName,
  given: readonly unknown[],
  invocation: CustomFunctions.StreamingInvocation<unknown[][]>,
): void {
  streamAs(name, given, invocation, (result) => (Array.isArray(result) ? result : [[result]]));
}

/** For a function that no posting can change. It still waits to learn the workbook's date system. */
export function answerOnce(name: FunctionName, given: readonly unknown[]): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const show = (outcome: Outcome): void => {
      calls.delete(call);
      if ("error" in outcome) reject(errorOf(outcome));
      else resolve(outcome.result);
    };
    const call: LiveCall = { name, given, show };
    start(call);
  });
}
