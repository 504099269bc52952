import { associate } from "./associate";

/**
 * Runs `action` for the ribbon button with that `FunctionName` in the manifest. The action reports its own
 * errors. Excel holds back further buttons until it is told that this one has completed.
 */
export function onRibbonAction(name: string, action: () => void | Promise<void>): void {
  associate("actions", name, async (event: Office.AddinCommands.Event) => {
    try {
      await action();
    } finally {
      event.completed();
    }
  });
}

export function showPane(): Promise<void> {
  return Office.addin.showAsTaskpane();
}
