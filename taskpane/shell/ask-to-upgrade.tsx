import { LATEST_FORMAT, type AskToUpgrade } from "../../src/api";
import { confirm } from "../kit/confirm";

export const askToUpgrade: AskToUpgrade = (workbook) => {
  const which = workbook === "open" ? "this workbook" : "the new workbook";
  return confirm({
    title: `Mark ${which} as format ${LATEST_FORMAT}?`,
    body: (
      <>
        <p>
          These books were kept with an earlier version of Witness Books. To record anything more, {which} has
          to be marked as format {LATEST_FORMAT}, by one new row in its Journal. Nothing already recorded
          changes.
        </p>
        <p>
          Afterwards, an earlier version of Witness Books or an earlier verifier page will ask to be updated
          before it opens these books, so tell anyone you share them with. The mark can't be taken off.
        </p>
      </>
    ),
    yes: `Mark as format ${LATEST_FORMAT}`,
  });
};
