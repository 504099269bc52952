import { nextTurn } from "../../src/values/progress";
import { button, element, styled } from "../dom";
import { choicesFor, mainStatements, type Choice, type View } from "./choices";
import type { Topic } from "./drill";
import { optionFields, periodFields, subjectField } from "./fields";
import { menuOf } from "./menu";
import type { Source } from "./source";
import { statementOf, type Statement } from "./statement";

const INTRODUCTION =
  "This page works these out from the Journal, and takes no figure from any other sheet. Choose an underlined figure to see what is behind it.";

/** In larger books a report takes long enough for the page to say that it is being made. */
const MOST_ENTRIES_AT_ONCE = 5000;

/** What is shown at one depth of drilling down. */
interface Level {
  readonly title: string;
  readonly statements: Statement[];
  /** What had the focus when the next level was opened. */
  opener?: Element | null;
}

/** Lets the browser draw the page and take input, before a piece of long work. */
async function breathe(): Promise<void> {
  // A hidden page draws no frames.
  if (!document.hidden) await new Promise(requestAnimationFrame);
  await nextTurn();
}

/** The statements, with their dates, the menu of reports, and the way down to an entry and back. */
export class Viewer {
  readonly element: HTMLElement;
  private readonly heading = Object.assign(element("h2", "The statements"), { tabIndex: -1 });
  private readonly subject = element("div");
  private readonly trail = styled("controls trail", "div");
  private readonly desk = styled("desk", "div");
  private readonly menu = Object.assign(element("nav"), { ariaLabel: "Reports" });
  private choice: Choice;
  private of = "";
  /** The last is on the screen. */
  private levels: Level[] = [];

  constructor(
    private readonly source: Source,
    private period: View,
  ) {
    this.choice = mainStatements(source, period);
    const dates = periodFields(source.tip.books.company, period, (chosen) => {
      this.period = { ...this.period, ...chosen };
      void this.showChoice();
    });
    const options = optionFields(source.tip.books.company, (show) => {
      this.period = { ...this.period, show };
      void this.showChoice();
    });
    dates.append(button("Print", () => print(), "apart"));
    this.element = styled(
      "statements",
      "section",
      styled("on-screen", "div", this.heading, styled("quiet", "p", INTRODUCTION), dates, options),
      styled("beside", "div", element("div", this.subject, this.trail, this.desk), this.menu),
    );
    this.element.onkeydown = ({ key }) => {
      if (key === "Escape") this.backTo(this.levels.length - 2);
    };
    // The window has one handler of each, so the latest viewer takes over from the last.
    window.onbeforeprint = () => this.shown().forEach(({ startPrinting }) => startPrinting?.());
    window.onafterprint = () => this.shown().forEach(({ endPrinting }) => endPrinting?.());
    void this.showChoice();
  }

  focus(): void {
    this.heading.focus({ preventScroll: true });
    this.heading.scrollIntoView();
  }

  private shown(): Statement[] {
    return this.levels.at(-1)?.statements ?? [];
  }

  private async choose(choice: Choice): Promise<void> {
    this.choice = choice;
    this.of = "";
    const field =
      choice.of &&
      subjectField(choice.of, (of) => {
        this.of = of;
        void this.showChoice();
      });
    this.subject.replaceChildren(field ?? "");
    await this.showChoice();
    if (this.choice.id === choice.id) this.focusOn(field?.querySelector("input"));
  }

  /** Starts again from the chosen report, at the dates as they are now. */
  private async showChoice(): Promise<void> {
    const groups = choicesFor(this.source, this.period);
    const same = groups.flatMap(({ choices }) => choices).find(({ id }) => id === this.choice.id);
    // At other dates, a package may have no such sheet.
    this.choice = same ?? mainStatements(this.source, this.period);
    this.menu.replaceChildren(...menuOf(groups, this.choice, (choice) => void this.choose(choice)));
    this.levels = [];
    const isWaiting = this.choice.of?.isRequired && this.of.trim() === "";
    await this.descend(this.choice.label, isWaiting ? [] : this.choice.topics(this.of));
  }

  private async open(topic: Topic): Promise<void> {
    const from = this.levels.at(-1);
    if (from) from.opener = document.activeElement;
    await this.descend(topic.title, [topic]);
    this.focusOn();
  }

  private async descend(title: string, topics: readonly Topic[]): Promise<void> {
    const level: Level = { title, statements: [] };
    this.levels.push(level);
    this.draw();
    for (const topic of topics) {
      if (this.source.tip.books.entries.size > MOST_ENTRIES_AT_ONCE) await this.announce(topic);
      if (!this.levels.includes(level)) return;
      const statement = statementOf(this.source, topic, (next) => void this.open(next));
      level.statements.push(statement);
      if (level === this.levels.at(-1)) this.desk.append(statement.element);
    }
  }

  private async announce({ title }: Topic): Promise<void> {
    const notice = Object.assign(styled("quiet", "p", `Making “${title}”…`), { role: "status" });
    this.desk.append(notice);
    await breathe();
    notice.remove();
  }

  private backTo(depth: number): void {
    const level = this.levels[depth];
    if (!level) return;
    this.levels.length = depth + 1;
    this.draw();
    if (level.opener instanceof HTMLElement) level.opener.focus();
  }

  private draw(): void {
    const above = this.levels.slice(0, -1);
    const steps = above.map(({ title }, depth) => button(title, () => this.backTo(depth), "opens"));
    const back = button("Back", () => this.backTo(above.length - 1));
    const here = element("span", this.levels.at(-1)?.title ?? "");
    this.trail.replaceChildren(...(above.length > 0 ? [back, ...steps, here] : []));
    this.desk.replaceChildren(...this.shown().map((statement) => statement.element));
  }

  /** On the field, or else on the title of what has just been drawn. */
  private focusOn(field?: HTMLElement | null): void {
    (field ?? this.desk.querySelector("h3"))?.focus({ preventScroll: true });
    this.heading.scrollIntoView();
  }
}
