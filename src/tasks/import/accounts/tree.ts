import type { Books } from "../../../books/books";
import { type Account, accountsOf, ancestorsOf, labelOf } from "../../../books/chart/model";
import { survivorOf } from "../../../subjects/reclassification/rules/merges";
import { sameIgnoringCase } from "../../../values/text";
import type { Finding, Place, SourceAccount } from "../../../interchange/source";
import { accountSplitter, type Segment } from "./names";

/** An account of the source, or one above it. */
export interface Node {
  readonly code: string;
  readonly name: string;
  /** The source's name for it, by which the user's choices refer to it. */
  readonly source: string;
  readonly place: Place;
  readonly existing?: Account;
  readonly children: Node[];
  parent?: Node;
  declared?: SourceAccount;
}

/** Each key's one value. A key with several has none. */
function uniqueBy<Item>(items: Iterable<Item>, keyOf: (item: Item) => string): Map<string, Item | undefined> {
  const index = new Map<string, Item | undefined>();
  for (const item of items) index.set(keyOf(item), index.has(keyOf(item)) ? undefined : item);
  return index;
}

function pathOf(segments: readonly { name: string }[]): string {
  return segments.map(({ name }) => name).join(":");
}

const folded = (name: string): string => name.toLowerCase().replace(/\.$/, "");

function spell(segments: readonly Segment[]): string {
  return segments.map(({ code, name }) => (code ? `${code} · ${name}` : name)).join(":");
}

/** The source's accounts as a tree, each matched to an account of the books where there is one. */
export class AccountTree {
  readonly nodes = new Map<string, Node>();
  readonly findings: Finding[] = [];
  /** The source's name for each account, those merged into another included. */
  readonly sources = new Set<string>();
  /** The source's accounts that went to a code by their name alone. */
  readonly foundByName: { source: string; account: string }[] = [];
  private readonly bySpelling = new Map<string, Node>();
  private readonly typedByHand: ReadonlySet<string>;
  /** The code for each name, whatever its capitals. */
  private readonly spellings: Map<string, string>;
  private readonly split: (spelling: string) => Segment[];
  /** The codes of the books' accounts, and of the source's numbered ones, by path and by their own name. */
  private readonly codesByName: readonly Map<string, { code: string } | undefined>[];

  /** `matches` gives the code that the user picked for a source's account. */
  constructor(
    private readonly books: Books,
    accounts: readonly SourceAccount[],
    private readonly matches: ReadonlyMap<string, string>,
  ) {
    this.split = accountSplitter([...new Set(accounts.map(({ account }) => account))], books.chart);
    const untyped = accounts.filter(({ type }) => type === undefined);
    this.typedByHand = new Set(untyped.map(({ account }) => pathOf(this.split(account))));
    const topLevel = accountsOf(books.chart).filter(({ parent, header }) => parent === undefined && !header);
    this.spellings = new Map(topLevel.map(({ name, code }) => [folded(name), code]));
    const named = new Map<string, { code: string; name: string; path: string }>();
    // One list with types may hold both "Bank" and "Assets:1000 · Bank", and then they are two accounts.
    const listed = new Set(
      accounts.flatMap(({ account, type, place }) => (type ? `${place.sheet}\n${account}` : [])),
    );
    for (const { account, place } of accounts) {
      const segments = this.split(account);
      const { code, name = "" } = segments.at(-1) ?? {};
      const isApart = segments.length > 1 && listed.has(`${place.sheet}\n${name}`);
      if (code) named.set(code, { code, name: isApart ? account : name, path: pathOf(segments) });
    }
    for (const account of accountsOf(books.chart)) {
      const path = pathOf([account, ...ancestorsOf(books.chart, account)].reverse());
      named.set(account.code, { code: account.code, name: account.name, path });
    }
    this.codesByName = [
      uniqueBy(named.values(), ({ path }) => path),
      uniqueBy(named.values(), ({ name }) => name),
    ];

    const isNumbered = ({ account }: SourceAccount): boolean =>
      this.split(account).at(-1)?.code !== undefined;
    const isPicked = ({ account }: SourceAccount): boolean => matches.has(spell(this.split(account)));
    // The first spelling of a code names its account, so the fullest go first and those merged into others last.
    const rank = (account: SourceAccount): number =>
      2 * Number(isPicked(account)) + Number(!isNumbered(account));
    for (const account of accounts.toSorted((a, b) => rank(a) - rank(b))) this.add(account);
    for (const account of accounts) this.adopt(account);
    for (const node of this.nodes.values()) node.parent?.children.push(node);
  }

