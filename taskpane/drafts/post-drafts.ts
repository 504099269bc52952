import { countOf, longDay, type Session } from "../../src/api";
import { choose } from "../kit/confirm";
import { announce, announceFailure } from "../kit/messages";

const WITH_FAR = "Post them all";
const WITHOUT_FAR = "Post only the others";

/** Posts the drafts that are ready. It asks first about any whose date is far from the rest. */
export async function postDrafts({ drafts, standing }: Session): Promise<void> {
  if (standing.get().status !== "verified") return;
  await drafts.refresh();
  const { entries, ready, far, problem } = drafts.summary.get();
  if (ready === 0)
    return announceFailure(problem ?? "No draft is ready. The Status column says what each one needs.");

  let choice: string | undefined = WITHOUT_FAR;
  if (far > 0) {
    const days = entries.flatMap((draft) =>
      draft.verdict === "ready" && draft.isFar ? [draft.entry.date] : [],
    );
    const examples = [...new Set(days)].slice(0, 3).map(longDay).join("; ");
    choice = await choose({
      title: far === 1 ? "Is the date right?" : "Are the dates right?",
      body: `${countOf(far, "draft is", "drafts are")} dated more than six months from any posted entry (${examples}). Check the year.`,
      choices: far < ready ? [WITH_FAR, WITHOUT_FAR] : [WITH_FAR],
    });
  }
  if (choice === undefined) return;

  const posted = await drafts.post({ withFarDates: choice === WITH_FAR });
  const left =
    posted.left === 0 ? "" : ` ${countOf(posted.left, "draft stays", "drafts stay")} on the sheet.`;
  announce(`Posted ${countOf(posted.entries.length, "entry", "entries")}.${left}`);
}
