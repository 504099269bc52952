import {
  Book20Regular,
  Compose20Regular,
  DocumentTable20Regular,
  Home20Regular,
  Search20Regular,
  TaskListLtr20Regular,
} from "@fluentui/react-icons";
import type { ReactElement } from "react";
import { hasStarted } from "../../src/api";
import { startAt } from "../kit/navigation";
import { useBooks } from "../kit/session";
import { ON_THE_BAR } from "../screens";
import { MoreMenu } from "./more-menu";
import type { Searching } from "./use-searching";

const ICONS: Readonly<Record<string, ReactElement>> = {
  home: <Home20Regular />,
  post: <Compose20Regular />,
  journal: <Book20Regular />,
  reports: <DocumentTable20Regular />,
  checklist: <TaskListLtr20Regular />,
};

interface NavigationBarProps {
  readonly current: string;
  readonly searching: Searching;
  /** What is wrong, for the badge on Home. */
  readonly alarm?: string;
}

export function NavigationBar({ current, searching, alarm }: NavigationBarProps): ReactElement {
  const hasBooks = hasStarted(useBooks());
  const screens = ON_THE_BAR.filter(({ id }) => hasBooks || id === "home");
  return (
    <nav className="navigation" aria-label="Screens">
      {screens.map(({ id, title }) => (
        <button
          key={id}
          type="button"
          aria-current={id === current && !searching.isOpen}
          title={id === "home" ? alarm : undefined}
          onClick={() => startAt(id)}
        >
          {ICONS[id]}
          {title}
          {id === "home" && alarm && <span className="alarm-badge" aria-hidden />}
        </button>
      ))}
      {hasBooks && (
        <button
          type="button"
          aria-current={searching.isOpen}
          aria-keyshortcuts="Control+K"
          title="Find a screen, report, account or entry (Ctrl+K)"
          onClick={searching.isOpen ? searching.close : searching.open}
        >
          <Search20Regular />
          Find
        </button>
      )}
      <MoreMenu isCurrent={!searching.isOpen && screens.every(({ id }) => id !== current)} />
    </nav>
  );
}
