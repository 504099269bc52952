import { firstLines, type Passage } from "../src/tasks/audit/passage";
import type { ProofVerdict } from "../src/tasks/audit/proof";
import { isWrong, passagesOf, summaryOf, type Summary } from "../src/tasks/audit/wording";
import type { CheckedBooks } from "./check";
import { button, byId, element, input, styled } from "./dom";
import { factsOf, type Fact } from "./facts";
import { signaturesView } from "./signatures";
import { openingPeriod } from "./statements/choices";
import { Viewer } from "./statements/viewer";

export interface Outcome {
  /** What a screen reader announces. */
  readonly summary: readonly HTMLElement[];
  readonly details: readonly HTMLElement[];
}

const MOST_LINES = 200;
/** In characters. A list of names that are mostly no longer than this stands in columns. */
const LONGEST_NAME = 36;

function banner(text: string, tone: Summary["tone"]): HTMLElement {
  return styled(`verdict ${tone}`, "h2", text);
}

function factList(facts: readonly Fact[]): HTMLElement {
  return element(
    "dl",
    ...facts.flatMap(([label, value]) => (value ? [element("dt", label), element("dd", value)] : [])),
  );
}

function passageView(passage: Passage): HTMLElement[] {
  const lines = firstLines(passage, MOST_LINES);
  const short = lines.filter(({ length }) => length <= LONGEST_NAME);
  const areNames = short.length > 3 && short.length >= 0.75 * lines.length;
  return [
    element("h3", passage.title),
    styled(areNames ? "names" : "", "ul", ...lines.map((line) => element("li", line))),
  ];
}

function controls(...others: HTMLElement[]): HTMLElement {
  return styled(
    "controls",
    "div",
    ...others,
    button("Print", () => print()),
  );
}

/** On paper, the footer belongs with the verdict, and not under the last statement. */
function printedLimits(): HTMLElement {
  return styled("limits printed quiet", "div", byId("limits", HTMLElement).textContent);
}

type OnFiles = (files: readonly File[]) => void;

function retiredField(onRetired: OnFiles): HTMLElement {
  const field = Object.assign(input("file", ""), {
    id: "retired",
    accept: ".zip,.xlsx,.xlsm",
    multiple: true,
  });
  field.onchange = (): void => onRetired([...(field.files ?? [])]);
  return styled("controls", "div", element("label", "Add the retired workbook", field));
}

export function verdictView({ fileName, delivery, verdict }: CheckedBooks, onRetired: OnFiles): Outcome {
  const { tip, packageTo, chain } = verdict;
  const { tone, headline, cautions } = summaryOf(verdict);
  const checkedOn = new Date().toLocaleString("en-US", { dateStyle: "long", timeStyle: "short" });
  const passages = passagesOf(verdict);
  const wrong = passages.filter(isWrong);
  const rest = passages.filter((passage) => !isWrong(passage));
  const signatures = signaturesView(verdict);
  const period = tip && openingPeriod(tip.books, packageTo);
  const viewer =
    tip && period && new Viewer({ tip, delivery, headline, isPackage: packageTo !== undefined }, period);

  return {
    summary: [
      banner(headline, tone),
      ...wrong.map((passage) => styled("caution bad", "div", ...passageView(passage))),
      signatures.alarms,
      ...cautions.map((caution) => styled("caution doubtful", "div", ...passageView(caution))),
    ],
    details: [
      ...(chain.missing ? [retiredField(onRetired)] : []),
      factList([["File", fileName], ["Checked on", checkedOn], ...(tip ? factsOf(tip, period) : [])]),
      viewer ? controls(button("Go to the statements", () => viewer.focus())) : controls(),
      signatures.section,
      ...rest.flatMap(passageView),
      printedLimits(),
      ...(viewer ? [viewer.element] : []),
    ],
  };
}

export function proofView({ status, headline, lines }: ProofVerdict): Outcome {
  const tones = { proved: "good", unwitnessed: "doubtful", false: "bad" } as const;
  return {
    summary: [banner(headline, tones[status])],
    details: [...passageView({ title: "The balance", lines }), controls()],
  };
}

export function adviceView(headline: string, advice: string): Outcome {
  return { summary: [banner(headline, "doubtful"), element("p", advice)], details: [] };
}

export function progressView(text: string): Outcome {
  return { summary: [banner(text, "doubtful")], details: [] };
}

export function failureView(message: string): Outcome {
  return { summary: [banner("That couldn't be checked", "bad"), element("p", message)], details: [] };
}
