import { nameOf, type Span, type XmlHandler } from "./xml-scanner";

/** Far more than any part but a sheet's cells and the shared texts ever holds. */
const MAX_ELEMENTS = 1_000_000;

export class XmlElement {
  readonly attributes = new Map<number, string>();
  readonly children: XmlElement[] = [];
  /** Its own text or, when it has children, the text after the last. */
  text = "";
  /** It is of another namespace than its document's root, so Excel may pass over it. */
  isStranger = false;

  constructor(private readonly name: number) {}

  is(name: string): boolean {
    return this.name === nameOf(name);
  }

  /** "" when it is absent. Any prefix, as in "r:id", stands for all prefixes. */
  get(attribute: string): string {
    return this.attributes.get(nameOf(attribute)) ?? "";
  }

  number(attribute: string): number | undefined {
    const text = this.get(attribute);
    if (text !== "" && !Number.isFinite(Number(text))) throw new SyntaxError(`${text} is not a number`);
    return text === "" ? undefined : Number(text);
  }

  flag(attribute: string, otherwise = false): boolean {
    const text = this.get(attribute).trim();
    return text === "" ? otherwise : !/^(0|false|off)$/i.test(text);
  }

  /** Every element of that name within it, however deep and in whatever namespace. */
  all(name: string): XmlElement[] {
    return this.children.flatMap((child) => (child.is(name) ? [child] : child.all(name)));
  }

  /** It throws if there are two, since another program might take the other. */
  child(name: string): XmlElement | undefined {
    const [first, second] = this.children.filter((child) => child.is(name));
    if (second) throw new SyntaxError(`There are two of ${name}`);
    return first;
  }

  /** The items of a list, which others refer to by position. It throws if another program might count otherwise. */
  list(name: string): XmlElement[] {
    const list = this.child(name);
    if (list?.hasStrangers()) throw new SyntaxError(`The list ${name} has parts that Excel may pass over`);
    return list?.children ?? [];
  }

  /** Extensions have a place of their own, and change no position. */
  private hasStrangers(): boolean {
    return this.isStranger || (!this.is("extLst") && this.children.some((child) => child.hasStrangers()));
  }
}

/** Holds a whole document in memory, so it is for small parts. */
export class TreeBuilder implements XmlHandler {
  private readonly document = new XmlElement(0);
  private readonly path = [this.document];
  private count = 0;

  get root(): XmlElement {
    return this.document.children[0] ?? this.document;
  }

  /** Whether the next element to open is a child of the root. */
  get isAtRoot(): boolean {
    return this.path.length === 2;
  }

  private get current(): XmlElement {
    return this.path.at(-1) ?? this.document;
  }

  open(name: number): void {
    if (++this.count > MAX_ELEMENTS) throw new SyntaxError("A part has no end");
    const element = new XmlElement(name);
    this.current.children.push(element);
    this.path.push(element);
  }

  stranger(): void {
    this.current.isStranger = true;
  }

  attribute(_element: number, name: number, value: Span): void {
    this.current.attributes.set(name, value.text());
  }

  close(_element: number, content: Span): void {
    this.current.text = content.text();
    this.path.pop();
  }
}
