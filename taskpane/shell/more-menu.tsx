import { Navigation20Regular } from "@fluentui/react-icons";
import { useState, type ReactElement } from "react";
import { announceFailure } from "../kit/messages";

/** The screens that aren't on the bar, by the job at hand. Fluent's menu is large, so it is fetched when wanted. */
export function MoreMenu({ isCurrent }: { readonly isCurrent: boolean }): ReactElement {
  const [button, setButton] = useState<HTMLElement | null>(null);
  const [loaded, setLoaded] = useState<typeof import("./job-menu")>();
  const [isOpen, setOpen] = useState(false);

  function open(): void {
    import("./job-menu").then((module) => {
      setLoaded(module);
      setOpen(true);
    }, announceFailure);
  }

  function close(): void {
    if (document.activeElement?.closest(".more-menu")) button?.focus();
    setOpen(false);
  }

  return (
    <>
      <button
        ref={setButton}
        id="more-button"
        type="button"
        aria-haspopup="menu"
        aria-expanded={isOpen}
        aria-current={isCurrent}
        onClick={() => (isOpen ? setOpen(false) : open())}
        onKeyDown={({ key }) => key === "ArrowDown" && open()}
      >
        <Navigation20Regular />
        More
      </button>
      {loaded && button && <loaded.JobMenu button={button} isOpen={isOpen} onClose={close} />}
    </>
  );
}
