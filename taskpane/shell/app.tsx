import { FluentProvider, Spinner } from "@fluentui/react-components";
import { lazy, Suspense, type ReactElement } from "react";
import { NO_BOOKS, type Session, type Standing } from "../../src/api";
import { QuestionDialog } from "../kit/confirm";
import { Note, Screen } from "../kit/layout";
import { currentVisit, type Visit } from "../kit/navigation";
import { BooksContext, SessionContext, useStore } from "../kit/session";
import { SCREENS } from "../screens";
import { Activity, Notices } from "./activity";
import { ErrorBoundary } from "./error-boundary";
import { NavigationBar } from "./navigation-bar";
import { useOfficeTheme } from "./theme";

const FirstRun = lazy(() => import("../first-run/first-run"));
const Unverified = lazy(() => import("../unverified/unverified"));

function CurrentScreen({ standing, visit }: { standing: Standing; visit: Visit }): ReactElement {
  const screen = SCREENS.find(({ id }) => id === visit.screen);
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
  const screens = SCREENS.filter(({ id, withoutBooks }) => isVerified || withoutBooks || id === "home");
  return (
    <BooksContext value={isVerified ? standing.books : NO_BOOKS}>
      <div className="shell">
        <NavigationBar
          screens={screens}
          current={visit.screen}
          alarm={
            changed.length > 0
              ? "A sheet isn't what the books give, so this workbook doesn't verify"
              : undefined
          }
        />
        <Notices />
        <main key={visit.serial}>
          <ErrorBoundary>
            <Suspense fallback={<Spinner className="empty" delay={300} aria-label="Loading" />}>
              <CurrentScreen standing={standing} visit={visit} />
            </Suspense>
          </ErrorBoundary>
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
