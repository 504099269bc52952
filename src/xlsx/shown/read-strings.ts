import { StringsReader } from "../read-cells";
import { TreeBuilder, type XmlElement } from "../tree";
import { nameOf, type Span } from "../xml-scanner";
import { Nesting } from "./nesting";

const RUN_FONT = nameOf("rPr");

/** Keeps the fonts of a text's runs, which may differ from their cell's. */
export class RunFonts {
  private fonts: XmlElement[] = [];
  private font?: TreeBuilder;

  open(element: number): void {
    if (element === RUN_FONT) this.font = new TreeBuilder();
    this.font?.open(element);
  }

  attribute(element: number, name: number, value: Span): void {
    this.font?.attribute(element, name, value);
  }

  close(element: number, content: Span): void {
    this.font?.close(element, content);
    if (element !== RUN_FONT || !this.font) return;
    this.fonts.push(this.font.root);
    this.font = undefined;
  }

  /** Those since it was last asked. Undefined when there were none. */
  take(): XmlElement[] | undefined {
    if (this.fonts.length === 0) return undefined;
    const taken = this.fonts;
    this.fonts = [];
    return taken;
  }
}

/** The shared texts, with the fonts of those that have their own. */
export class ShownStringsReader extends StringsReader {
  /** By the text's number. */
  readonly fonts = new Map<number, XmlElement[]>();
  /** Another program might number or read the texts otherwise. */
  isAmbiguous = false;
  private readonly runs = new RunFonts();
  private readonly nesting = new Nesting();

  override open(element: number): void {
    super.open(element);
    this.runs.open(element);
    if (!this.nesting.open(element)) this.isAmbiguous = true;
  }

  stranger(): void {
    this.isAmbiguous = true;
  }

  override attribute(element: number, name: number, value: Span): void {
    this.runs.attribute(element, name, value);
  }

  override close(element: number, content: Span): void {
    const number = this.strings.length;
    super.close(element, content);
    this.runs.close(element, content);
    this.nesting.close();
    const fonts = this.strings.length > number ? this.runs.take() : undefined;
    if (fonts) this.fonts.set(number, fonts);
  }
}
