import { createRoot } from "react-dom/client";
import { registerFunctions } from "../functions/register";
import { connectWorkbook, keepLatestInView, Session, Store, type Standing } from "../src/api";
import { deviceStorage } from "./kit/device-storage";
import { announceFailure, messageOf } from "./kit/messages";
import { authorName } from "./kit/preferences";
import { App, NotConnected } from "./shell/app";
import { askToUpgrade } from "./shell/ask-to-upgrade";
import { askToRecordInPackage } from "./shell/package-notice";
import { registerRibbon } from "./shell/ribbon";
import { followSelection } from "./trace/follow-selection";
import "./kit/kit.css";
import "./shell/shell.css";

const root = createRoot(document.getElementById("root") ?? document.body);

async function start(): Promise<void> {
  const session = new Session(await connectWorkbook(), deviceStorage, askToUpgrade, askToRecordInPackage);
  session.author = authorName.get();
  authorName.subscribe(() => (session.author = authorName.get()));
  registerFunctions(session);
  registerRibbon(session);
  root.render(<App session={session} />);
  session.sheetWatch.start().catch(announceFailure);
  // Listening may empty Excel's undo list, so it starts before the user can have typed much.
  followSelection(session).catch(announceFailure);
  keepLatestInView(session).catch(announceFailure);
  session.start().catch(announceFailure);
}

/** The cells say why too, or they would stay #BUSY! while the pane is closed. */
function explainFailure(error: unknown): void {
  const message = messageOf(error);
  root.render(<NotConnected reason={message} />);
  registerFunctions({
    standing: new Store<Standing>({ status: "unreadable", message }),
    dateSystem: () => 1900,
  });
}

start().catch(explainFailure);
