import { nameOf } from "../xml-scanner";

/** Where each element that makes up a cell's content may stand. Those marked "once" come once in their parent. */
const PLACES: Record<string, { readonly within: readonly string[]; readonly once?: true }> = {
  sheetData: { within: [] },
  row: { within: ["sheetData"] },
  c: { within: ["row"] },
  f: { within: ["c"], once: true },
  v: { within: ["c"], once: true },
  is: { within: ["c"], once: true },
  si: { within: ["sst"] },
  r: { within: ["si", "is"] },
  rPh: { within: ["si", "is"] },
  t: { within: ["si", "is", "r", "rPh"], once: true },
};

const RULES = new Map(
  Object.entries(PLACES).map(([name, { within, once }], index) => [
    nameOf(name),
    { within: within.map(nameOf), bit: once ? 1 << index : 0 },
  ]),
);
const TEXTS = ["f", "v", "t"].map(nameOf);

/**
 * The reader of cells takes any element by its name, for speed. This tells whether each stands where the format
 * has it, since programs would differ on what a cell with two values, or with a row inside it, shows.
 */
export class Nesting {
  private readonly path: number[] = [];
  /** For each open element, which of the single children it has had. */
  private readonly seen: number[] = [];

  /** False when the element is out of place. The first to be opened is taken as it is. */
  open(element: number): boolean {
    const depth = this.path.length;
    const parent = this.path[depth - 1];
    this.path.push(element);
    this.seen[depth] = 0;
    if (parent === undefined) return true;
    const rule = RULES.get(element);
    if (!rule) return !TEXTS.includes(parent);
    const seen = this.seen[depth - 1] ?? 0;
    this.seen[depth - 1] = seen | rule.bit;
    return rule.within.includes(parent) && (seen & rule.bit) === 0;
  }

  close(): void {
    this.path.pop();
  }
}
