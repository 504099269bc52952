import { FluentProvider, Spinner } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { NO_BOOKS, type Session, type Standing } from "../../src/api";
import { OldStatuses } from "../drafts/old-statuses";
import { QuestionDialog } from "../kit/confirm";
import { Note, Screen } from "../kit/layout";
import { currentVisit, type Visit } from "../kit/navigation";
import { BooksContext, SessionContext, useStore } from "../kit/session";
import { SCREENS } from "../screens";
import { Activity, Notices } from "./activity";
import { ErrorBoundary } from "./error-boundary";
import { loadedLater } from "./loaded-later";
import { NavigationBar } from "./navigation-bar";
import { useOfficeTheme } from "./theme";
import { useSearching } from "./use-searching";

const FirstRun = loadedLater(() => import("../first-run/first-run"));
const Unverified = loadedLater(() => import("../unverified/unverified"));
const Search = loadedLater(() => import("../search/search"));
const VIEWS = new Map(
  SCREENS.map(({ id, load, withoutBooks }) => [id, { View: loadedLater(load), withoutBooks }]),
);

function CurrentScreen({ standing, visit }: { standing: Standing; visit: Visit }): ReactElement {
  const screen = VIEWS.get(visit.screen);
  if (!screen) throw new Error(`There is no screen called “${visit.screen}”.`);
  if (standing.status === "opening") return <Spinner className="empty" label="Opening the books…" />;
  if (standing.status === "verified" || screen.withoutBooks) return <screen.View {...visit.target} />;
  return standing.status === "no-books" ? <FirstRun {...visit.target} /> : <Unverified standing={standing} />;
}

function Shell({ session }: { readonly session: Session }): ReactElement {
  const standing = useStore(session.standing);
  const visit = useStore(currentVisit);
  const { changed } = useStore(session.sheetWatch.findings);
  const isVerified = standing.status === "verified";
  const searching = useSearching(visit.serial, isVerified);
  return (
    <BooksContext value={isVerified ? standing.books : NO_BOOKS}>
      <div className="shell">
        <NavigationBar
          current={visit.screen}
          searching={searching}
          alarm={
            changed.length > 0
              ? "A sheet isn't what the books give, so this workbook doesn't verify"
              : undefined
          }
        />
        <Notices />
        <OldStatuses />
        <main key={visit.serial}>
          <div hidden={searching.isOpen}>
            <ErrorBoundary>
              <CurrentScreen standing={standing} visit={visit} />
            </ErrorBoundary>
          </div>
          {searching.isOpen && (
            <ErrorBoundary>
              <Search onClose={searching.close} />
            </ErrorBoundary>
          )}
        </main>
        <Activity />
      </div>
      <QuestionDialog />
    </BooksContext>
  );
}

export function App({ session }: { readonly session: Session }): ReactElement {
  return (
    <FluentProvider theme={useOfficeTheme()}>
      <SessionContext value={session}>
        <Shell session={session} />
      </SessionContext>
    </FluentProvider>
  );
}

/** For a page that has no workbook to talk to. */
export function NotConnected({ reason }: { readonly reason: string }): ReactElement {
  return (
    <FluentProvider theme={useOfficeTheme()}>
      <main className="shell">
        <Screen title="Witness Books couldn't start">
          <Note intent="error">{reason}</Note>
        </Screen>
      </main>
    </FluentProvider>
  );
}
