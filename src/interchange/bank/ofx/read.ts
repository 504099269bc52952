import type { BankLayout } from "../../../subjects/bank/rules/model";
import { digitsOf } from "../../../values/currency";
import { groupsOf } from "../../../values/lists";
import { shorten } from "../../../values/text";
import { UnreadableFile } from "../../../values/unreadable";
import { accountNumbered } from "../fields";
import { Notes, outflowsQuestion } from "../notes";
import { joinParts, type Part, type PartLine } from "../parts";
import { checkLineCount, type BankOptions, type BankReading } from "../statement";
import { blocksIn, blocksOfOfx, INVESTMENTS, valueIn, type Block } from "./blocks";
import { currencyIn, dayOfOfx, LineReader, moneyOfOfx, type OfxLine } from "./lines";

const TRANSACTIONS = ["STMTTRN", "STMTTRNP", ...INVESTMENTS];

class StatementReader {
  readonly notes = new Notes();
  /** The user's answer, if the file's signs needed one. */
  outflows: BankLayout["outflows"];

  constructor(
    private readonly name: string,
    private readonly securities: ReadonlyMap<string, string>,
    private readonly options: BankOptions,
  ) {}

  /** A brokerage may hold cash in several currencies. A bank account has one. */
  parts(block: Block): Part[] {
    const all = blocksIn(block, ...TRANSACTIONS);
    const usual = valueIn(block, "CURDEF").toUpperCase() || (all.map(currencyIn).find(Boolean) ?? "");
    if (block.tag !== "INVSTMTRS" || all.length === 0) return [this.part(block, usual, all)];
    const currencyOf = (transaction: Block): string => currencyIn(transaction) || usual;
    return groupsOf(all, currencyOf).map((own) => this.part(block, currencyOf(own[0]), own));
  }

  private part(block: Block, currency: string, transactions: readonly Block[]): Part {
    const { name, securities, notes } = this;
    const digits = digitsOf(currency, this.options.digits);
    const reader = new LineReader({ name, digits, currency, securities }, notes);
    const lines = reader
      .withoutCorrected(transactions)
      .flatMap((each) => (INVESTMENTS.includes(each.tag) ? reader.investment(each) : reader.bankLine(each)));
    const [balance] = blocksIn(block, "LEDGERBAL");
    const date = dayOfOfx(valueIn(balance, "DTASOF"));
    const netDebit = moneyOfOfx(valueIn(balance, "BALAMT"), digits);
    const isCard = block.tag === "CCSTMTRS";
    return {
      key: [block.tag, currency, ...["BANKID", "ACCTID", "ACCTTYPE"].map((tag) => valueIn(block, tag))].join(
        "|",
      ),
      format: "ofx",
      ...accountNumbered(valueIn(block, "ACCTID")),
      isCard,
      currency: currency || undefined,
      digits,
      lines: this.directed(notes.withoutZeros(lines), { digits, isCard }),
      closing: date && netDebit !== undefined ? { date, netDebit } : undefined,
      comparisons: [],
    };
  }

  /** OFX has money out negative. Where most of a bank's debits aren't, it has dropped or reversed the signs. */
  private directed(lines: readonly OfxLine[], account: { digits: number; isCard: boolean }): PartLine[] {
    const debits = lines.filter(({ isDebit }) => isDebit);
    const [example, ...others] = debits.filter(({ amount }) => amount > 0n);
    const isInDoubt = example !== undefined && (others.length + 1) * 2 > debits.length;
    if (isInDoubt) {
      const { chosen, remembered } = this.options;
      this.outflows = chosen?.outflows ?? (remembered?.headings ? undefined : remembered?.outflows);
      const question = outflowsQuestion(example, account);
      const message = `The bank gives its debits the sign of money in. ${question.message}`;
      if (!this.outflows) this.notes.ask({ ...question, message });
    }
    const hasSigns = lines.some(({ amount }) => amount < 0n);
    const isTurned = isInDoubt && this.outflows === "positive";
    return lines.map(({ isDebit, ...line }) =>
      isTurned && (hasSigns || isDebit) ? { ...line, amount: -line.amount } : line,
    );
  }
}

function noStatement(name: string, files: readonly Block[]): UnreadableFile {
  const said = shorten(valueIn(files[0], "MESSAGE"), 200);
  const instead = /^(success.*)?$/i.test(said) ? "" : `, only the message “${said}”`;
  return new UnreadableFile(
    `${name} holds no bank or card statement${instead}. Download the account's activity, as OFX or CSV.`,
  );
}

/** Reads an OFX, QFX or QBO file. It throws only `UnreadableFile`. */
export function readOfx(name: string, text: string, options: BankOptions): BankReading {
  const files = blocksOfOfx(name, text).filter(({ tag }) => tag === "OFX");
  if (files.length === 0)
    throw new UnreadableFile(`${name} isn't an OFX file. Download it from the bank again.`);
  const blocks = files.flatMap((file) => blocksIn(file, "STMTRS", "CCSTMTRS", "INVSTMTRS"));
  if (blocks.length === 0) throw noStatement(name, files);
  checkLineCount(blocks.flatMap((block) => blocksIn(block, ...TRANSACTIONS)).length);
  const securities = files
    .flatMap((file) => blocksIn(file, "SECINFO"))
    .map((security) => [valueIn(security, "UNIQUEID"), valueIn(security, "SECNAME")] as const);
  const reader = new StatementReader(name, new Map(securities), options);
  const statements = joinParts(
    blocks.flatMap((block) => reader.parts(block)),
    reader.notes,
  );
  const { outflows } = reader;
  return { statements, ...reader.notes.said(), layout: outflows && { columns: {}, outflows } };
}
