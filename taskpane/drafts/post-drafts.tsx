import { cautionsOf, countOf, rowsInWords, type Draft, type Session } from "../../src/api";
import { CautionList } from "../kit/cautions";
import { choose } from "../kit/confirm";
import { announce, announceFailure } from "../kit/messages";

const ONLY_THE_OTHERS = "Post only the others";

/** Gives the cautioned drafts that are to be posted anyway, or undefined if nothing is to be posted. */
async function askAbout(cautioned: readonly Draft[], ready: number): Promise<readonly Draft[] | undefined> {
  if (cautioned.length === 0) return [];
  const cautions = cautioned.flatMap((draft) =>
    cautionsOf(draft).map((one) => ({ ...one, message: `${rowsInWords(draft.rows)}: ${one.message}` })),
  );
  const all = ready === 1 ? "Post it anyway" : "Post them all";
  const choice = await choose({
    title: `${countOf(cautioned.length, "draft needs", "drafts need")} a second look`,
    body: <CautionList cautions={cautions} />,
    choices: cautioned.length < ready ? [all, ONLY_THE_OTHERS] : [all],
  });
  if (choice === undefined) return undefined;
  return choice === all ? cautioned : [];
}

/** Posts the drafts that are ready. It asks first about any that are probably mistakes. */
export async function postDrafts({ drafts, standing }: Session): Promise<void> {
  if (standing.get().status !== "verified") return;
  await drafts.refresh();
  const { entries, ready, problem } = drafts.summary.get();
  if (ready === 0)
    return announceFailure(problem ?? "No draft is ready. Drafts, in this pane, says what each one needs.");

  const cautioned = entries.filter((draft) => cautionsOf(draft).length > 0);
  const accepted = await askAbout(cautioned, ready);
  if (!accepted) return;

  const posted = await drafts.post({ accepted });
  const left =
    posted.left === 0 ? "" : ` ${countOf(posted.left, "draft stays", "drafts stay")} on the sheet.`;
  announce(`Posted ${countOf(posted.entries.length, "entry", "entries")}.${left}`);
}
