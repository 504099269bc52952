import { wording } from "../../../books/wording";

interface Recorded {
  readonly name: string;
  readonly version: number;
  readonly note?: string;
}

export const set = wording(
  ({ name, version, cells, note }: Recorded & { readonly cells: number }, spell) =>
    `Recorded version ${version} of the budget ${name}, setting ${spell.count(cells, "amount")}${spell.remark(note)}`,
);

export const restored = wording(
  ({ name, version, restores, note }: Recorded & { readonly restores: number }, spell) =>
    `Restored version ${restores} of the budget ${name} as version ${version}${spell.remark(note)}`,
);

export const renamed = wording(
  ({ name, to }: { readonly name: string; readonly to: string }) => `Renamed the budget ${name} to ${to}`,
);

export const withdrawn = wording((name: string) => `Withdrew the budget ${name}`);
