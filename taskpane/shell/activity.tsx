import { Button, Link } from "@fluentui/react-components";
import { Dismiss16Regular } from "@fluentui/react-icons";
import { useEffect, type ReactElement } from "react";
import type { Notice } from "../../src/api";
import { Buttons, Note } from "../kit/layout";
import { message } from "../kit/messages";
import { currentVisit, go } from "../kit/navigation";
import { useSession, useStore } from "../kit/session";
import { ProgressNote } from "../kit/progress";
import { ModeNotices } from "./mode-notices";
import { PackageNotice } from "./package-notice";

const SUCCESS_SHOWN_MS = 8_000;

function DismissButton({ onClick }: { readonly onClick: () => void }): ReactElement {
  return (
    <Button
      appearance="transparent"
      size="small"
      aria-label="Dismiss"
      icon={<Dismiss16Regular />}
      onClick={onClick}
    />
  );
}

function NoticeNote({ notice }: { readonly notice: Notice }): ReactElement {
  const session = useSession();
  const { id, title, entries = [] } = notice;
  function open(screen: string, entry: number, action: string): void {
    if (entries.length === 1) session.notices.dismiss(id);
    go(screen, { entry, action });
  }
  return (
    <Note
      intent="warning"
      title={title}
      action={<DismissButton onClick={() => session.notices.dismiss(id)} />}
    >
      {notice.message}
      {entries.map((entry) => (
        <Buttons key={entry}>
          <Button size="small" onClick={() => open("post", entry, "correct")}>
            Correct entry {entry}
          </Button>
          <Button
            size="small"
            aria-label={`Reverse entry ${entry}`}
            onClick={() => open("journal", entry, "reverse")}
          >
            Reverse
          </Button>
        </Buttons>
      ))}
    </Note>
  );
}

/** What the session has to tell. Each stays, above whichever screen is open, until it is dismissed. */
export function Notices(): ReactElement {
  const notices = useStore(useSession().notices);
  return (
    <aside className="notices" aria-label="Notices" aria-live="assertive">
      <PackageNotice />
      <ModeNotices />
      {notices.map((notice) => (
        <NoticeNote key={notice.id} notice={notice} />
      ))}
    </aside>
  );
}

/** The foot of the pane: work under way, and how the last action ended. */
export function Activity(): ReactElement {
  const session = useSession();
  const progress = useStore(session.progress);
  const isWaiting = useStore(session.isWaiting);
  const last = useStore(message);
  useEffect(() => {
    if (last?.intent !== "success") return undefined;
    const timer = setTimeout(() => message.set(undefined), SUCCESS_SHOWN_MS);
    return () => clearTimeout(timer);
  }, [last]);
  // A failure belongs to the screen that it happened on.
  useEffect(
    () => currentVisit.subscribe(() => message.get()?.intent === "error" && message.set(undefined)),
    [],
  );
  return (
    <footer className="activity" aria-live="polite">
      {isWaiting && (
        <Note title="Waiting for Excel">If you are typing in a cell, press Enter or Esc there.</Note>
      )}
      <ProgressNote progress={progress} />
      {last && (
        <Note intent={last.intent} action={<DismissButton onClick={() => message.set(undefined)} />}>
          {last.text}{" "}
          {last.entry !== undefined && (
            <Link inline onClick={() => go("journal", { entry: last.entry })}>
              Open it
            </Link>
          )}
        </Note>
      )}
    </footer>
  );
}
