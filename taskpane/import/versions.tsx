import { Fragment, type ReactElement } from "react";
import type { Version } from "../../src/tasks/api";

/** A transaction as the books and the file have it, with what one has and another lacks in bold. */
export function Versions({ versions }: { readonly versions: readonly Version[] }): ReactElement {
  const isShared = (part: string): boolean =>
    versions.every(({ heading, lines }) => heading.includes(part) || lines.includes(part));
  const marked = (part: string): ReactElement | string => (isShared(part) ? part : <strong>{part}</strong>);
  return (
    <>
      {versions.map(({ label, heading, lines }, at) => (
        <div key={at}>
          <div className="quiet">{label}</div>
          <div>
            {heading.map((part, index) => (
              <Fragment key={index}>
                {index > 0 && " · "}
                {marked(part)}
              </Fragment>
            ))}
          </div>
          {lines.map((line, index) => (
            <div key={index}>{marked(line)}</div>
          ))}
        </div>
      ))}
    </>
  );
}
