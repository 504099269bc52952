export interface Candidate {
  readonly value: string;
  readonly label: string;
  /** Another way to name it in full, such as an account's name without its code. */
  readonly name?: string;
  /** Shown under the label, and searched too. */
  readonly detail?: string;
}

const plain = (text: string): string => text.trim().replace(/\s+/g, " ").toLowerCase();

/** Whether the text holds every word of the query, in any order and any case. */
export function hasWords(text: string, query: string): boolean {
  const lower = text.toLowerCase();
  return plain(query)
    .split(" ")
    .every((word) => lower.includes(word));
}

function isNamedBy({ value, label, name = label }: Candidate, text: string): boolean {
  return [value, label, name].map(plain).includes(plain(text));
}

/** The one candidate that the text names in full, whatever its letter case and spacing. */
export function candidateNamed(candidates: readonly Candidate[], text: string): Candidate | undefined {
  const [only, other] = candidates.filter((candidate) => isNamedBy(candidate, text));
  return candidates.find(({ value }) => value === text.trim()) ?? (other ? undefined : only);
}

const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

/** Whether each word of the query begins a word of the candidate. "Ann Lee" is only inside "Joanne Leeds". */
export function isLikely({ label, detail = "" }: Candidate, query: string): boolean {
  const words = wordsOf(`${label} ${detail}`);
  return wordsOf(query).every((typed) => words.some((word) => word.startsWith(typed)));
}

function rankOf(candidate: Candidate, query: string): number {
  const [text, wanted] = [plain(candidate.label), plain(query)];
  const tests = [
    candidate.value === query,
    isNamedBy(candidate, query),
    text.startsWith(wanted),
    text.endsWith(` ${wanted}`) || text.endsWith(`:${wanted}`),
    text.includes(` ${wanted}`) || text.includes(`:${wanted}`),
    hasWords(text, query) && isLikely(candidate, query),
    isLikely(candidate, query),
    true,
  ];
  return tests.indexOf(true);
}

/** Those that hold every word of the query, the closest first. */
export function searchCandidates(candidates: readonly Candidate[], query: string): readonly Candidate[] {
  if (query === "") return candidates;
  return candidates
    .filter(({ value, label, detail = "" }) => value === query || hasWords(`${label} ${detail}`, query))
    .map((candidate) => ({ candidate, rank: rankOf(candidate, query) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ candidate }) => candidate);
}
