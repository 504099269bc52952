import type { Command } from "commander";
import { checkProof, exportProof } from "../tasks/audit/proof";
import { checkpointWitness, verdictOn, workbookWitness, type Verdict } from "../tasks/audit/verdict";
import type { Comparison, Witness } from "../tasks/audit/witness";
import { firstLines, type Passage } from "../tasks/audit/passage";
import { passagesOf, summaryOf } from "../tasks/audit/wording";
import { findAccount } from "../reports/select-accounts";
import type { Entry } from "../books/entries/model";
import { checkpointText } from "../journal/checkpoint";
import type { Fields } from "../values/json";
import { finish } from "../values/progress";
import { countOf } from "../values/text";
import { loadBooks, nodeSha256, readDelivery, warnIfFilling } from "./books-file";
import { asUsage, EXIT, Failure } from "./failure";
import { readText } from "./files";
import { verifyChain, type Chain } from "./rollover";
import { print, printJson } from "./terminal";

const MOST_LINES = 20;

interface Options {
  readonly checkpoint?: string;
  readonly against?: string;
  readonly previous?: string[];
  readonly seal?: string;
  readonly json?: boolean;
}

function witnessesOf({ checkpoint, against }: Options): Witness[] {
  return [
    ...(checkpoint === undefined ? [] : [asUsage(() => checkpointWitness(checkpoint))]),
    ...(against === undefined ? [] : [finish(workbookWitness(readDelivery(against), nodeSha256))]),
  ];
}

function comparisonJson(comparison: Comparison): Fields {
  if (comparison.kind !== "extends") {
    const onlyInOther = [...new Set(comparison.extra.map(({ entry }) => entry))];
    return { extends: false, partsAt: comparison.seq, onlyInOther };
  }
  const numbers = (entries: readonly Entry[]): number[] => entries.map(({ number }) => number);
  const { through, backdated, later, records } = comparison;
  return { extends: true, through, backdated: numbers(backdated), later: numbers(later), records };
}

function verdictJson({ status, tip, comparisons, ...findings }: Verdict): Fields {
  const checkpoint = tip ? checkpointText(tip.checkpoint) : null;
  return {
    ok: status === "verified",
    status,
    checkpoint,
    ...findings,
    witnesses: comparisons.map(comparisonJson),
  };
}

function passageText(passage: Passage): string[] {
  return [`${passage.title}:`, ...firstLines(passage, MOST_LINES).map((line) => `  ${line}`)];
}

function verdictText(verdict: Verdict): string[] {
  const { tip } = verdict;
  const { headline, cautions } = summaryOf(verdict);
  const size =
    tip &&
    `${countOf(tip.books.entries.size, "entry", "entries")} in ${countOf(tip.checkpoint.rows, "Journal row")}`;
  return [
    tip ? `${headline}: ${tip.books.company.name}, ${size}.` : `${headline}.`,
    ...cautions.flatMap(passageText),
    ...(tip ? [`Checkpoint ${checkpointText(tip.checkpoint)}`] : []),
    ...passagesOf(verdict).flatMap(passageText),
  ];
}

/** An earlier workbook must pass all that this one does, its statements too. */
function verifyPrevious(path: string, previous: readonly string[]): Chain {
  for (const name of previous) {
    const verdict = finish(verdictOn(readDelivery(name), [], nodeSha256));
    if (verdict.status === "altered")
      return { ok: false, lines: [`${name} doesn't verify.`, ...verdictText(verdict)] };
  }
  return verifyChain(path, previous);
}

function verifyBooks(path: string, options: Options): void {
  if (options.seal !== undefined) {
    throw new Failure(
      EXIT.unusable,
      "--seal checks a balance proof (.json). For a workbook, use --checkpoint.",
    );
  }
  const witnesses = witnessesOf(options);
  const verdict = finish(verdictOn(readDelivery(path), witnesses, nodeSha256));
  const { previous, json } = options;
  const chain = previous && verdict.status === "verified" ? verifyPrevious(path, previous) : undefined;
  if (json) printJson({ ...verdictJson(verdict), ...(chain?.ok === false && { ok: false }), chain });
  if (verdict.status !== "verified") {
    throw new Failure(verdict.status === "newer" ? EXIT.newer : EXIT.refused, verdictText(verdict));
  }
  if (chain?.ok === false) throw new Failure(EXIT.refused, chain.lines);
  if (!json) print([...verdictText(verdict), ...(chain?.lines ?? [])]);
  if (verdict.tip) warnIfFilling(verdict.tip);
}

function verifyProof(path: string, { seal, json }: Options): void {
  const { status, headline, lines } = asUsage(() => checkProof(readText(path), seal));
  if (json) printJson({ ok: status === "proved", status, lines });
  if (status !== "proved") throw new Failure(EXIT.refused, [`${headline}.`, ...lines]);
  if (!json) print([`${headline}.`, ...lines]);
}

function prove(path: string, account: string, { through }: { through?: string }): void {
  const { books } = loadBooks(path).tip;
  print(exportProof(books, findAccount(books.chart, account).code, through).split("\n"));
}

export function registerVerify(program: Command): void {
  program
    .command("verify")
    .description("Replay the Journal through the rules, and check every sheet made from it")
    .argument("<file>", "the workbook (.xlsx), or a balance proof (.json)")
    .option("--checkpoint <text>", "also check that the books extend this checkpoint")
    .option("--against <file>", "also check that the books extend this older workbook")
    .option("--previous <files...>", "also check the workbooks that this one was rolled forward from")
    .option("--seal <text>", "the seal to check a balance proof against")
    .option("--json", "print the result as JSON")
    .action((path: string, options: Options) =>
      (/\.json$/i.test(path) ? verifyProof : verifyBooks)(path, options),
    );
  program
    .command("prove")
    .description("Print one account's balance at a close, with its proof against the close's seal")
    .argument("<books>", "the workbook (.xlsx)")
    .argument("<account>", "the account's code or name")
    .option("--through <date>", "which close; the latest by default")
    .action(prove);
}
