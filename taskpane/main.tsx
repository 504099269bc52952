import { createRoot } from "react-dom/client";
import { registerFunctions } from "../functions/register";
import { connectWorkbook, Session } from "../src/api";
import { deviceStorage } from "./kit/device-storage";
import { announceFailure, messageOf } from "./kit/messages";
import { authorName } from "./kit/preferences";
import { App, NotConnected } from "./shell/app";
import { askToUpgrade } from "./shell/ask-to-upgrade";
import { askToRecordInPackage } from "./shell/package-notice";
import { registerRibbon } from "./shell/ribbon";
import { followSelection } from "./trace/selection";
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
  session
    .start()
    .then(() => followSelection(session))
    .catch(announceFailure);
}

start().catch((error: unknown) => root.render(<NotConnected reason={messageOf(error)} />));
