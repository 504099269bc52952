import { Spinner } from "@fluentui/react-components";
import { useEffect, useState, type ComponentType, type ReactElement } from "react";

export type Load<Props> = () => Promise<{ default: ComponentType<Props> }>;

type Outcome<Props> = { readonly View: ComponentType<Props> } | { readonly error: unknown };

/**
 * A component that is fetched when it is first shown. React's `lazy` would hold its spinner for 300 ms, however
 * soon the code came, and would never try again after a failure.
 */
export function loadedLater<Props extends object>(load: Load<Props>): ComponentType<Props> {
  let loaded: Outcome<Props> | undefined;
  return function LoadedLater(props: Props): ReactElement {
    const [outcome, setOutcome] = useState(loaded);
    useEffect(() => {
      if (outcome) return;
      load().then(
        (module) => {
          loaded = { View: module.default };
          setOutcome(loaded);
        },
        (error: unknown) => setOutcome({ error }),
      );
    }, [outcome]);
    if (!outcome) return <Spinner className="empty" delay={300} aria-label="Loading" />;
    if ("error" in outcome) throw outcome.error;
    return <outcome.View {...props} />;
  };
}
