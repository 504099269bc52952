import type { Command } from "commander";
import type { Context } from "../formulas/context";
import { evaluate, FORMULAS, isFunctionName } from "../formulas/evaluate";
import { verdictOn } from "../tasks/audit/verdict";
import { finish } from "../values/progress";
import { countOf, shorten } from "../values/text";
import { auditFile, nodeSha256, notVerified, readDelivery } from "./books-file";
import { EXIT, Failure } from "./failure";
import { printJson } from "./terminal";

const NAMES = Object.keys(FORMULAS).join(", ");

function readArgument(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

function call(path: string, typedName: string, args: readonly string[]): void {
  const name = typedName.toUpperCase().replace(/^WB\./, "");
  if (!isFunctionName(name)) {
    throw new Failure(
      EXIT.unusable,
      `There is no function “${shorten(typedName, 40)}”. Choose one of: ${NAMES}.`,
    );
  }
  const { mostArguments } = FORMULAS[name];
  if (args.length > mostArguments) {
    const message = `WB.${name} takes at most ${countOf(mostArguments, "argument")}. Put text with spaces in quotes.`;
    throw new Failure(EXIT.unusable, message);
  }
  const { audit, cells } = auditFile(path);
  const standing: Context["standing"] =
    audit.status === "verified" ? { status: "verified", ...audit.tip } : audit;
  const hasChangedSheets = (): boolean =>
    finish(verdictOn(readDelivery(path), [], nodeSha256)).status !== "verified";
  const outcome = evaluate(
    { standing, dateSystem: cells.dateSystem, hasChangedSheets },
    name,
    args.map(readArgument),
  );
  if ("result" in outcome) return printJson(outcome.result);
  if (audit.status === "newer") throw notVerified(path, audit);
  throw new Failure(EXIT.refused, `${outcome.error} ${outcome.message}`);
}

export function registerCall(program: Command): void {
  program
    .command("call")
    .description("Print, as JSON, what a WB. worksheet function gives")
    .argument("<books>", "the workbook (.xlsx)")
    .argument("<function>", NAMES)
    .argument("[arguments...]", "each is JSON if it parses (1200, [[1,1,1]], null), and otherwise text")
    // So that a negative amount isn't taken for an option.
    .passThroughOptions()
    .action(call);
}