  nodeOf(spelling: string): Node | undefined {
    return this.bySpelling.get(spelling);
  }

  private add(account: SourceAccount): Node {
    const node = this.nodeOf(account.account) ?? this.nodeAt(this.split(account.account), account.place);
    this.bySpelling.set(account.account, node);
    if (!node.declared || (account.type && !node.declared.type)) node.declared = account;
    return node;
  }

  /** Puts an account under the parent that a column names. */
  private adopt({ account, parent: spelling, place }: SourceAccount): void {
    const node = this.nodeOf(account);
    if (!node || spelling === undefined || node.parent || node.existing) return;
    const parent = this.add({ account: spelling, place });
    let above: Node | undefined = parent;
    while (above && above !== node) above = above.parent;
    if (!above) node.parent = parent;
    else
      this.findings.push({
        severity: "problem",
        message: `${account} is under itself. Change its parent.`,
        place,
      });
  }

  private codeOf(segments: readonly Segment[]): string {
    const { chart } = this.books;
    const [path, source, given] = [pathOf(segments), spell(segments), segments.at(-1)?.code];
    const picked = this.matches.get(source);
    if (picked !== undefined) return picked;
    // An account may have gained its number since it was first imported under its name.
    if (given !== undefined) return chart.has(given) || !chart.has(path) ? given : path;
    if (chart.has(path)) return path;
    const named = this.codesByName.map((index) => index.get(path)).find(Boolean)?.code;
    if (named !== undefined && named !== path && !this.sources.has(source))
      this.foundByName.push({ source, account: named });
    return named ?? (segments.length === 1 ? this.firstSpelling(path) : path);
  }

  /** A name typed by hand may vary in its capitals, or end in a period. In a path or a chart, each is meant. */
  private firstSpelling(name: string): string {
    if (!this.typedByHand.has(name)) return name;
    const first = this.spellings.get(folded(name)) ?? name;
    this.spellings.set(folded(name), first);
    return first;
  }

  private nodeAt(segments: readonly Segment[], place: Place): Node {
    const meant = this.codeOf(segments);
    const code = survivorOf(this.books, meant)?.code ?? meant;
    const { name = code, code: givenCode } = segments.at(-1) ?? {};
    const [known, existing, source] = [this.nodes.get(code), this.books.chart.get(code), spell(segments)];
    this.sources.add(source);
    const holder = known?.name ?? existing?.name;
    if (
      givenCode === code &&
      holder !== undefined &&
      !sameIgnoringCase(holder, name) &&
      known?.source !== source
    ) {
      const message = `${source} goes to the account with its code, which is named “${holder}”. Pick another if that is wrong.`;
      this.findings.push({ severity: "warning", message, place });
    }
    if (known && !existing && known.source !== source && folded(known.source) === folded(source)) {
      this.findings.push({ severity: "notice", message: `${source} is taken for ${known.source}.`, place });
    }
    if (known) return known;
    if (existing && code !== (givenCode ?? source)) {
      const why = code === meant ? "" : ", into which it was merged";
      this.findings.push({
        severity: code === meant ? "notice" : "warning",
        message: `${source} goes to ${labelOf(existing)}${why}.`,
        place,
      });
    }
    const parent = existing || segments.length < 2 ? undefined : this.nodeAt(segments.slice(0, -1), place);
    const node: Node = { code, name: existing?.name ?? name, source, place, existing, parent, children: [] };
    // A level may repeat the code of the one above it, which is then the same account.
    this.nodes.set(code, this.nodes.get(code) ?? node);
    return this.nodes.get(code) ?? node;
  }
}
