import type { Account } from "../chart/model";
import type { PostedLine } from "../ledger/ledger";
import { wording } from "../wording";
import type { Dimensions, SplitPart } from "./model";

export const added = wording(
  ({ name, values, isNew }: { name: string; values: string[]; isNew: boolean }, spell) =>
    `Added ${isNew ? "the dimension" : "to"} ${name}${spell.remark(values.join(", "))}`,
);

interface Standing {
  readonly name: string;
  readonly active: boolean;
}

export const changed = wording(
  ({ what, before, after }: { what: string; before: Standing; after: Standing }) => {
    const changes = [
      ...(after.name === before.name ? [] : [`renamed ${after.name}`]),
      ...(after.active === before.active ? [] : [after.active ? "brought back" : "retired"]),
    ];
    return `Changed ${what} ${before.name}: ${changes.join(", ")}`;
  },
);

export const required = wording(
  ({ account, name, required }: { account: Account; name: string; required: boolean }, spell) =>
    `${spell.account(account)} ${required ? "now" : "no longer"} requires ${name}`,
);

interface Change {
  readonly posted: PostedLine;
  /** Of the dimensions that change, in the order of the books. */
  readonly names: readonly string[];
}

const lineOf = ({ entry, index }: PostedLine): string => `line ${index + 1} of entry ${entry.number}`;

function tagsOf(names: readonly string[], tags: Dimensions | undefined): string {
  return names.map((name) => (tags?.[name] ? `${name} ${tags[name]}` : `no ${name}`)).join(", ");
}

export const retagged = wording(
  ({ posted, names, tags }: Change & { tags?: Dimensions }) =>
    `Tagged ${lineOf(posted)}: ${tagsOf(names, tags)}`,
);

export const split = wording(({ posted, names, split }: Change & { split: readonly SplitPart[] }) => {
  const parts = split.map(({ weight, dimensions }) => `${weight} to ${tagsOf(names, dimensions)}`);
  return `Split ${lineOf(posted)} by weight: ${parts.join("; ")}`;
});
