import { UnreadableFile } from "../../../values/unreadable";
import { oneLine } from "../fields";

/** An aggregate that matters here, with the values found anywhere inside it. */
export interface Block {
  readonly tag: string;
  /** From 0. */
  readonly row: number;
  readonly values: Map<string, string>;
  readonly blocks: Block[];
}

/** A brokerage's own kinds of transaction, which stand beside its bank lines. */
export const INVESTMENTS =
  `BUYDEBT BUYMF BUYOPT BUYOTHER BUYSTOCK CLOSUREOPT INCOME INVEXPENSE JRNLFUND JRNLSEC
  MARGININTEREST REINVEST RETOFCAP SELLDEBT SELLMF SELLOPT SELLOTHER SELLSTOCK SPLIT TRANSFER`.split(/\s+/);

/**
 * Version 1 leaves a value's tag unclosed, so an empty value looks just like an aggregate. Only these tags open
 * a block, which makes both versions, and the mixtures that banks write, read alike.
 */
const BLOCKS = new Set([
  ...`OFX STMTRS CCSTMTRS INVSTMTRS STMTTRN STMTTRNP LEDGERBAL AVAILBAL BANKACCTTO CCACCTTO CURRENCY ORIGCURRENCY
    SECINFO`.split(/\s+/),
  ...INVESTMENTS,
]);
/** A line that shows one of these twice, or outside a line, has lost the tags around it. */
const OF_ONE_LINE = new Set(["TRNAMT", "DTPOSTED"]);
const TOKEN =
  /<!\[CDATA\[([^]{0,2000}?)\]\]>|<!--[^]{0,2000}?-->|<(\/?)([A-Za-z][\w.]{0,40})\s*(\/?)>|[^<]+|</g;
const ENTITIES: Partial<Record<string, string>> = {
  amp: "&",
  lt: "<",
  gt: ">",
  quot: '"',
  apos: "'",
  nbsp: " ",
};

function unescaped(text: string): string {
  return text.replace(
    /&(?:(amp|lt|gt|quot|apos|nbsp)|#(\d{1,5}|x[\da-fA-F]{1,4}));/g,
    (_, name?: string, code?: string) =>
      name ? (ENTITIES[name] ?? "") : String.fromCodePoint(Number(`0${code}`)),
  );
}

class BlockReader {
  readonly root: Block = { tag: "", row: 0, values: new Map(), blocks: [] };
  row = 0;
  private readonly open: Block[] = [];
  /** The tag whose value is being read. */
  private reading?: string;

  constructor(private readonly name: string) {}

  start(tag: string): void {
    const block = this.current();
    this.reading = undefined;
    if (BLOCKS.has(tag)) {
      if (this.open.some((outer) => outer.tag === tag)) throw this.damaged(`<${block.tag}> is not closed`);
      const inner: Block = { tag, row: this.row, values: new Map(), blocks: [] };
      block.blocks.push(inner);
      this.open.push(inner);
    } else if (
      OF_ONE_LINE.has(tag) &&
      (block.values.has(tag) || /^(OFX|(CC|INV)?STMTRS)?$/.test(block.tag))
    ) {
      throw this.damaged(`<${tag}> has no transaction of its own`);
    } else if (!block.values.has(tag)) {
      block.values.set(tag, "");
      this.reading = tag;
    }
  }

  end(tag: string): void {
    this.reading = undefined;
    if (!BLOCKS.has(tag)) return;
    if (this.open.pop()?.tag !== tag) throw this.damaged(`</${tag}> is out of place`);
  }

  text(text: string): void {
    const { values } = this.current();
    if (this.reading) values.set(this.reading, (values.get(this.reading) ?? "") + text);
  }

  finish(): Block[] {
    if (this.open.length > 0) throw this.damaged("the file stops before its end");
    return this.root.blocks;
  }

  private current(): Block {
    return this.open.at(-1) ?? this.root;
  }

  private damaged(fault: string): UnreadableFile {
    return new UnreadableFile(
      `${this.name}, row ${this.row + 1}: ${fault}. Download it from the bank again.`,
    );
  }
}

/** The outermost blocks of an OFX file of version 1 (SGML) or 2 (XML). */
export function blocksOfOfx(name: string, text: string): Block[] {
  const reader = new BlockReader(name);
  for (const [token, verbatim, closes, tag, isEmpty] of text.replace(/\r\n?/g, "\n").matchAll(TOKEN)) {
    if (tag && !closes) reader.start(tag.toUpperCase());
    if (tag && (closes || isEmpty)) reader.end(tag.toUpperCase());
    if (!tag && !token.startsWith("<!--")) reader.text(verbatim ?? unescaped(token));
    reader.row += token.split("\n").length - 1;
  }
  return reader.finish();
}

export function valueIn(block: Block | undefined, tag: string): string {
  return oneLine(block?.values.get(tag) ?? "");
}

export function blocksIn(block: Block, ...tags: string[]): Block[] {
  return block.blocks.filter(({ tag }) => tags.includes(tag));
}
