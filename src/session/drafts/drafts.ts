import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";
import type { Dimensions } from "../../books/dimensions/model";
import type { Entry } from "../../books/entries/model";
import { LATEST_FORMAT } from "../../books/formats";
import { WorkbookError, type Change, type Workbook } from "../../excel/workbook";
import type { Appended, NotAppended } from "../../journal/append";
import type { Tip } from "../../journal/tip";
import { columnsOf } from "../../sheets/dimension-columns";
import {
  dimensionsIn,
  DRAFT_HEADERS,
  findDraftsGrid,
  NEEDED_FIELDS,
  type DraftField,
  type NewDraftRow,
} from "../../sheets/drafts-sheet";
import type { Command } from "../../subjects/registry";
import { isFormula, valueOf, type OutputCell } from "../../values/cell";
import { finishInSlices } from "../../values/progress";
import { ensureDraftsSheet } from "../accounts";
import { blocksOf, readSheet, type CellChange } from "../blocks";
import { findOwnSheets } from "../own-sheets";
import { debounce, Queue } from "../queue";
import type { Standing } from "../standing";
import { Store, type Readable } from "../store";
import { tagCells } from "../typed-tags";
import type { UpgradeConsent } from "../upgrade-consent";
import {
  changesFor,
  entryColumns,
  firstFreeRow,
  statusBlocks,
  statusRemovals,
  type Reading,
} from "./changes";
import type { Draft } from "./check";
import { addDraftColumns } from "./columns";
import type { DraftPlace } from "./read";

export interface DraftsSummary {
  /** Every entry on the sheet, from the top. */
  readonly entries: readonly Draft[];
  readonly ready: number;
  readonly refused: number;
  /** How many of the ready ones are probably mistakes. */
  readonly cautioned: number;
  /** Whether the sheet still shows statuses that an earlier version wrote, which may no longer be true. */
  readonly hasOldStatuses: boolean;
  /** The dimensions that the sheet has no column for, as when the user has deleted one. */
  readonly withoutColumn: readonly string[];
  readonly sheetId?: string;
  /** Why the sheet couldn't be checked. */
  readonly problem?: string;
}

export interface DraftCell {
  /** From 0. */
  readonly row: number;
  readonly field: DraftField;
  readonly cell: OutputCell;
}

/** Tags for a row that has none. */
export interface DraftTags {
  readonly row: number;
  readonly dimensions: Dimensions;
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

const NO_HEADINGS = `The Drafts sheet has lost a heading. Its header row needs: ${NEEDED_FIELDS.map((field) => DRAFT_HEADERS[field]).join(", ")}.`;

/** Most workbooks open with no drafts, so what checks them is kept out of the pane's first load. */
const loadChecking = (): Promise<typeof import("./checking")> => import("./checking");

export const newDraftKey = (): string => `draft-${bytesToHex(randomBytes(8))}`;

function withoutColumn({ books, grid }: Reading): string[] {
  return [...books.dimensions.keys()].filter((name) => columnsOf(books, grid, name).length === 0);
}

function columnAt({ books, grid }: Reading, { field, column }: DraftPlace): number | undefined {
  return field === "dimensions" ? (column ?? columnsOf(books, grid)[0]?.column) : grid.columns[field];
}

function summaryOf(reading?: Reading): DraftsSummary {
  const entries = reading?.drafts ?? [];
  const ready = entries.filter((draft) => draft.verdict === "ready");
  return {
    entries,
    ready: ready.length,
    refused: entries.filter((draft) => draft.verdict === "refused").length,
    cautioned: ready.filter((draft) => draft.cautions.length > 0).length,
    hasOldStatuses: reading !== undefined && statusRemovals(reading).some(({ cell }) => cell === ""),
    withoutColumn: reading ? withoutColumn(reading) : [],
    sheetId: reading?.sheetId,
  };
}

/**
 * The Drafts sheet: what each entry on it needs, and posting of the good ones. Checking never writes, since a
 * write empties Excel's Undo.
 */
export class Drafts {
  private readonly store = new Store(summaryOf());
  readonly summary: Readable<DraftsSummary> = this.store;
  private readonly queue = new Queue();
  private sheetId?: string;
  private shown?: Reading;
  private hasFormulas = false;

