import type { Command } from "commander";
import { checkProof, exportProof } from "../tasks/audit/proof";
import { checkpointWitness, verdictOn, workbookWitness, type Verdict } from "../tasks/audit/verdict";
import type { Comparison, Witness } from "../tasks/audit/witness";
import { firstLines, type Passage } from "../tasks/audit/passage";
import { extendsNote } from "../tasks/audit/signatures/evidence";
import { passagesOf, summaryOf } from "../tasks/audit/wording";
import { findAccount } from "../reports/select-accounts";
import { restatementLine } from "../reports/restatements/wording";
import type { Books } from "../books/books";
import type { Entry } from "../books/entries/model";
import type { BooksNote } from "../journal/books-note";
import { checkpointText } from "../journal/checkpoint";
import type { Fields } from "../values/json";
import { finish } from "../values/progress";
import { countOf } from "../values/text";
import { loadBooks, nodeSha256, notVerified, readDelivery, warnIfFilling } from "./books-file";
import { asUsage, EXIT, Failure } from "./failure";
import { readText } from "./files";
import { print, printJson } from "./terminal";
import { brokenChain, verifyChain, type Chain, type NamedFile } from "./verify-chain";
import {
  checkSignatures,
  readerOf,
  signatureAlarms,
  signaturePassages,
  signaturesJson,
  type SignatureCheck,
  type SignatureOptions,
} from "./verify-signatures";

const MOST_LINES = 20;
const NOT_SIGNED = "The books are sound in themselves, but aren't signed as you asked.";

interface Options extends SignatureOptions {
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

function comparisonJson(books: Books, comparison: Comparison): Fields {
  if (comparison.kind !== "extends") {
    const onlyInOther = [...new Set(comparison.extra.map(({ entry }) => entry))];
    return { extends: false, partsAt: comparison.seq, onlyInOther };
  }
  const numbers = (entries: readonly Entry[]): number[] => entries.map(({ number }) => number);
  const { through, basis, backdated, later, restated, records } = comparison;
  return {
    extends: true,
    through,
    basis,
    backdated: numbers(backdated),
    later: numbers(later),
    restated: restated.map((each) => restatementLine(books, each)),
    records,
  };
}

function verdictJson({ status, tip, comparisons, signed, ...findings }: Verdict): Fields {
  const checkpoint = tip ? checkpointText(tip.checkpoint) : null;
  return {
    ok: status === "verified",
    status,
    checkpoint,
    ...findings,
    witnesses: tip ? comparisons.map((comparison) => comparisonJson(tip.books, comparison)) : [],
  };
}

function passageText(passage: Passage): string[] {
  return [`${passage.title}:`, ...firstLines(passage, MOST_LINES).map((line) => `  ${line}`)];
}

function verdictText(verdict: Verdict, alarms: readonly Passage[] = []): string[] {
  const { tip } = verdict;
  const { headline, cautions } = summaryOf(verdict);
  const size =
    tip &&
    `${countOf(tip.books.entries.size, "entry", "entries")} in ${countOf(tip.checkpoint.rows, "Journal row")}`;
  return [
    tip ? `${headline}: ${tip.books.company.name}, ${size}.` : `${headline}.`,
    ...[...alarms, ...cautions].flatMap(passageText),
    ...(tip ? [`Checkpoint ${checkpointText(tip.checkpoint)}`] : []),
    ...passagesOf(verdict).flatMap(passageText),
  ];
}

interface Earlier {
  readonly name: string;
  readonly verdict: Verdict;
}

/** An earlier workbook must pass all that this one does, its statements too. */
function verifyPrevious(latest: NamedFile, previous: readonly Earlier[], note?: BooksNote): Chain {
  const files: NamedFile[] = [];
  for (const { name, verdict } of previous) {
    const { status, problems, signed } = verdict;
    if (!signed) throw notVerified(name, { status: status === "newer" ? status : "damaged", problems });
    if (status !== "verified") return brokenChain(`${name} doesn't verify.`, ...verdictText(verdict));
    files.push({ ...signed, name, givenNotes: note && extendsNote(signed, note) ? [note] : [] });
  }
  return verifyChain(latest, files);
}

interface Findings {
  readonly verdict: Verdict;
  readonly chain?: Chain;
  readonly signatures?: SignatureCheck;
}

function findingsOn(path: string, options: Options): Findings {
  const reader = readerOf(options);
  const witnesses = witnessesOf(options);
  const previous = options.previous?.map((name) => ({
    name,
    verdict: finish(verdictOn(readDelivery(name), [], nodeSha256)),
  }));
  // A note is a witness of these books, unless it is one of a workbook that they were rolled forward from.
  const { note } = reader;
  const isOfEarlier = previous?.some(
    ({ verdict: { signed } }) => signed && note && extendsNote(signed, note.note),
  );
  if (note && !isOfEarlier) witnesses.push(note);

  const verdict = finish(verdictOn(readDelivery(path), witnesses, nodeSha256));
  const { signed, status } = verdict;
  if (!signed) return { verdict };
  const chain =
    previous && status === "verified"
      ? verifyPrevious({ ...signed, name: path }, previous, note?.note)
      : undefined;
  return { verdict, chain, signatures: checkSignatures([...(chain?.files ?? []), signed], reader) };
}

function findingsJson({ verdict, chain, signatures }: Findings): Fields {
  return {
    ...verdictJson(verdict),
    ok: verdict.status === "verified" && chain?.ok !== false && signatures?.ok !== false,
    chain: chain && { ok: chain.ok, lines: chain.lines },
    signatures: signatures && signaturesJson(signatures),
  };
}

function verifyBooks(path: string, options: Options): void {
  if (options.seal !== undefined) {
    throw new Failure(
      EXIT.unusable,
      "--seal checks a balance proof (.json). For a workbook, use --checkpoint.",
    );
  }
  const findings = findingsOn(path, options);
  const { verdict, chain, signatures } = findings;
  if (options.json) printJson(findingsJson(findings));
  const alarms = signatures ? signatureAlarms(signatures) : [];
  const signing = signatures ? signaturePassages(signatures).flatMap(passageText) : [];
  if (verdict.status !== "verified") {
    throw new Failure(verdict.status === "newer" ? EXIT.newer : EXIT.refused, [
      ...verdictText(verdict, alarms),
      ...signing,
    ]);
  }
  if (chain?.ok === false) throw new Failure(EXIT.refused, chain.lines);
  if (signatures?.ok === false)
    throw new Failure(EXIT.refused, [NOT_SIGNED, ...alarms.flatMap(passageText), ...signing]);
  if (!options.json) print([...verdictText(verdict, alarms), ...(chain?.lines ?? []), ...signing]);
  if (verdict.tip) warnIfFilling(verdict.tip);
}

function verifyProof(path: string, { seal, json, note, trust }: Options): void {
  if (note !== undefined || trust) {
    throw new Failure(EXIT.unusable, "--note and --trust check a workbook. For a balance proof, use --seal.");
  }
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
    .argument("<file>", "the workbook (.xlsx), a package (.zip), or a balance proof (.json)")
    .option("--checkpoint <text>", "also check that the books extend this checkpoint")
    .option("--against <file>", "also check that the books extend this older workbook or package")
    .option("--previous <files...>", "also check the workbooks that this one was rolled forward from")
    .option("--note <file>", "also check that the books extend this signed note")
    .option(
      "--trust <key>",
      "a verifier key that must have signed the note or, without one, the books. Given several, one is enough",
      (key: string, earlier: string[] = []) => [...earlier, key],
    )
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
