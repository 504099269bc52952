import { describe, expect, test } from "vitest";
import { briefly, caution, cautionOn } from "../../src/books/caution";
import { decide, decideAsRecorded } from "../../src/books/decide";
import { lock } from "../../src/books/periods/lock";
import { dayGiven, rehearsalOn } from "../../src/books/stamp";
import { preview } from "../../src/subjects/preview";
import { booksAfter, cautionsOf, entry, STAMP, STARTED } from "../support/books";

const rent = (date) => entry(date, "6000", "1000", "5000");
const books = booksAfter([...STARTED, rent("2026-01-15")]);

describe("a caution", () => {
  test("changes no record, and isn't raised for a command on record", () => {
    const [fresh, recorded] = [decide, decideAsRecorded].map((judge) =>
      judge(books, rent("2026-01-15"), STAMP),
    );
    expect(fresh.cautions).toHaveLength(1);
    expect(recorded).not.toHaveProperty("cautions");
    expect(fresh.records).toEqual(recorded.records);
    expect(decide(books, rent("2026-01-16"), STAMP)).not.toHaveProperty("cautions");
  });

  test("comes in a batch with its command's place, in order", () => {
    const { cautions } = preview(books, [rent("2026-01-15"), {}, rent("2062-01-15"), rent("2026-01-16")]);
    expect(cautions.map(({ command, code }) => [command, code])).toEqual([
      [0, "repeated-entry"],
      [2, "far-date"],
    ]);
  });

  test("of one kind never buries another", () => {
    const many = ["1", "1", "2", "3", "4"].map((message) => caution("far", message));
    const all = [...many, caution("other", "A"), caution("other", "B")];
    expect(briefly(all, 2).map(({ message }) => message)).toEqual([
      "1",
      "2",
      "And 2 more like that.",
      "A",
      "B",
    ]);
  });

  test("on one command is given its fields, and sees no other command", () => {
    const check = cautionOn(lock, ({ today }, { through }) => [
      caution("x", `${through} on ${today}`, "through"),
    ]);
    const checked = { ...books, rulebook: { ...books.rulebook, cautions: [check] } };
    expect(cautionsOf(checked, { do: "lock", through: "2026-01-31" })).toEqual([
      { code: "x", message: "2026-01-31 on 2026-06-30", field: "through" },
    ]);
    const others = [rent("2026-01-16"), { do: "close", through: "2026-01-31" }];
    expect(others.flatMap((command) => cautionsOf(checked, command))).toEqual([]);
  });

  test("knows the day in a rehearsal only if it is told", () => {
    expect(["2026-03-01", undefined].map((day) => dayGiven(rehearsalOn(day)))).toEqual([
      "2026-03-01",
      undefined,
    ]);
  });
});