  constructor(private readonly host: DraftsHost) {}

  readonly refreshSoon = debounce(() => void this.refresh());

  /** A formula on Drafts may follow a cell on any sheet. */
  onSheetChange({ sheetId, kind }: Change): void {
    if (sheetId === this.sheetId || this.hasFormulas || kind === "sheetAdded") this.refreshSoon();
  }

  /** Undo may raise no event, but it selects what it changed. So a selected row is compared with what was checked. */
  async onRowSelected(row: number): Promise<void> {
    if (!this.shown) return;
    const { sheetId, cells } = this.shown;
    const area = { row, column: 0, rows: 1, columns: cells[0]?.length ?? 1 };
    const [[now = []] = []] = await this.host.workbook.read([{ sheetId, area }]);
    if (now.some((cell, column) => valueOf(cell) !== valueOf(cells[row]?.[column]))) await this.refresh();
  }

  /** After a posting, only a sheet with entries on it can have anything new to say. */
  booksChanged(): void {
    if (this.store.get().entries.length > 0) this.refreshSoon();
  }

  async refresh(): Promise<void> {
    try {
      await this.queue.run(async () => this.publish(await this.read()));
    } catch (error) {
      if (!(error instanceof WorkbookError)) throw error;
      this.store.set({ ...summaryOf(), sheetId: this.sheetId, problem: error.message });
    }
  }

  /** Brings the sheet to the front, at a cell if one is given. */
  async show(place?: DraftPlace): Promise<void> {
    const { workbook } = this.host;
    const sheetId = await this.queue.run(() => ensureDraftsSheet(workbook, this.tip()));
    const column = (place && this.shown && columnAt(this.shown, place)) ?? 0;
    if (sheetId !== this.sheetId) await this.refresh();
    await workbook.show(sheetId, place && { row: place.row, column, rows: 1, columns: 1 });
  }

  /** Adds entries below what is there, with an empty row before each, unless their key is here or posted already. */
  add(entries: readonly (readonly NewDraftRow[])[]): Promise<void> {
    return this.queue.run(async () => {
      await ensureDraftsSheet(this.host.workbook, this.tip());
      await this.makeRoomFor(entries);
      const reading = await this.read();
      if (!reading) return;
      const { drafts } = reading;
      const firstRow = firstFreeRow(reading);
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
        .flatMap((cells, down) => changesFor(reading, firstRow + down, cells));
      await this.write(reading, changes);
      this.publish(await this.read());
    });
  }

  /** Writes the cells that `choose` picks, from the entries as they stand now. Gives how many it wrote. */
  fill(choose: (drafts: readonly Draft[]) => readonly (DraftCell | DraftTags)[]): Promise<number> {
    return this.queue.run(async () => {
      const found = await this.read();
      const chosen = found ? choose(found.drafts) : [];
      const tagged = chosen.filter((each) => "dimensions" in each);
      await this.makeRoomFor([tagged]);
      const reading = tagged.length > 0 ? await this.read() : found;
      if (!reading || chosen.length === 0) return 0;
      const { books, grid } = reading;
      const changes = chosen.flatMap((each) =>
        "dimensions" in each
          ? tagCells(books, grid, each.row, each.dimensions).filter(({ cell }) => cell !== "")
          : [{ row: each.row, column: grid.columns[each.field], cell: each.cell }],
      );
      await this.write(reading, changes);
      this.publish(await this.read());
      return changes.length;
    });
  }

  /** Gives each dimension a column under its present name, if the workbook has the sheet. */
  addDimensionColumns(): Promise<void> {
    return this.queue.run(async () => {
      await addDraftColumns(this.host.workbook, this.tip().books);
      this.publish(await this.read());
    });
  }

