import { Chain, GENESIS } from "../../journal/chain";
import type { Checkpoint } from "../../journal/checkpoint";
import type { Row } from "../../journal/row";
import type { Sha256 } from "../../journal/sha256";
import type { Work } from "../../values/progress";

/** What is left of a Journal, and the copies that may hold the rest. */
export interface Remains {
  /** The rows that can still be read on the sheet. */
  readonly rows: readonly Row[];
  /** Every hash on the sheet, those of unreadable rows too. */
  readonly hashes: ReadonlySet<unknown>;
  readonly checkpoint?: Checkpoint;
  readonly copies: readonly Row[];
}

/** A chain from the first row, by its last. */
interface Link {
  readonly row: Row;
  readonly before?: Link;
}

/** How many rival chains are followed through damage. */
const MOST_CHAINS = 6;

function bySeq(rows: readonly Row[]): Map<number, Row[]> {
  const found = new Map<number, Row[]>();
  for (const row of rows) {
    const rivals = found.get(row.seq) ?? [];
    if (rivals.length < MOST_CHAINS) found.set(row.seq, [...rivals, row]);
  }
  return found;
}

/** Each way to put one of the rows on one of the chains. */
function extend(chains: readonly (Link | undefined)[], rows: readonly Row[], chain: Chain): Link[] {
  const links = new Map<string, Link>();
  for (const before of chains) {
    for (const row of rows) {
      const hash = chain.hashOf(before?.row.hash ?? GENESIS, row);
      if (!links.has(hash)) links.set(hash, { row: hash === row.hash ? row : { ...row, hash }, before });
    }
  }
  return [...links.values()];
}

function rowsOf(last: Link | undefined): Row[] {
  const rows: Row[] = [];
  for (let link = last; link; link = link.before) rows.push(link.row);
  return rows.reverse();
}

/**
 * The longest chain from the first row that ends at the checkpoint or at a hash that survives on the sheet.
 * A copy's rows are believed only for that reason, so a poisoned copy gives nothing.
 */
export function* salvage({ rows, hashes, checkpoint, copies }: Remains, sha256: Sha256): Work<Row[]> {
  const chain = new Chain(sha256);
  const candidates = bySeq([...rows, ...copies]);
  const survives = ({ row }: Link): boolean => hashes.has(row.hash) || row.hash === checkpoint?.hash;
  let chains: (Link | undefined)[] = [undefined];
  let best: Link | undefined;
  for (let seq = 1; candidates.has(seq); seq++) {
    const offered = candidates.get(seq) ?? [];
    const links = extend(chains, offered, chain);
    const pinned = links.find(({ row }) => row.hash === checkpoint?.hash);
    const surviving = links.filter(survives);
    const copied = links.filter(
      (link) => !survives(link) && offered.some(({ hash }) => hash === link.row.hash),
    );
    best = pinned ?? surviving[0] ?? best;
    // A row whose Hash cell alone is gone is borne out by a later one, so chains that nothing vouches for go on too.
    const unproven = surviving.length > 0 ? [] : links.filter((link) => !copied.includes(link));
    chains = pinned ? [pinned] : [...surviving, ...copied, ...unproven].slice(0, MOST_CHAINS);
    yield { label: "Piecing the Journal together", done: seq, total: candidates.size };
  }
  return rowsOf(best);
}
