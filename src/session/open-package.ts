import type { Cover } from "./own-sheets";
import { Store, type Readable } from "./store";

/** Asks the user whether to record something in a package, which isn't their books. */
export type AskToRecordInPackage = () => Promise<boolean>;

export class PackageLeftAlone extends Error {
  constructor() {
    super(
      "Nothing was recorded. This is a package: open the workbook that holds your books, and record it there.",
    );
  }
}

/**
 * Whether the open workbook is a package. That is a copy of the books that was made to be sent, and may be signed,
 * so the add-in writes nothing to it until the user has agreed to record something there.
 */
export class OpenPackage {
  private readonly store = new Store<Cover | undefined>(undefined);
  /** Undefined for books that are worked in. */
  readonly cover: Readable<Cover | undefined> = this.store;
  private isAgreed = false;
  private answer?: Promise<boolean>;

  constructor(private readonly askUser: AskToRecordInPackage) {}

  get isPackage(): boolean {
    return this.cover.get() !== undefined;
  }

  get isLeftAlone(): boolean {
    return this.isPackage && !this.isAgreed;
  }

  /** Told at each reading of the books whether they have a package's cover. */
  found(cover: Cover | undefined): void {
    this.store.set(cover);
  }

  /** Once the user agrees, it is no longer left alone. Rejects with PackageLeftAlone. */
  async ask(): Promise<void> {
    this.answer ??= this.askUser().finally(() => (this.answer = undefined));
    if (!(await this.answer)) throw new PackageLeftAlone();
    this.isAgreed = true;
  }
}