  /** Empties the Status column of a sheet that an earlier version wrote, as any other write here does too. */
  clearOldStatuses(): Promise<void> {
    return this.queue.run(async () => {
      const reading = await this.read();
      if (reading) await this.host.workbook.write(statusBlocks(reading));
      this.publish(await this.read());
    });
  }

  /**
   * Posts the entries that are ready, and takes them off the sheet. Each gets a key on the sheet first, so that
   * it is never posted twice, even if Excel fails before it has been taken off. Given the drafts whose cautions
   * the user has `accepted`, it leaves any other that has one, since the sheet may have changed since the question.
   */
  async post({ accepted }: { readonly accepted?: readonly Draft[] } = {}): Promise<DraftsPosted> {
    const { cautionsOf } = await loadChecking();
    const doubtsOf = (draft: Draft): string[] =>
      cautionsOf(draft).map(({ message }) => `${draft.rows[0].row} ${message}`);
    const seen = accepted && new Set(accepted.flatMap(doubtsOf));
    const isWanted = (draft: Draft): boolean =>
      draft.verdict === "ready" && (!seen || doubtsOf(draft).every((doubt) => seen.has(doubt)));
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
    const { postingOf } = await loadChecking();
    const posted = await this.host.post((await this.standingAlone(keyed)).map(postingOf));
    if (!posted.ok) {
      throw new WorkbookError(`Nothing was posted from Drafts. ${posted.refusals[0]?.message}`);
    }
    await this.takeOffPosted();
    return { entries: posted.entries, left: this.store.get().entries.length };
  }

  /** A correction or a reversal waits with the draft that it depends on, if that one is being left. */
  private async standingAlone(drafts: readonly Draft[]): Promise<readonly Draft[]> {
    if (drafts.every(({ kind }) => (kind.reverses ?? kind.corrects) === undefined)) return drafts;
    const groups = drafts.map(({ rows }) => ({ rows }));
    const { checkDrafts } = await loadChecking();
    const checked = await finishInSlices(checkDrafts(this.tip().books, groups));
    return checked.filter(({ verdict }) => verdict === "ready");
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
    const { drafts: sheet, all } = await findOwnSheets(workbook);
    this.sheetId = sheet?.id;
    if (!sheet) return undefined;
    const cells = await readSheet(workbook, sheet, sheet.columns);
    const grid = findDraftsGrid(cells);
    if (!grid) throw new WorkbookError(NO_HEADINGS);
    this.hasFormulas = cells.slice(grid.firstRow).some((row) => row.some(isFormula));
    // With no serial number to read, the date system makes no difference, and finding it might take a write.
    const hasSerials = cells.some((row) => typeof valueOf(row[grid.columns.date]) === "number");
    const dateSystem = hasSerials ? (await workbook.dateSystem(all)).dateSystem : 1900;
    const { books } = this.tip();
    const hasRows = cells.length > grid.firstRow;
    const drafts = hasRows ? await (await loadChecking()).draftsIn(books, cells, grid, dateSystem) : [];
    return { books, sheetId: sheet.id, grid, cells, drafts };
  }

  /** Adds any column that the entries' tags need. */
  private async makeRoomFor(entries: readonly (readonly NewDraftRow[])[]): Promise<void> {
    const names = dimensionsIn(entries);
    if (names.length > 0) await addDraftColumns(this.host.workbook, this.tip().books, names);
  }

  private async write(reading: Reading, changes: readonly CellChange[]): Promise<void> {
    if (changes.length === 0) return;
    await this.host.workbook.write([...statusBlocks(reading), ...blocksOf(reading.sheetId, changes)]);
  }

  private publish(reading: Reading | undefined): void {
    this.shown = reading;
    this.store.set(summaryOf(reading));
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
    const columns = entryColumns(before);
    const cellsOf = (drafts: readonly Draft[]): { row: number; column: number }[] =>
      drafts.flatMap(({ rows }) => rows).flatMap(({ row }) => columns.map((column) => ({ row, column })));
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
    if (after) await this.write(after, shifted);
    this.publish(shifted.length > 0 ? await this.read() : after);
  }
}
