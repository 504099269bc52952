import {
  Menu,
  MenuGroup,
  MenuGroupHeader,
  MenuItem,
  MenuList,
  MenuPopover,
} from "@fluentui/react-components";
import { useState, type ReactElement } from "react";
import { hasStarted, isSubjectInUse } from "../../src/api";
import { startAt } from "../kit/navigation";
import { useBooks } from "../kit/session";
import { JOBS } from "../screens";
import type { ScreenDefinition } from "./screen-list";

function JobList(): ReactElement {
  const books = useBooks();
  const [showsAll, setShowsAll] = useState(false);
  const isAvailable = ({ withoutBooks = false }: ScreenDefinition): boolean =>
    withoutBooks || hasStarted(books);
  const isUnused = ({ subject }: ScreenDefinition): boolean =>
    hasStarted(books) && subject !== undefined && !isSubjectInUse(books, subject);
  const isShown = (screen: ScreenDefinition): boolean =>
    isAvailable(screen) && (showsAll || !isUnused(screen));
  const unused = JOBS.flatMap(({ screens }) => screens).filter(isUnused);
  const jobs = JOBS.filter(({ screens }) => screens.some(isShown));
  return (
    <MenuList aria-labelledby="more-button">
      <div className="jobs" role="none">
        {jobs.map(({ title, screens }) => (
          <MenuGroup key={title}>
            <MenuGroupHeader>{title}</MenuGroupHeader>
            {screens.filter(isShown).map((screen) => (
              <MenuItem key={screen.id} onClick={() => startAt(screen.id)}>
                {screen.title}
              </MenuItem>
            ))}
          </MenuGroup>
        ))}
      </div>
      {unused.length > 0 && (
        <MenuItem
          className="unused"
          persistOnClick
          subText={showsAll ? undefined : unused.map(({ title }) => title).join(", ")}
          onClick={() => setShowsAll(!showsAll)}
        >
          {showsAll ? "Hide" : "Show"} what these books don't use yet
        </MenuItem>
      )}
    </MenuList>
  );
}

export interface JobMenuProps {
  readonly button: HTMLElement;
  readonly isOpen: boolean;
  readonly onClose: () => void;
}

export function JobMenu({ button, isOpen, onClose }: JobMenuProps): ReactElement {
  return (
    <Menu
      open={isOpen}
      // A click on the button closes it by itself.
      onOpenChange={({ target }, { open }) => open || button.contains(target as Node) || onClose()}
      positioning={{ target: button, position: "below", align: "end", autoSize: "height" }}
    >
      <MenuPopover className="more-menu">
        <JobList />
      </MenuPopover>
    </Menu>
  );
}
