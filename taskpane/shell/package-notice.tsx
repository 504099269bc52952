import type { ReactElement } from "react";
import { longDay, type AskToRecordInPackage } from "../../src/api";
import { confirm } from "../kit/confirm";
import { Note } from "../kit/layout";
import { useSession, useStore } from "../kit/session";

const TITLE = "This is a package, not your books";

/** It stands above every screen, since each would otherwise pass for that of the books. */
export function PackageNotice(): ReactElement | undefined {
  const cover = useStore(useSession().openPackage.cover);
  if (!cover) return undefined;
  return <Note title={TITLE}>It is a copy for the CPA, for the period to {longDay(cover.to)}.</Note>;
}

export const askToRecordInPackage: AskToRecordInPackage = () =>
  confirm({
    title: TITLE,
    body: (
      <>
        <p>
          What you record here won't reach your books. If it changes any figure of the package, the package
          will no longer verify.
        </p>
        <p>
          To make working books of it instead, save it under a new name, and delete its Cover, its Tie-out and
          any Signature sheet.
        </p>
      </>
    ),
    yes: "Record in the package",
  });
