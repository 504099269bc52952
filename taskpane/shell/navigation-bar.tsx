import {
  Menu,
  MenuGroup,
  MenuGroupHeader,
  MenuItem,
  MenuList,
  MenuPopover,
  MenuTrigger,
} from "@fluentui/react-components";
import { Navigation20Regular } from "@fluentui/react-icons";
import type { ReactElement } from "react";
import { startAt } from "../kit/navigation";
import { GROUPS, type ScreenDefinition } from "./screen-list";

interface NavigationBarProps {
  readonly screens: readonly ScreenDefinition[];
  readonly current: string;
  /** What is wrong, for the badge on Home. */
  readonly alarm?: string;
}

export function NavigationBar({ screens, current, alarm }: NavigationBarProps): ReactElement {
  const atHand = screens.filter(({ place }) => typeof place !== "string");
  const groups = GROUPS.filter((group) => screens.some(({ place }) => place === group));
  return (
    <nav className="navigation" aria-label="Screens">
      {atHand.map(({ id, title, place }) => (
        <button
          key={id}
          type="button"
          aria-current={id === current}
          title={id === "home" ? alarm : undefined}
          onClick={() => startAt(id)}
        >
          {place}
          {title}
          {id === "home" && alarm && <span className="alarm-badge" aria-hidden />}
        </button>
      ))}
      <Menu positioning={{ position: "below", align: "end", autoSize: "height" }}>
        <MenuTrigger disableButtonEnhancement>
          <button type="button" aria-current={atHand.every(({ id }) => id !== current)}>
            <Navigation20Regular />
            More
          </button>
        </MenuTrigger>
        <MenuPopover>
          <MenuList>
            {groups.map((group) => (
              <MenuGroup key={group}>
                <MenuGroupHeader>{group}</MenuGroupHeader>
                {screens
                  .filter(({ place }) => place === group)
                  .map(({ id, title }) => (
                    <MenuItem key={id} onClick={() => startAt(id)}>
                      {title}
                    </MenuItem>
                  ))}
              </MenuGroup>
            ))}
          </MenuList>
        </MenuPopover>
      </Menu>
    </nav>
  );
}
