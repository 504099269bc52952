import { LATEST_FORMAT } from "../books/formats";
import type { Row } from "../journal/row";
import { hasUpgrade } from "../journal/upgrade";

/** Asks the user whether a workbook may be marked as the latest format: the open one, or a new one made from it. */
export type AskToUpgrade = (workbook: "open" | "new") => Promise<boolean>;

export class UpgradeDeclined extends Error {
  constructor() {
    super(
      `Nothing was recorded. To record anything, try again and choose “Mark as format ${LATEST_FORMAT}”. Reports and verifying work without it.`,
    );
  }
}

/** Stops a task, before it has written anything, so that the user can be asked. */
class ConsentNeeded extends UpgradeDeclined {}

/** Books of an earlier format take no record until the user has agreed to their upgrade. */
export class UpgradeConsent {
  private isGiven = false;
  private answer?: Promise<boolean>;

  constructor(private readonly ask: AskToUpgrade) {}

  /** Call it before the first write of a task that upgrades the books. */
  require(): void {
    if (!this.isGiven) throw new ConsentNeeded();
  }

  /**
   * Runs a task, and if `require` stops it, asks and runs it afresh. The question is asked between the two
   * runs, so the Journal is still guarded while it is open. Rejects with UpgradeDeclined.
   */
  async askingIfNeeded<Result>(task: () => Promise<Result>): Promise<Result> {
    try {
      return await task();
    } catch (error) {
      if (!(error instanceof ConsentNeeded)) throw error;
    }
    this.answer ??= this.ask("open").finally(() => (this.answer = undefined));
    if (!(await this.answer)) throw new UpgradeDeclined();
    this.isGiven = true;
    return task();
  }

  /** For rows that go in a new workbook, whose answer says nothing about this one. Rejects with UpgradeDeclined. */
  async askForNewWorkbook(added: readonly Row[]): Promise<void> {
    if (hasUpgrade(added) && !(await this.ask("new"))) throw new UpgradeDeclined();
  }
}
