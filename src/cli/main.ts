import { Command, CommanderError } from "commander";
import { version } from "../../package.json";
import { Refused } from "../books/refusal";
import { IsBankFile } from "../tasks/import/open";
import { isLowMemory, LOW_MEMORY } from "../values/memory";
import { UnreadableFile } from "../values/unreadable";
import { registerApply } from "./apply";
import { registerBalances } from "./balances";
import { registerBank } from "./bank";
import { registerCall } from "./call";
import { registerExport } from "./export";
import { EXIT, Failure, SEE_BANK_LINES } from "./failure";
import { registerImport } from "./import";
import { registerKeys } from "./keys";
import { registerPack } from "./pack";
import { registerPackage } from "./package";
import { registerRepair } from "./repair";
import { registerReport } from "./report";
import { registerRollover } from "./rollover";
import { registerSample } from "./sample";
import { registerServe } from "./serve";
import { firstOf, printExactly, tell, watchOutput } from "./terminal";
import { registerVerify } from "./verify";

const FIRST_LINES = 300;
const LAST_LINES = 20;

/** In the order of the help. */
const COMMANDS: readonly ((program: Command) => void)[] = [
  registerSample,
  registerApply,
  registerImport,
  registerExport,
  registerVerify,
  registerKeys,
  registerRepair,
  registerRollover,
  registerReport,
  registerPack,
  registerPackage,
  registerCall,
  registerBalances,
  registerBank,
  registerServe,
];

/** Anything else is a fault in this program, and keeps its stack trace. */
function failureOf(error: unknown): Failure {
  if (error instanceof Failure) return error;
  if (error instanceof Refused) return new Failure(EXIT.refused, error.message);
  if (error instanceof IsBankFile) return new Failure(EXIT.unusable, [error.message, SEE_BANK_LINES]);
  if (error instanceof UnreadableFile) return new Failure(EXIT.unusable, error.message);
  if (isLowMemory(error)) return new Failure(EXIT.unusable, LOW_MEMORY);
  // Commander has already said what is wrong.
  if (error instanceof CommanderError) return new Failure(EXIT.unusable, []);
  throw error;
}

/** No failure fills the screen. Its last lines stay, since they say what to do. */
function shortened(lines: readonly string[]): string[] {
  return [...firstOf(lines.slice(0, -LAST_LINES), FIRST_LINES, "line"), ...lines.slice(-LAST_LINES)];
}

/** Runs one command line, and sets the exit code. It is exported so that CI can run many in one process. */
export async function run(words: readonly string[]): Promise<void> {
  const program = new Command("wb")
    .description("Witness Books: verified double-entry books in an Excel workbook")
    .version(version)
    .exitOverride()
    .enablePositionalOptions()
    .configureOutput({ writeOut: printExactly, outputError: (text) => tell(text.trimEnd().split("\n")) })
    .showHelpAfterError("Add --help to see how it is used.");
  for (const register of COMMANDS) register(program);

  try {
    await program.parseAsync(words, { from: "user" });
  } catch (error) {
    const wasHelp = error instanceof CommanderError && error.exitCode === 0;
    if (wasHelp) return;
    const { lines, exitCode } = failureOf(error);
    tell(shortened(lines));
    process.exitCode = exitCode;
  }
}

watchOutput();
void run(process.argv.slice(2));
