import { WorkbookError } from "../excel/workbook";
import { Store, type Readable } from "./store";

/** Something that the user should be told once. */
export interface Notice {
  readonly id: number;
  readonly title: string;
  readonly message: string;
  /** Entries whose rows were put back after a hand edit. Offer to correct or reverse each. */
  readonly entries?: readonly number[];
}

export type NewNotice = Omit<Notice, "id">;

/** The notices that the user hasn't dismissed yet. */
export class Notices implements Readable<readonly Notice[]> {
  private readonly store = new Store<readonly Notice[]>([]);
  readonly get = this.store.get;
  readonly subscribe = this.store.subscribe;
  private lastId = 0;

  add(notice: NewNotice): void {
    const others = this.get().filter(({ message }) => message !== notice.message);
    this.store.set([...others, { ...notice, id: ++this.lastId }]);
  }

  dismiss(noticeId: number): void {
    this.store.set(this.get().filter(({ id }) => id !== noticeId));
  }

  /** Runs work whose failure leaves the books sound, and so is only reported. */
  async warnOnFailure(work: () => Promise<unknown>): Promise<void> {
    try {
      await work();
    } catch (error) {
      if (!(error instanceof WorkbookError)) throw error;
      this.add({ title: "Excel didn't finish a step", message: error.message });
    }
  }
}
