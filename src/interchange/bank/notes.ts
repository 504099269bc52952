import { toDecimal, type Money } from "../../values/money";
import { shorten } from "../../values/text";
import type { Place, Severity } from "../source";
import type { BankFinding, BankLine, BankQuestion, BankReading } from "./statement";

/** How a message refers to a line. */
export function quoted(description: string): string {
  return description === "" ? "This line" : `“${shorten(description, 60)}”`;
}

/** Banks differ, so the user says what one line of the file is. */
export function outflowsQuestion(
  { amount, description, place }: Pick<BankLine, "amount" | "description" | "place">,
  { digits, isCard }: { readonly digits: number; readonly isCard: boolean },
): BankQuestion {
  const [out, into] = isCard ? ["A charge", "A payment or refund"] : ["Money out", "Money in"];
  const answers = [
    { value: "negative", label: amount < 0n ? out : into },
    { value: "positive", label: amount < 0n ? into : out },
  ];
  const message = `Banks differ in their signs. ${quoted(description)} is written as ${toDecimal(amount, digits)}. Which is it?`;
  return { choice: "outflows", message, answers, place };
}

/** Gathers what must be said or asked about a bank's file while it is read. */
export class Notes {
  private readonly findings: BankFinding[] = [];
  private readonly questions = new Map<BankQuestion["choice"], BankQuestion>();

  report(severity: Severity, message: string, place?: Place, settledBy?: BankFinding["settledBy"]): void {
    this.findings.push({ severity, message, place, ...(settledBy && { settledBy }) });
  }

  leaveOut({ description, place }: Pick<BankLine, "description" | "place">, reason: string): void {
    this.report("notice", `${quoted(description)} is left out: ${reason}.`, place);
  }

  /** Each question is asked once, at the first line that raises it. */
  ask(question: BankQuestion): void {
    if (!this.questions.has(question.choice)) this.questions.set(question.choice, question);
  }

  /** Whether every line so far was read, so that sums of them mean something. */
  get isWhole(): boolean {
    return this.questions.size === 0 && this.findings.every(({ severity }) => severity !== "problem");
  }

  /** The lines that move money. The others are named as left out. */
  withoutZeros<Line extends Pick<BankLine, "description" | "place"> & { readonly amount: Money }>(
    lines: readonly Line[],
  ): Line[] {
    for (const line of lines) if (line.amount === 0n) this.leaveOut(line, "its amount is zero");
    return lines.filter(({ amount }) => amount !== 0n);
  }

  /** The findings come in the order of the file's rows. */
  said(): Pick<BankReading, "findings" | "questions"> {
    const findings = this.findings.toSorted((a, b) => (a.place?.row ?? -1) - (b.place?.row ?? -1));
    return { findings, questions: [...this.questions.values()] };
  }
}
