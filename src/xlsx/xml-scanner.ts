import { joinBytes } from "./bytes";
import { unescapeXml } from "./escape";

const SPACE = 0x20;
const EXCLAMATION = 0x21;
const DOUBLE_QUOTE = 0x22;
const SINGLE_QUOTE = 0x27;
const MINUS = 0x2d;
const POINT = 0x2e;
const SLASH = 0x2f;
const ZERO = 0x30;
const NINE = 0x39;
const COLON = 0x3a;
const LESS = 0x3c;
const EQUALS = 0x3d;
const GREATER = 0x3e;
const QUESTION = 0x3f;
const CAPITAL_A = 0x41;
const CAPITAL_Z = 0x5a;
const OPEN_BRACKET = 0x5b;
const CLOSE_BRACKET = 0x5d;

/** Far more than any one tag or text of a real workbook. */
const MAX_UNSCANNED_BYTES = 1 << 22;
const MAX_DEPTH = 100;
/** Whole numbers of this many digits, and these powers of ten, are exact as floats. */
const EXACT_DIGITS = 15;
const POWERS_OF_TEN = Array.from({ length: EXACT_DIGITS + 1 }, (_, power) => Number(`1e${power}`));

const decoder = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });

/** What any prefix comes to, so that "x:hidden" is never taken for "hidden". */
const PREFIXED = 1;
/** Names of up to four letters, which are all that cells have, are below this, and share a number with no other. */
const LONG_NAME = 1 << 29;
const FOUR_LETTERS = 131 ** 3 * 32;

function extendName(name: number, byte: number): number {
  if (byte === COLON) return PREFIXED;
  return name < FOUR_LETTERS
    ? name * 131 + byte
    : ((Math.imul(name, 131) + byte) & (LONG_NAME - 1)) | LONG_NAME;
}

/** The number that stands for a name. It spares a string for each of millions of tags. */
export function nameOf(text: string): number {
  let name = 0;
  for (let at = 0; at < text.length; at++) name = extendName(name, text.charCodeAt(at));
  return name;
}

/** Calls come in document order. A span is good only during the call. */
export interface XmlHandler {
  /** An element's name is without its prefix. */
  open(element: number): void;
  /** The element just opened is of another namespace than the root, or may be. */
  stranger?(): void;
  attribute(element: number, name: number, value: Span): void;
  /** `content` is the text since the tag before. */
  close(element: number, content: Span): void;
}

/** An attribute's value or an element's text, left as bytes until it is asked for. */
export class Span {
  bytes: Uint8Array = new Uint8Array();
  start = 0;
  end = 0;

  isEmpty(): boolean {
    return this.start === this.end;
  }

  text(): string {
    return unescapeXml(decoder.decode(this.bytes.subarray(this.start, this.end)));
  }

  name(): number {
    let name = 0;
    for (let at = this.start; at < this.end; at++) name = extendName(name, this.bytes[at] ?? 0);
    return name;
  }

  /** One division of two exact floats rounds just as `Number` does, and needs no string. */
  number(): number {
    const { bytes, start, end } = this;
    const first = bytes[start] === MINUS ? start + 1 : start;
    if (end - first > EXACT_DIGITS || end === first) return this.unusualNumber();
    let figures = 0;
    let decimals = 0;
    for (let at = first; at < end; at++) {
      const byte = bytes[at] ?? 0;
      if (byte >= ZERO && byte <= NINE) figures = figures * 10 + (byte - ZERO);
      else if (byte === POINT && decimals === 0 && at + 1 < end) decimals = end - at - 1;
      else return this.unusualNumber();
    }
    const size = decimals === 0 ? figures : figures / (POWERS_OF_TEN[decimals] ?? NaN);
    return first === start ? size : 0 - size;
  }

  private unusualNumber(): number {
    const text = this.text();
    const value = /^\s*[-+.\d][-+.\deE]*\s*$/.test(text) ? Number(text) : NaN;
    if (!Number.isFinite(value)) throw new SyntaxError(`${text} is not a number`);
    return value;
  }

  /** The column of an address such as "AB12", counted from 0. */
  column(): number {
    let column = 0;
    for (let at = this.start; at < this.end; at++) {
      const byte = this.bytes[at] ?? 0;
      if (byte < CAPITAL_A || byte > CAPITAL_Z) break;
      column = column * 26 + (byte - CAPITAL_A + 1);
    }
    return column - 1;
  }
}

/** Scans UTF-8 XML that arrives in pieces, without ever holding the whole. It throws if the XML is malformed. */
export class XmlScanner {
  private readonly span = new Span();
  private readonly openElements: number[] = [];
  /** The root's prefix, the attribute that declares its namespace, and that namespace. */
  private root?: { readonly prefix: number; readonly declaration: number; namespace?: string };
  private unscanned: Uint8Array = new Uint8Array();

  constructor(private readonly handler: XmlHandler) {}

