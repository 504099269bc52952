// The package has no types of its own. These cover what xml.ts uses.
declare module "saxen" {
  type Decode = (text: string) => string;
  type Context = () => { readonly line: number };

  export class Parser {
    on(event: "openTag", hook: (name: string, attributes: () => Record<string, string>) => void): this;
    on(event: "closeTag", hook: () => void): this;
    on(event: "text", hook: (text: string, decode: Decode) => void): this;
    on(event: "cdata", hook: (text: string) => void): this;
    on(event: "error", hook: (error: Error, context: Context) => void): this;
    parse(xml: string): void;
  }
}
