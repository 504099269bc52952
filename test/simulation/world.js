import { append } from "../../src/journal/append";
import { checkpointText } from "../../src/journal/checkpoint";
import { COLUMNS } from "../../src/journal/row";
import { toSerial } from "../../src/values/day";
import { finish } from "../../src/values/progress";
import { Dice } from "../books/random/dice";
import { entry, STARTED, steadyClerk } from "../support/books";
import { auditOf, openSession } from "../support/session";

const NEVER = { noticeMs: 3_600_000, timeoutMs: 3_600_000 };

/** One accountant's workbook, device and add-in, which faults then befall. */
export class World {
  /** By memo, whether the add-in said that the entry was "posted" or "not posted", or couldn't tell. */
  told = new Map();
  /** By memo, how many lines the entry was given. */
  sizes = new Map();
  warnings = [];
  /** A hang lowers it. Otherwise a slow machine would pass for one. */
  timeouts = { ...NEVER };
  #device = new Map();
  #memos = 0;

  /** A read-only workbook is the reviewer's: the accountant's own can be edited. */
  constructor(seed, conditions) {
    this.conditions = { ...conditions, readOnly: false };
    this.dice = new Dice(seed);
    // Excel for Mac began its workbooks in 1904 for many years.
    this.dateSystem = this.dice.pick(conditions?.mac ? [1904] : [1900, 1904]);
    this.locale = this.dice.pick(["en-US", "de-DE"]);
  }

  async open() {
    const storage = {
      read: (name) => this.#device.get(name) ?? "",
      write: (name, text) => this.#device.set(name, text),
    };
    const { dateSystem, locale, timeouts, conditions, host } = this;
    const first = [...STARTED, this.newEntry()];
    Object.assign(
      this,
      await openSession(host ? [] : first, {
        model: host?.model,
        dateSystem,
        locale,
        timeouts,
        storage,
        conditions,
      }),
    );
    if (!host) this.told.set(first.at(-1).memo, "posted");
    const gather = () => this.warnings.push(...this.session.notices.get().map(({ title }) => title));
    this.session.notices.subscribe(gather);
    gather();
  }

  /** Someone else opens the workbook read-only, which ends the accountant's session. */
  review() {
    return openSession([], { model: this.host.model, conditions: { readOnly: true } });
  }

  bePatient() {
    Object.assign(this.timeouts, NEVER);
  }

  newEntry() {
    const memo = `${this.dice.pick(["=SUM(A1)", "-5", "0010", "'x", "Rent"])} #${++this.#memos}`;
    const command = entry(`2026-01-${this.dice.between(10, 28)}`, "6000", "1000", "1234.50", { memo });
    if (this.dice.chance(40)) command.lines.push(...command.lines);
    this.sizes.set(memo, command.lines.length);
    return command;
  }

  /** Posts from the pane, and notes what the user was told. */
  async post() {
    const command = this.newEntry();
    this.told.set(command.memo, "unknown");
    const answer = await this.session.post([command]).catch((error) => error);
    if (answer.ok) this.told.set(command.memo, "posted");
    else if (
      answer.ok === false ||
      /^Nothing was posted|^Someone else|^This workbook is open read-only/.test(answer.message)
    )
      this.told.set(command.memo, "not posted");
    else if (!/^It isn't known/.test(answer.message)) throw answer;
  }

  /** Types an entry on Drafts, with its amount as text in the locale's own way. */
  async typeDraft() {
    const { memo } = this.newEntry();
    this.sizes.set(memo, 2);
    const amount = this.locale === "de-DE" ? "1.234,50" : "1,234.50";
    await this.session.drafts.add([
      [
        { date: { day: "2026-01-15" }, memo, account: "6000", debit: amount },
        { account: "1000", credit: amount },
      ],
    ]);
    return memo;
  }

  /** What a co-author's add-in would write to the Journal as it stands now. Gives the function that writes it. */
  coauthorsPosting() {
    const command = this.newEntry();
    const { rows, tip } = finish(append(auditOf(this.host).tip, [command], steadyClerk()));
    const cells = rows.map((row) =>
      COLUMNS.map(({ field }) => (field === "date" ? toSerial(row.date, this.dateSystem) : row[field])),
    );
    const { model } = this.host;
    const firstRow = model.sheet("Journal").read().length;
    this.told.set(command.memo, "unknown");
    return (origin = "coauthor") => {
      model.sheet("Journal").put(firstRow, 0, cells, origin);
      model.sheet("Books").put(5, 1, [[checkpointText(tip.checkpoint)]], origin);
    };
  }

  /** Gives the function that silently puts the books' sheets back as they are now, as a merge can. */
  snapshot() {
    const sheets = ["Journal", "Books", "Recovery"].map((name) => this.host.model.sheet(name));
    const before = sheets.map((sheet) => sheet.read());
    return () =>
      sheets.forEach((sheet, index) => {
        const cells = sheet
          .read()
          .map((row, down) => row.map((_, across) => before[index][down]?.[across] ?? ""));
        sheet.put(0, 0, cells, "silent");
      });
  }
}
