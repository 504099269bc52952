import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";
import type { Entry } from "../../books/entries/model";
import { LATEST_FORMAT } from "../../books/formats";
import { WorkbookError, type Change, type Workbook } from "../../excel/workbook";
import type { Appended, NotAppended } from "../../journal/append";
import type { Tip } from "../../journal/tip";
import {
  DRAFT_FIELDS,
  DRAFT_HEADERS,
  findDraftsGrid,
  type DraftField,
  type DraftsGrid,
  type NewDraftRow,
} from "../../sheets/drafts-sheet";
import type { Command } from "../../subjects/registry";
import { isFormula, valueOf, type Cell, type OutputCell } from "../../values/cell";
import { finishInSlices } from "../../values/progress";
import { ensureDraftsSheet } from "../accounts";
import { blocksOf, readSheet, type CellChange } from "../blocks";
import { findOwnSheets } from "../own-sheets";
import { debounce, Queue } from "../queue";
import type { Standing } from "../standing";
import { Store, type Readable } from "../store";
import type { UpgradeConsent } from "../upgrade-consent";
import { checkDrafts, statusesOf, type Draft } from "./check";
import { readDrafts } from "./read";

export interface DraftsSummary {
  /** Every entry on the sheet, from the top. */
  readonly entries: readonly Draft[];
  readonly ready: number;
  readonly refused: number;
  /** How many of the ready ones have a date far from the rest. */
  readonly far: number;
  /** Why the sheet couldn't be checked. */
  readonly problem?: string;
}

export interface DraftCell {
  /** From 0. */
  readonly row: number;
  readonly field: DraftField;
  readonly cell: OutputCell;
}

export interface DraftsPosted {
  readonly entries: readonly Entry[];
  /** How many entries stay on the sheet. */
  readonly left: number;
}

export interface DraftsHost {
  readonly workbook: Workbook;
  readonly standing: Readable<Standing>;
  readonly upgrade: UpgradeConsent;
  readonly post: (commands: readonly Command[]) => Promise<Appended | NotAppended>;
}

interface Reading {
  readonly sheetId: string;
  readonly grid: DraftsGrid;
  readonly cells: readonly (readonly Cell[])[];
  readonly drafts: readonly Draft[];
}

const NO_HEADINGS = `The Drafts sheet has lost a heading. Its header row needs: ${Object.values(DRAFT_HEADERS).join(", ")}.`;

export const newDraftKey = (): string => `draft-${bytesToHex(randomBytes(8))}`;

function summaryOf(entries: readonly Draft[]): DraftsSummary {
  const ready = entries.filter((draft) => draft.verdict === "ready");
  const refused = entries.filter((draft) => draft.verdict === "refused").length;
  return { entries, ready: ready.length, refused, far: ready.filter((draft) => draft.isFar).length };
}

/** The Drafts sheet: a live status beside each entry, and posting of the good ones. */
export class Drafts {
  private readonly store = new Store(summaryOf([]));
  readonly summary: Readable<DraftsSummary> = this.store;
  private readonly queue = new Queue();
  private sheetId?: string;
  private hasFormulas = false;

  constructor(private readonly host: DraftsHost) {}

  readonly refreshSoon = debounce(() => void this.refresh());

  /** A formula on Drafts may follow a cell on any sheet. */
  onSheetChange({ sheetId, kind }: Change): void {
    if (sheetId === this.sheetId || this.hasFormulas || kind === "sheetAdded") this.refreshSoon();
  }

  /** After a posting, only a sheet with entries on it can have anything new to say. */
  booksChanged(): void {
    if (this.store.get().entries.length > 0) this.refreshSoon();
  }

  async refresh(): Promise<void> {
    try {
      await this.queue.run(async () => this.showStatuses(await this.read()));
    } catch (error) {
      if (!(error instanceof WorkbookError)) throw error;
      this.store.set({ ...summaryOf([]), problem: error.message });
    }
  }

  /** Brings the sheet to the front, at a row if one is given. */
  async show(row?: number): Promise<void> {
    const { workbook } = this.host;
    this.sheetId = await this.queue.run(() => ensureDraftsSheet(workbook, this.tip()));
    await workbook.show(
      this.sheetId,
      row === undefined ? undefined : { row, column: 0, rows: 1, columns: 1 },
    );
  }

  /** Adds entries below what is there, with an empty row before each, unless their key is here or posted already. */
  add(entries: readonly (readonly NewDraftRow[])[]): Promise<void> {
    return this.queue.run(async () => {
      await ensureDraftsSheet(this.host.workbook, this.tip());
      const reading = await this.read();
      if (!reading) return;
      const { grid, drafts } = reading;
      const lastRow = drafts.at(-1)?.rows.at(-1)?.row;
      const firstRow = lastRow === undefined ? grid.firstRow : lastRow + 2;
      const taken = new Set(drafts.map(({ command }) => command.key));
      const { keys } = this.tip().books;
      const isNew = (key: unknown): boolean => {
        if (typeof key !== "string") return true;
        const isKnown = taken.has(key) || keys.has(key);
        taken.add(key);
        return !isKnown;
      };
      const changes = entries
        .filter(([first]) => isNew(first?.key))
        .flatMap((rows): NewDraftRow[] => [...rows, {}])
        .flatMap((cells, down) =>
          DRAFT_FIELDS.map((field) => ({
            row: firstRow + down,
            column: grid.columns[field],
            cell: cells[field] ?? "",
          })),
        );
      await this.write(reading, changes);
      await this.showStatuses(await this.read());
    });
  }

