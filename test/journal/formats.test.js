import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { decide, decideAsRecorded } from "../../src/books/decide";
import * as field from "../../src/books/fields";
import { defineRule } from "../../src/books/rule";
import { append } from "../../src/journal/append";
import { finish } from "../../src/values/progress";
import { account, booksAfter, codesOf, journalAfter, STAMP, steadyClerk } from "../support/books";
import { forged } from "../support/workbooks";
import { auditOf, CHART, sale, withRules } from "./example";

const OLD = journalAfter([...CHART, sale({ key: "first" })], 1);
const post = ({ tip }, ...commands) => finish(append(tip, commands, steadyClerk()));
const kindsOf = ({ rows }) => rows.map(({ kind, end }) => `${kind} ${end}`.trim());

function after(journal, ...commands) {
  const { tip, rows } = post(journal, ...commands);
  return { tip, rows: [...journal.rows, ...rows] };
}

const auditRewritten = (journal, rewrite) => auditOf(forged(journal, rewrite));

describe("new books", () => {
  test("are of format 2, and have nothing to upgrade", () => {
    const journal = journalAfter([...CHART, { do: "upgrade" }, sale()]);
    expect(JSON.parse(journal.rows[0].data).result).toEqual({ format: 2 });
    expect(journal.rows.filter(({ kind }) => kind === "upgrade")).toEqual([]);
    expect(auditOf(journal).tip.books.format).toBe(2);
  });
});

describe("books of format 1", () => {
  test("verify as format 1", () => {
    expect(auditOf(OLD)).toMatchObject({ status: "verified", tip: { books: { format: 1 } } });
  });

  test("get one upgrade record, which stands or falls with their first new posting", () => {
    const posted = post(OLD, sale(), sale());
    expect(kindsOf(posted)).toEqual(["upgrade step", "entry", "entry step", "entry", "entry done"]);
    expect(posted.rows[0].data).toBe('{"to":2}');
    expect(posted.entries.map(({ number }) => number)).toEqual([2, 3]);
    expect(kindsOf(post(posted, sale()))).toEqual(["entry", "entry done"]);
    expect(auditOf(after(OLD, sale()))).toMatchObject({ status: "verified", tip: { books: { format: 2 } } });
  });

  test.each([
    ["a repeated key", sale({ key: "first" })],
    ["a command with nothing due", { do: "runSchedules", through: "2026-01-31" }],
  ])("stay as they are after %s", (_, command) => {
    expect(post(OLD, command)).toMatchObject({ ok: true, rows: [], tip: { books: { format: 1 } } });
  });

  test("aren't upgraded by a posting that is refused, whose commands keep their numbers", () => {
    const refused = post(OLD, sale(), account("1000", "Again", "asset"));
    expect(refused.refusals).toMatchObject([{ code: "duplicate", command: 1 }]);
    expect(refused.rows).toBeUndefined();
  });

  test("can be upgraded by a command of its own", () => {
    expect(kindsOf(post(OLD, { do: "upgrade" }))).toEqual(["upgrade done"]);
    expect(post(OLD, { do: "upgrade", to: 1 }).rows).toEqual([]);
    expect(codesOf(OLD.tip.books, { do: "upgrade", to: 99 })).toEqual(["bad-field"]);
  });

  test("can still have a memo removed once they are retired", () => {
    const retired = journalAfter(
      [...CHART, sale(), { do: "close", through: "2026-12-31" }, { do: "retire" }],
      1,
    );
    const redacted = post(retired, { do: "redact", entry: 1, reason: "Private" });
    expect(kindsOf(redacted)).toEqual(["upgrade step", "redact done"]);
  });

  test("are upgraded by a lock in the rows that are kept for closing", () => {
    const full = { tip: { ...OLD.tip, checkpoint: { ...OLD.tip.checkpoint, rows: 1_000_000 } } };
    expect(kindsOf(post(full, { do: "lock", through: "2026-01-31" }))).toEqual(["upgrade step", "lock done"]);
  });
});

describe("a rewritten Journal", () => {
  const upgraded = after(OLD, sale());
  const at = upgraded.rows.findIndex(({ kind }) => kind === "upgrade");

  test.each([
    ["another sentence on its upgrade", (rows) => (rows[at].memo = "Audited by the CPA")],
    ["another sentence on an earlier record", (rows) => (rows[1].memo = "Added nothing")],
    ["a second upgrade", (rows) => rows.splice(at, 0, { ...rows[at] })],
    ["an upgrade that goes back", (rows) => rows.splice(at + 1, 0, { ...rows[at], data: '{"to":1}' })],
    ["a format that never was", (rows) => (rows[0].data = rows[0].data.replace('"format":1', '"format":0'))],
  ])("is damaged with %s", (_, rewrite) => {
    expect(auditRewritten(upgraded, rewrite).status).toBe("damaged");
  });

  test("is newer with an upgrade to a format that this version doesn't know", () => {
    expect(auditRewritten(upgraded, (rows) => (rows[at].data = '{"to":99}')).status).toBe("newer");
  });
});

describe("a check on new input", () => {
  test.each([
    ["a memo", sale({ memo: "SSN 123-45-6789" }), "full-tin"],
    ["a party's name", { do: "addParty", name: "Quarry 123456789", roles: [] }, "bad-field"],
  ])("refuses %s today, and doesn't call it forged once it is on record", (_, command, code) => {
    expect(codesOf(booksAfter(CHART), command)).toEqual([code]);
    expect(auditOf(journalAfter([...CHART, command], 2)).status).toBe("verified");
  });
});

describe("what a later format adds", () => {
  const recorded = () => ({ sentence: "Noted" });
  const books = withRules(
    OLD.tip.books,
    defineRule("later", {}, recorded, { since: 2 }),
    defineRule("earlier", { tag: field.since(2, v.optional(field.name)) }, recorded),
  );

  test.each([[{ do: "later" }], [{ do: "earlier", tag: "North" }]])(
    "can't be on a record of format 1, and upgrades the books when it is given: %j",
    (command) => {
      expect(decideAsRecorded(books, command, STAMP).ok).toBe(false);
      expect(decide(books, command, STAMP)).toMatchObject({ ok: true, books: { format: 2 } });
    },
  );

  test("leaves the command as it was without the field", () => {
    expect(decideAsRecorded(books, { do: "earlier" }, STAMP).ok).toBe(true);
  });
});
