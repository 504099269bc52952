import { columnIndex, SHEET_ROWS } from "../../values/cell";

/** A cell or a block of cells, with both ends included. Without a sheet, it is on the formula's own. */
export interface Reference {
  readonly sheet?: string;
  readonly top: number;
  readonly left: number;
  readonly bottom: number;
  readonly right: number;
}

/** An operator or a function, with the number of operands that it takes. */
export interface Operation {
  readonly name: string;
  readonly count: number;
}

export type Step = { readonly number: string } | { readonly text: string } | Reference | Operation;

/** Excel's own limit. */
const LONGEST_FORMULA = 8192;

const CELL = String.raw`\$?[A-Z]{1,3}\$?[1-9]\d{0,6}`;
const COLUMN = String.raw`\$?[A-Z]{1,3}`;
const SHEET = String.raw`'(?:[^']|'')+'|[\p{L}\d_.]+`;
const TOKEN = new RegExp(
  [
    String.raw`(?<opening>[A-Z]*)\(`,
    String.raw`(?:(?<sheet>${SHEET})!)?(?<cells>${CELL}(?::${CELL})?|${COLUMN}:${COLUMN})`,
    String.raw`(?<number>(?:\d+\.?\d*|\.\d+)(?:E[+-]?\d{1,3})?)`,
    String.raw`"(?<text>(?:[^"]|"")*)"`,
    String.raw`(?<sign>[-+*/%,)])`,
    String.raw`\s+`,
  ].join("|"),
  "iuy",
);

const PRECEDENCE: Partial<Record<string, number>> = { "+": 1, "-": 1, "*": 2, "/": 2 };
const PRECEDENCE_OF_SIGN = 3;

/** An operation that waits for its operands. An open bracket has the precedence 0. */
interface Waiting {
  readonly name: string;
  readonly precedence: number;
  count: number;
}

function referenceOf(cells: string, sheet: string | undefined): Reference {
  const corners = cells.toUpperCase().replaceAll("$", "").split(":");
  const columns = corners.map((corner) => columnIndex(corner.replace(/\d+/, "")));
  const rows = /\d/.test(cells)
    ? corners.map((corner) => Number(corner.replace(/\D+/, "")) - 1)
    : [0, SHEET_ROWS - 1];
  return {
    sheet: sheet?.replace(/^'|'$/g, "").replaceAll("''", "'"),
    top: Math.min(...rows),
    left: Math.min(...columns),
    bottom: Math.max(...rows),
    right: Math.max(...columns),
  };
}

/**
 * A formula as steps in postfix order, or undefined if it has more than numbers, texts, references, arithmetic
 * and calls. It doesn't recurse, since QuickBooks opens a bracket for every line that a total adds.
 */
export function stepsOf(formula: string): Step[] | undefined {
  if (formula.length > LONGEST_FORMULA) return undefined;
  const steps: Step[] = [];
  const waiting: Waiting[] = [];
  const release = (precedence: number): void => {
    while ((waiting.at(-1)?.precedence ?? 0) >= precedence) steps.push(...waiting.splice(-1));
  };

  let wantsOperand = true;
  for (TOKEN.lastIndex = 1; TOKEN.lastIndex < formula.length;) {
    const token = TOKEN.exec(formula)?.groups;
    if (!token) return undefined;
    const { opening, sheet, cells, number, text, sign } = token;
    if (sign === undefined) {
      if ((opening ?? cells ?? number ?? text) === undefined) continue;
      if (!wantsOperand) return undefined;
      wantsOperand = opening !== undefined;
      if (opening !== undefined) waiting.push({ name: opening.toUpperCase(), precedence: 0, count: 1 });
      else if (cells !== undefined) steps.push(referenceOf(cells, sheet));
      else steps.push(number === undefined ? { text: text?.replaceAll('""', '"') ?? "" } : { number });
    } else if (wantsOperand) {
      if (sign === "-") waiting.push({ name: sign, precedence: PRECEDENCE_OF_SIGN, count: 1 });
      else if (sign !== "+") return undefined;
    } else if (sign === "%") {
      steps.push({ name: sign, count: 1 });
    } else {
      const precedence = PRECEDENCE[sign];
      release(precedence ?? 1);
      wantsOperand = sign !== ")";
      const bracket = waiting.at(-1);
      if (precedence) waiting.push({ name: sign, precedence, count: 2 });
      else if (!bracket) return undefined;
      else if (sign === ",") bracket.count++;
      else steps.push(...waiting.splice(-1));
    }
  }
  release(1);
  return wantsOperand || waiting.length > 0 ? undefined : steps;
}
