import { List } from "immutable";
import * as v from "valibot";
import { columns, sum } from "../../../kernel/balance";
import { largestAmount } from "../../../kernel/entry";
import { longDay } from "../../../values/day";
import type { Books } from "../../../books/books";
import { roleAccount } from "../../../books/chart/roles";
import { checkChosen } from "../../../books/dimensions/inherited";
import { byTags, linesFor } from "../../../books/dimensions/shares";
import { AmountReader, tooLarge } from "../../../books/entries/amounts";
import { MOST_LINES, tooManyLines } from "../../../books/entries/checks";
import * as field from "../../../books/fields";
import { checkOpenDay } from "../../../books/periods/checks";
import { refusal, type Refusal } from "../../../books/refusal";
import { defineRule, type CommandOf, type IfNew, type Plan, type PlannedEntry } from "../../../books/rule";
import { checkParty } from "../../parties/rules/checks";
import { checkNotEntered } from "../input-checks/repeated-bill";
import { checkOpposite, ensureControl } from "./control";
import { timingOf } from "./due";
import { givenLines, readLines } from "./lines";
import { mentionOf, originOf, partyNameOf, referenceKey } from "./lookup";
import { debitsControl, KINDS, type Document, type DocumentKind } from "./model";
import { changeDocuments, withDocument } from "./store";
import * as say from "./wording";

const CREDIT_FIELDS = {
  id: field.name,
  party: field.name,
  date: field.day,
  lines: givenLines,
  ref: field.optionalName,
  memo: field.optionalMemo,
};
const FIELDS = { ...CREDIT_FIELDS, terms: field.optionalName, due: v.optional(field.day) };

/** One series of numbers serves every kind, so that a number alone says what is being paid. */
export function checkNumberIsFree(books: Books, id: string): Refusal[] {
  const holder = books.documents.byId.get(id);
  if (!holder) return [];
  const message = `The number ${id} already belongs to ${mentionOf(holder)} (${partyNameOf(books, holder)}, ${longDay(holder.date)}). Choose another.`;
  return [refusal("duplicate", message, "id")];
}

/**
 * The control account has a line for each set of tags. They come last, so that each other line has the place
 * that it has on the document.
 */
function entryOf(books: Books, document: Document): PlannedEntry {
  const { id, kind, party, date, lines, control } = document;
  const sign = debitsControl(kind) ? 1n : -1n;
  return {
    date,
    memo: say.issueMemo(books, document),
    ref: document.ref && kind === "bill" ? document.ref : id,
    party,
    origin: originOf(id),
    lines: [
      ...lines.map(({ account, amount, memo, project, dimensions }) => ({
        ...columns(account, -sign * amount),
        memo,
        project,
        dimensions,
      })),
      ...linesFor(control, sign, byTags(lines)),
    ],
  };
}

function record(books: Books, document: Document): Books {
  const key = referenceKey(books, document);
  const now = withDocument(books, { ...document, entry: books.entries.size });
  if (key === undefined) return now;
  const byReference = now.documents.byReference.update(key, [], (ids) => [...ids, document.id]);
  return changeDocuments(now, { byReference });
}

function issue(
  books: Books,
  kind: DocumentKind,
  command: CommandOf<typeof FIELDS>,
  ifNew: IfNew,
): Plan | Refusal[] {
  if (command.lines.length >= MOST_LINES) return [tooManyLines()];
  const { role } = KINDS[kind];
  const control = roleAccount(books, role);
  const amounts = new AmountReader(books);
  const lines = readLines(books, command.lines, amounts);
  const total = sum(lines.map(({ amount }) => amount));
  const timing = timingOf(command, total);
  const refusals = [
    ...checkNumberIsFree(books, command.id),
    ...checkParty(books, command.party, "party"),
    ...checkOpenDay(books.periods, command.date, "date"),
    ...lines.flatMap(({ account }, index) =>
      checkOpposite(books, control, account, `lines.${index}.account`),
    ),
    ...lines.flatMap(({ dimensions }, index) =>
      checkChosen(books, dimensions, `lines.${index}.dimensions`, ifNew),
    ),
    ...amounts.refusals,
    ...(total > largestAmount() ? [tooLarge(books, "lines")] : []),
  ];
  if ("code" in timing) return [...refusals, timing];

  const party = partyNameOf(books, command);
  const document = { ...command, ...timing, kind, party, lines, total, control, settlements: List<never>() };
  refusals.push(...ifNew(() => checkNotEntered(books, document)));
  if (refusals.length > 0) return refusals;
  return {
    sentence: say.issued(books, document),
    effects: [...ensureControl(books, role), { entry: entryOf(books, document) }],
    apply: (now) => record(now, document),
  };
}

export const ISSUING_RULES = [
  ...(["invoice", "bill"] as const).map((kind) =>
    defineRule(kind, FIELDS, (books, command, ifNew) => issue(books, kind, command, ifNew)),
  ),
  ...(["creditNote", "vendorCredit"] as const).map((kind) =>
    defineRule(kind, CREDIT_FIELDS, (books, command, ifNew) =>
      issue(books, kind, { ...command, due: command.date }, ifNew),
    ),
  ),
];