  push(chunk: Uint8Array): void {
    const bytes = joinBytes([this.unscanned, chunk]);
    // No tag holds a "<", so every tag before the last "<" is whole.
    const limit = bytes.lastIndexOf(LESS);
    this.span.bytes = bytes;
    let textStart = 0;
    let at = 0;
    while (at < limit) {
      if (bytes[at] !== LESS) {
        at++;
        continue;
      }
      const next = bytes[at + 1];
      if (next === EXCLAMATION || next === QUESTION) at = afterAside(bytes, at);
      else at = textStart = next === SLASH ? this.endTag(bytes, at, textStart) : this.startTag(bytes, at);
    }
    this.unscanned = bytes.subarray(textStart);
    if (this.unscanned.length > MAX_UNSCANNED_BYTES) throw new SyntaxError("A text has no end");
  }

  end(): void {
    this.push(Uint8Array.of(LESS));
    const isWhole = this.openElements.length === 0 && this.root !== undefined;
    if (!isWhole) throw new SyntaxError("The XML stops short");
  }

  private spanOf(start: number, end: number): Span {
    this.span.start = start;
    this.span.end = end;
    return this.span;
  }

  private startTag(bytes: Uint8Array, start: number): number {
    let at = start + 1;
    let byte = bytes[at] ?? LESS;
    let element = 0;
    let prefix = 0;
    for (; isInName(byte); byte = bytes[++at] ?? LESS) {
      if (byte === COLON) prefix = element;
      element = byte === COLON ? 0 : extendName(element, byte);
    }
    this.root ??= { prefix, declaration: declarationOf(this.spanOf(start + 1, at).text()) };
    this.handler.open(element);
    if (prefix !== this.root.prefix) this.handler.stranger?.();
    while (byte !== GREATER && byte !== SLASH) {
      at = byte <= SPACE ? at + 1 : this.attribute(bytes, at, element);
      byte = bytes[at] ?? LESS;
    }
    if (byte === GREATER) {
      if (this.openElements.push(element) > MAX_DEPTH) throw new SyntaxError("Elements nest too deep");
      return at + 1;
    }
    this.handler.close(element, this.spanOf(at, at));
    return after(GREATER, bytes, at + 1);
  }

  private attribute(bytes: Uint8Array, start: number, element: number): number {
    let at = start;
    let name = 0;
    for (let byte = bytes[at] ?? LESS; isInName(byte); byte = bytes[++at] ?? LESS)
      name = extendName(name, byte);
    at = after(EQUALS, bytes, at);
    while ((bytes[at] ?? LESS) <= SPACE) at++;
    const quote = bytes[at++];
    if (quote !== DOUBLE_QUOTE && quote !== SINGLE_QUOTE) throw new SyntaxError("A value has no quotes");
    const valueStart = at;
    for (let byte = bytes[at] ?? LESS; byte !== quote; byte = bytes[++at] ?? LESS) {
      if (byte === LESS) throw new SyntaxError("A value has no end");
    }
    const value = this.spanOf(valueStart, at);
    if (name === this.root?.declaration) {
      this.root.namespace ??= value.text();
      if (value.text() !== this.root.namespace) this.handler.stranger?.();
    }
    this.handler.attribute(element, name, value);
    return at + 1;
  }

  private endTag(bytes: Uint8Array, start: number, textStart: number): number {
    let at = start + 2;
    let element = 0;
    for (let byte = bytes[at] ?? LESS; isInName(byte); byte = bytes[++at] ?? LESS) {
      element = byte === COLON ? 0 : extendName(element, byte);
    }
    if (element !== this.openElements.pop()) throw new SyntaxError("An end tag matches no start tag");
    this.handler.close(element, this.spanOf(textStart, start));
    return after(GREATER, bytes, at);
  }
}

function declarationOf(elementName: string): number {
  const [prefix, rest] = elementName.split(":");
  return nameOf(rest === undefined ? "xmlns" : `xmlns:${prefix}`);
}

function isInName(byte: number): boolean {
  return byte > GREATER || (byte > SINGLE_QUOTE && byte < LESS && byte !== SLASH);
}

/** The position after a byte that must come next, but for white space. */
function after(expected: number, bytes: Uint8Array, start: number): number {
  let at = start;
  while ((bytes[at] ?? LESS) <= SPACE) at++;
  if (bytes[at] !== expected) throw new SyntaxError("A tag is malformed");
  return at + 1;
}

/** The position after a comment, CDATA section or declaration, or after the bytes when its end is yet to come. */
function afterAside(bytes: Uint8Array, start: number): number {
  const isDeclaration = bytes[start + 1] === QUESTION;
  const doubled = bytes[start + 2] === OPEN_BRACKET ? CLOSE_BRACKET : MINUS;
  const mark = isDeclaration ? QUESTION : doubled;
  for (let at = bytes.indexOf(GREATER, start); at >= 0; at = bytes.indexOf(GREATER, at + 1)) {
    if (bytes[at - 1] === mark && (isDeclaration || bytes[at - 2] === mark)) return at + 1;
  }
  return bytes.length;
}
