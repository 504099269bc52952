import { labelOf, type Account } from "../chart/model";

const MOST_SLIPS = 2;

/** Whether so many wrong, missing, extra or swapped characters, or fewer, turn one text into the other. */
function isWithin(slips: number, a: string, b: string): boolean {
  if (a === b) return true;
  if (slips === 0 || Math.abs(a.length - b.length) > slips) return false;
  let same = 0;
  while (a[same] === b[same]) same++;
  const after = (inA: number, inB: number): boolean =>
    isWithin(slips - 1, a.slice(same + inA), b.slice(same + inB));
  const isSwap = a[same] === b[same + 1] && a[same + 1] === b[same];
  return (isSwap && after(2, 2)) || after(1, 1) || after(1, 0) || after(0, 1);
}

function nearest(accounts: readonly Account[], typed: string): Account | undefined {
  const spellings = ({ code, name }: Account): string[] => [code.toLowerCase(), name.toLowerCase()];
  const allowed = Math.min(MOST_SLIPS, Math.floor(typed.length / 3));
  for (let slips = 0; slips <= allowed; slips++) {
    const near = accounts.find((account) => spellings(account).some((text) => isWithin(slips, typed, text)));
    if (near) return near;
  }
  if (typed.length < 3) return undefined;
  return accounts.find((account) => spellings(account).some((text) => text.includes(typed)));
}

/** What to tell someone whose text is no account's code or name. */
export function suggestAccount(accounts: readonly Account[], typed: string): string {
  const padded = accounts.find(({ code }) => /^[\d.]+$/.test(code) && String(Number(code)) === typed);
  if (padded) {
    return `For ${labelOf(padded)}, give the code as text, "${padded.code}", since a number drops its zeros.`;
  }
  const near = nearest(accounts, typed.toLowerCase());
  return near ? `Did you mean ${labelOf(near)}?` : "Check its code or name under Accounts.";
}
