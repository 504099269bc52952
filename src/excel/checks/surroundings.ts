// What can be learnt of this Excel without changing the workbook. No line may hold anything of the books.
import { nextTurn } from "../../values/progress";
import type { Call, Calls } from "../calls";
import { askDateSystem } from "../cells";
import { MOST_BYTES_ON_THE_WEB } from "../outside";
import { refuses } from "./check";

/** Something that differs from one Excel to the next, and is neither right nor wrong. */
export interface Fact {
  readonly subject: string;
  find(calls: Calls, call: Call): string | Promise<string>;
}

const API_SETS = ["ExcelApi", "SharedRuntime", "CustomFunctionsRuntime"];
const MINOR_VERSIONS = Array.from({ length: 40 }, (_, index) => `1.${index + 1}`);

function versions(): string {
  const { diagnostics, requirements, contentLanguage } = Office.context;
  const sets = API_SETS.map((set) => {
    const latest = MINOR_VERSIONS.findLast((version) => requirements.isSetSupported(set, version));
    return `${set} ${latest ?? "missing"}`;
  });
  return `Excel ${diagnostics.version} on ${diagnostics.platform}, in ${contentLanguage}, with ${sets.join(", ")}.`;
}

async function readOnlyMode({ modes }: Calls, call: Call): Promise<string> {
  if (!modes.isReadOnly) return "The workbook is open for editing.";
  const { seen } = await refuses(call, () => askDateSystem(call));
  return `The workbook is read-only. A request that changes nothing, but is sent as a write, was tried. ${seen}`;
}

function calculationMode({ modes }: Calls): string {
  return modes.isCalculationManual
    ? "Calculation is manual, so WB. cells don't follow the books."
    : "Calculation is automatic.";
}

async function millisecondsFor(wait: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await wait();
  return Math.round(performance.now() - start);
}

async function timers(): Promise<string> {
  const timer = await millisecondsFor(() => new Promise((resume) => setTimeout(resume)));
  return `A timer took ${timer} ms. The pause that long work uses in its place took ${await millisecondsFor(nextTurn)} ms.`;
}

async function startsWithDocument(calls: Calls): Promise<string> {
  return (await calls.wait(Office.addin.getStartupBehavior())) === Office.StartupBehavior.load
    ? "The add-in is set to start whenever this workbook is opened."
    : "The add-in isn't set to start with this workbook. The next posting sets it to, unless this is a package.";
}

function startUp({ connectedAt }: Calls): string {
  return `The add-in reached Excel ${(connectedAt / 1000).toFixed(1)} seconds after its page began to load.`;
}

function downloads(): string {
  const { platform, requirements } = Office.context;
  const risk =
    platform === Office.PlatformType.Mac ? "On a Mac, a download may be lost without a word. " : "";
  const place = requirements.isSetSupported("OpenBrowserWindowApi", "1.1") ? "your browser" : "a new tab";
  return `${risk}The saving page, which is the other way to get a file, opens in ${place}.`;
}

function sizeOfNewWorkbook(): string {
  return Office.context.platform === Office.PlatformType.OfficeOnline
    ? `On the web, the add-in opens a new workbook of up to ${MOST_BYTES_ON_THE_WEB / 1e6} MB. A larger one has to be downloaded.`
    : "No limit is known on the size of a new workbook that the add-in opens in this Excel.";
}

export const SURROUNDINGS: readonly Fact[] = [
  { subject: "Platform and versions", find: versions },
  { subject: "Start-up", find: startUp },
  { subject: "Read-only mode", find: readOnlyMode },
  { subject: "Calculation mode", find: calculationMode },
  { subject: "Timers", find: timers },
  { subject: "Starting with the document", find: startsWithDocument },
  { subject: "Downloads", find: downloads },
  { subject: "Size of a new workbook", find: sizeOfNewWorkbook },
];
