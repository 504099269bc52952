// Whether a bank's line is about another of the books' parties than the one that it would be matched for.
import type { Books } from "../../../books/books";
import type { Party } from "../../../subjects/parties/rules/model";
import { groupsByKey } from "../../../values/lists";
import type { BankLine } from "../statement";
import type { Counterpart } from "./counterparts";
import type { Match } from "./match";
import {
  compareFits,
  fitOfName,
  isSameName,
  mentionOfParty,
  namedIn,
  type NameFit,
  type Named,
} from "./names";

/** A party that a text names. */
interface Candidate {
  readonly party: Party;
  readonly fit: NameFit;
}

interface Reading {
  readonly named: Named;
  /** The best fit first. */
  readonly candidates: readonly Candidate[];
}

/** Its name stands on the lines of all whose money it passes on. */
const isGoBetween = ({ roles }: Party): boolean => roles.includes("bank") || roles.includes("platform");

/** "Acme Corp" is all there in ACME CORPORATION WEST, and only the list of parties shows that it isn't meant. */
export class OtherParties {
  private readonly byFirstWord: ReadonlyMap<string, readonly Party[]>;
  private readonly readings = new Map<string, Reading>();

  constructor({ parties }: Books) {
    this.byFirstWord = groupsByKey(parties.list.toArray(), ({ name }) => mentionOfParty(name).words[0] ?? "");
  }

  /** The party that the line names better than the counterpart's own, or as well if it has only part of that name. */
  namedBy({ description }: BankLine, counterpart: Counterpart): string | undefined {
    const { named, candidates } = this.read(description);
    const own = candidates.length > 0 ? this.partiesOf(counterpart) : [];
    const [ownFit] = own.map((name) => fitOfName(named, name)).sort(compareFits);
    if (!ownFit) return undefined;
    const isRival = ({ party, fit }: Candidate): boolean => {
      if (own.includes(party.name) || (isGoBetween(party) && !ownFit.leads)) return false;
      const order = compareFits(fit, ownFit);
      return order < 0 || (order === 0 && !ownFit.isWhole);
    };
    return candidates.find(isRival)?.party.name;
  }

  /** The match as it is, or else for the user to tick, with the name that speaks against it. */
  checked(match: Match): Match {
    const [otherParty] = match.lines.flatMap((line) =>
      match.counterparts.flatMap((counterpart) => this.namedBy(line, counterpart) ?? []),
    );
    return otherParty === undefined ? match : { ...match, reason: "otherParty", otherParty };
  }

  /** An entry without a party is taken to be with the one that its memo names best. */
  private partiesOf({ parties = [], memo, transferWith }: Counterpart): readonly string[] {
    if (parties.length > 0 || transferWith) return parties;
    return this.read(memo)
      .candidates.slice(0, 1)
      .map(({ party }) => party.name);
  }

  private read(text: string): Reading {
    const known = this.readings.get(text);
    if (known) return known;
    const named = namedIn(text);
    const candidates = [...new Set(named.words)]
      .flatMap((word) => this.byFirstWord.get(word) ?? [])
      .filter(({ name }) => isSameName(named, mentionOfParty(name)))
      .map((party) => ({ party, fit: fitOfName(named, party.name) }))
      .sort((a, b) => compareFits(a.fit, b.fit));
    this.readings.set(text, { named, candidates });
    return { named, candidates };
  }
}
