import type { Command } from "commander";
import { checkProof, exportProof } from "../tasks/audit/proof";
import { checkpointWitness, workbookWitness, type Verdict } from "../tasks/audit/verdict";
import { chainCautions, chainLines } from "../tasks/audit/chain-wording";
import type { Followed } from "../tasks/audit/follow";
import type { Witness } from "../tasks/audit/witness";
import { answerTo, type Answer, type Inquiry, type NamedDelivery } from "../tasks/audit/inquiry";
import { firstLines, type Passage } from "../tasks/audit/passage";
import { isWrong, passagesOf, summaryOf } from "../tasks/audit/wording";
import { findAccount } from "../reports/select-accounts";
import { restatementLine } from "../reports/restatements/wording";
import type { Books } from "../books/books";
import type { Entry } from "../books/entries/model";
import { checkpointText } from "../journal/checkpoint";
import type { Fields } from "../values/json";
import { finish } from "../values/progress";
import { countOf } from "../values/text";
import { loadBooks, nodeSha256, notVerified, readDelivery, warnIfFilling } from "./books-file";
import { asUsage, EXIT, Failure } from "./failure";
import { readText } from "./files";
import { print, printJson } from "./terminal";
import {
  demandOf,
  signatureAlarms,
  signaturePassages,
  signaturesJson,
  type SignatureOptions,
} from "./verify-signatures";

const MOST_LINES = 20;
const NOT_SIGNED = "The books are sound in themselves, but aren't signed as you asked.";
const GIVE_RETIRED = "Give the retired workbook with --previous.";
const GIVE_BOOKS = "Give that workbook with --books.";

interface Options extends SignatureOptions {
  readonly checkpoint?: string;
  readonly against?: string;
  readonly books?: string;
  readonly previous?: string[];
  readonly seal?: string;
  readonly json?: boolean;
}

function witnessesOf({ checkpoint, against }: Options): Witness[] {
  return [
    ...(checkpoint === undefined ? [] : [asUsage(() => checkpointWitness(checkpoint))]),
    ...(against === undefined
      ? []
      : [finish(workbookWitness({ ...readDelivery(against), name: against }, nodeSha256))]),
  ];
}

function comparisonJson(books: Books, comparison: Followed): Fields {
  if (comparison.kind !== "extends") {
    const onlyInOther = [...new Set(comparison.extra.map(({ entry }) => entry))];
    return { extends: false, file: comparison.file, partsAt: comparison.seq, onlyInOther };
  }
  const numbers = (entries: readonly Entry[]): number[] => entries.map(({ number }) => number);
  const { through, sureThrough, basis, backdated, closing, later, restated, records } = comparison;
  return {
    extends: true,
    file: comparison.file,
    through,
    sureThrough,
    basis,
    // Programs find every added entry in `backdated` or `later`, so closing entries are in the first as well.
    backdated: numbers([...backdated, ...closing]),
    closing: numbers(closing),
    later: numbers(later),
    restated: restated.map((each) => restatementLine(books, each)),
    records,
  };
}

function verdictJson({ status, tip, comparisons, signed, chain, ...findings }: Verdict): Fields {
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
  const passages = passagesOf(verdict);
  const size =
    tip &&
    `${countOf(tip.books.entries.size, "entry", "entries")} in ${countOf(tip.checkpoint.rows, "Journal row")}`;
  return [
    tip ? `${headline}: ${tip.books.company.name}, ${size}.` : `${headline}.`,
    ...[...passages.filter(isWrong), ...alarms, ...cautions].flatMap(passageText),
    ...(tip ? [`Checkpoint ${checkpointText(tip.checkpoint)}`] : []),
    ...passages.filter((passage) => !isWrong(passage)).flatMap(passageText),
  ];
}

function inquiryOf(path: string, options: Options): Inquiry {
  const named = (name: string): NamedDelivery => ({ name, open: () => readDelivery(name) });
  const { books } = options;
  const withPack = (name: string): NamedDelivery => ({
    name,
    open: () => ({ ...readDelivery(name), pack: readDelivery(path) }),
  });
  return {
    demand: demandOf(options),
    witnesses: witnessesOf(options),
    latest: books === undefined ? named(path) : withPack(books),
    previous: options.previous?.map(named),
  };
}

function chainJson({ verdict: { chain }, unsound }: Answer): Fields | undefined {
  const lines = [
    ...(unsound ? [`${unsound.name} doesn't verify.`] : []),
    ...chain.faults,
    ...chainLines(chain),
    ...chainCautions(chain).flatMap((caution) => caution.lines),
  ];
  const ok = !unsound && chain.faults.length === 0 && !chain.missing;
  return lines.length > 0 ? { ok, lines, missing: chain.missing?.from } : undefined;
}

function answerJson(answer: Answer): Fields {
  const { ok, verdict, signatures } = answer;
  return {
    ...verdictJson(verdict),
    ok,
    chain: chainJson(answer),
    signatures: signatures && signaturesJson(signatures),
  };
}

function failIfEarlierDamaged({ unsound }: Answer): void {
  if (!unsound) return;
  const { status, problems } = unsound.verdict;
  throw notVerified(unsound.name, { status: status === "newer" ? status : "damaged", problems });
}

function verifyBooks(path: string, options: Options): void {
  if (options.seal !== undefined) {
    throw new Failure(
      EXIT.unusable,
      "--seal checks a balance proof (.json). For a workbook, use --checkpoint.",
    );
  }
  const answer = finish(answerTo(inquiryOf(path, options), nodeSha256));
  const { verdict, signatures } = answer;
  if (options.json) printJson(answerJson(answer));
  failIfEarlierDamaged(answer);
  const alarms = signatures ? signatureAlarms(signatures) : [];
  const signing = signatures ? signaturePassages(signatures).flatMap(passageText) : [];
  if (verdict.status !== "verified") {
    throw new Failure(verdict.status === "newer" ? EXIT.newer : EXIT.refused, [
      ...verdictText(verdict, alarms),
      ...signing,
      ...(verdict.chain.missing ? [GIVE_RETIRED] : []),
      ...(verdict.pack === "alone" ? [GIVE_BOOKS] : []),
    ]);
  }
  if (signatures?.ok === false)
    throw new Failure(EXIT.refused, [NOT_SIGNED, ...alarms.flatMap(passageText), ...signing]);
  if (!options.json) print([...verdictText(verdict, alarms), ...signing]);
  if (verdict.tip) warnIfFilling(verdict.tip);
}

function verifyProof(path: string, { seal, json, note, trust, books }: Options): void {
  if (books !== undefined) {
    throw new Failure(EXIT.unusable, "--books checks a monthly pack. For a balance proof, use --seal.");
  }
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
    .argument(
      "<file>",
      "the workbook or a monthly pack (.xlsx), a package (.zip), or a balance proof (.json)",
    )
    .option(
      "--books <file>",
      "for a monthly pack: the workbook or package of the books that it was made from",
    )
    .option(
      "--checkpoint <text>",
      'also check that the books extend this checkpoint. "to DATE" may follow it, for the last day that was delivered',
    )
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