  /** Writes the cells that `choose` picks, from the entries as they stand now. Gives how many it wrote. */
  fill(choose: (drafts: readonly Draft[]) => readonly DraftCell[]): Promise<number> {
    return this.queue.run(async () => {
      const reading = await this.read();
      if (!reading) return 0;
      const { columns } = reading.grid;
      const changes = choose(reading.drafts).map(({ row, field, cell }) => ({
        row,
        column: columns[field],
        cell,
      }));
      if (changes.length === 0) return 0;
      await this.write(reading, changes);
      await this.showStatuses(await this.read());
      return changes.length;
    });
  }

  /**
   * Posts the entries that are ready, and takes them off the sheet. Each gets a key on the sheet first, so that
   * it is never posted twice, even if Excel fails before it has been taken off.
   */
  post({ withFarDates = true } = {}): Promise<DraftsPosted> {
    const isWanted = (draft: Draft): boolean => draft.verdict === "ready" && (withFarDates || !draft.isFar);
    return this.host.upgrade.askingIfNeeded(() => this.queue.run(() => this.postWanted(isWanted)));
  }

  private async postWanted(isWanted: (draft: Draft) => boolean): Promise<DraftsPosted> {
    const unkeyed = await this.read();
    if (!unkeyed) return { entries: [], left: 0 };
    const wanted = unkeyed.drafts.filter(isWanted);
    // The posting would ask too, but by then the keys would be on the sheet.
    if (wanted.length > 0 && this.tip().books.format < LATEST_FORMAT) this.host.upgrade.require();
    await this.giveKeys(unkeyed, wanted);
    const keyed = (await this.read())?.drafts.filter((draft) => isWanted(draft) && draft.command.key) ?? [];
    const posted = await this.host.post(keyed.map((draft) => draft.command));
    if (!posted.ok) {
      throw new WorkbookError(`Nothing was posted from Drafts. ${posted.refusals[0]?.message}`);
    }
    await this.takeOffPosted();
    return { entries: posted.entries, left: this.store.get().entries.length };
  }

  private tip(): Tip {
    const standing = this.host.standing.get();
    if (standing.status === "verified") return standing;
    throw new WorkbookError(
      "Drafts can be checked only while the books verify. See the pane for what to do.",
    );
  }

  private async read(): Promise<Reading | undefined> {
    const { workbook } = this.host;
    const { drafts: sheet, dateSystem } = await findOwnSheets(workbook);
    this.sheetId = sheet?.id;
    if (!sheet) return undefined;
    const cells = await readSheet(workbook, sheet, sheet.columns);
    const grid = findDraftsGrid(cells);
    if (!grid) throw new WorkbookError(NO_HEADINGS);
    this.hasFormulas = cells.some((row) => row.some(isFormula));
    const { books } = this.tip();
    const drafts = await finishInSlices(
      checkDrafts(books, readDrafts(cells, grid, dateSystem, books.company.digits)),
    );
    return { sheetId: sheet.id, grid, cells, drafts };
  }

  private async write({ sheetId }: Reading, changes: readonly CellChange[]): Promise<void> {
    if (changes.length > 0) await this.host.workbook.write(blocksOf(sheetId, changes));
  }

  private async showStatuses(reading: Reading | undefined): Promise<void> {
    this.store.set(summaryOf(reading?.drafts ?? []));
    if (!reading) return;
    const { grid, cells, drafts } = reading;
    const statuses = new Map(
      drafts.flatMap((draft) =>
        statusesOf(draft).map((status, line) => [draft.rows[line]?.row, status] as const),
      ),
    );
    const changes = cells
      .map((_, row) => ({ row, column: grid.columns.status, cell: statuses.get(row) ?? "" }))
      .filter(({ row, column, cell }) => row >= grid.firstRow && cells[row]?.[column] !== cell);
    await this.write(reading, changes);
  }

  private giveKeys(reading: Reading, drafts: readonly Draft[]): Promise<void> {
    const column = reading.grid.columns.key;
    const changes = drafts
      .filter(({ command }) => command.key === undefined)
      .map(({ rows }) => ({ row: rows[0].row, column, cell: newDraftKey() }));
    return this.write(reading, changes);
  }

  private async takeOffPosted(): Promise<void> {
    const before = await this.read();
    if (!before) return;
    const cellsOf = (drafts: readonly Draft[]): { row: number; column: number }[] =>
      drafts
        .flatMap(({ rows }) => rows)
        .flatMap(({ row }) => DRAFT_FIELDS.map((field) => ({ row, column: before.grid.columns[field] })));
    const isPosted = (draft: Draft): boolean => draft.verdict === "posted" && draft.number !== undefined;
    const cleared = cellsOf(before.drafts.filter(isPosted)).map((place) => ({ ...place, cell: "" }));
    await this.write(before, cleared);

    // A formula or spill that stays may have leant on a cell that went. It keeps the value that it showed.
    const after = await this.read();
    const shifted = cellsOf(before.drafts.filter((draft) => !isPosted(draft)))
      .map(({ row, column }) => ({ row, column, cell: valueOf(before.cells[row]?.[column]) }))
      .filter(({ row, column, cell }) => {
        const now = after?.cells[row]?.[column];
        return (isFormula(now) || valueOf(now) === "") && valueOf(now) !== cell;
      });
    await this.write(before, shifted);
    await this.showStatuses(shifted.length > 0 ? await this.read() : after);
  }
}
