import { Button } from "@fluentui/react-components";
import { Component, type ReactNode } from "react";
import { isCutOverRefusal } from "../../src/api";
import { Buttons, Note, Screen } from "../kit/layout";
import { messageOf } from "../kit/messages";

interface State {
  readonly failure?: string;
  /** The screen asked about days that an earlier workbook holds, which is no fault. */
  readonly isBeforeCutOver?: boolean;
}

/** Keeps a fault in one screen from blanking the pane. */
export class ErrorBoundary extends Component<{ readonly children: ReactNode }, State> {
  override state: State = {};

  static getDerivedStateFromError(error: unknown): State {
    return { failure: messageOf(error), isBeforeCutOver: isCutOverRefusal(error) };
  }

  override render(): ReactNode {
    if (this.state.failure === undefined) return this.props.children;
    if (this.state.isBeforeCutOver) {
      return (
        <Screen title="In the earlier workbook">
          <Note>{this.state.failure}</Note>
        </Screen>
      );
    }
    return (
      <Screen title="This screen couldn't be shown">
        <p>Your books aren't affected. Check your connection, then open another screen or reload the pane.</p>
        <Note intent="error">{this.state.failure}</Note>
        <Buttons>
          <Button onClick={() => location.reload()}>Reload the pane</Button>
        </Buttons>
      </Screen>
    );
  }
}
