import type { Books } from "../../../books/books";
import type { Place } from "../../../interchange/source";
import { someOf } from "../../../subjects/checklist-item";
import { makeCommand } from "../../../subjects/make-command";
import { gistOf } from "../../../subjects/parties/input-checks/similar-name";
import { findParty, nameKey } from "../../../subjects/parties/rules/lookup";
import type { PartyRole } from "../../../subjects/parties/rules/model";
import type { Command } from "../../../subjects/registry";
import { countOf } from "../../../values/text";
import { hasNineDigits } from "../../../values/tin";
import type { Remarks } from "../doubts";
import { asName, withoutNineDigits } from "../marks";

const MOST_NAMED = 5;

/** The parties that a source's names stand for: those of the books, and those that the import must add. */
export class Directory {
  /** From each name that the source uses, in lower case, to the party's. */
  private readonly names = new Map<string, string>();
  private readonly byGist: Map<string, string>;
  private readonly added = new Map<string, Set<PartyRole>>();

  constructor(
    private readonly books: Books,
    private readonly remarks: Remarks,
  ) {
    this.byGist = new Map(books.parties.list.reverse().map(({ name }) => [gistOf(name), name] as const));
  }

  /** The name of the party that is meant. */
  partyNamed(written: string, place: Place): string {
    const key = nameKey(written.replace(/\s+/g, " "));
    const party = this.names.get(key) ?? this.firstMeet(written, place);
    this.names.set(key, party);
    return party;
  }

  /** A party that the books already have keeps the roles that the user gave it. */
  use(party: string, role: PartyRole): void {
    if (findParty(this.books, party)) return;
    this.added.set(party, (this.added.get(party) ?? new Set<PartyRole>()).add(role));
  }

  finish(): void {
    if (this.added.size === 0) return;
    const names = someOf([...this.added.keys()], MOST_NAMED);
    const message = `${countOf(this.added.size, "name becomes a party", "names become parties")}: ${names}. Check their roles under Customers and vendors. None is on the 1099 worksheet until you put it there.`;
    this.remarks.note("notice", message);
  }

  get commands(): Command[] {
    return [...this.added].map(([name, seen]) => {
      // Paying a bill, say, shows less of what someone is than the bill did.
      const telling = [...seen].filter((role) => role !== "other");
      return makeCommand({ do: "addParty", name, roles: telling.length > 0 ? telling : ["other"] });
    });
  }

  private firstMeet(written: string, place: Place): string {
    const name = withoutNineDigits(asName(written));
    if (hasNineDigits(written)) {
      const message = `This name holds nine digits, which could be a taxpayer number, so it is kept as “${name}”.`;
      this.remarks.note("notice", message, place);
    }
    const known = findParty(this.books, name)?.name;
    if (known !== undefined) return known;
    const alike = this.byGist.get(gistOf(name));
    if (alike === undefined) this.byGist.set(gistOf(name), name);
    if (alike === undefined || nameKey(alike) === nameKey(name)) return alike ?? name;
    const message = `“${name}” is much like “${alike}”. As one party, they have one balance and one 1099 total.`;
    return this.remarks.ask({ kind: "names", message, place }, "same") === "same" ? alike : name;
  }
}
