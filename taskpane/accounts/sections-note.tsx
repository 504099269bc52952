import { Link } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { sectionsAdvice } from "../../src/subjects/sections/api";
import { Note } from "../kit/layout";
import { go } from "../kit/navigation";
import { useBooks } from "../kit/session";

/** Says so while accounts lack a section, wherever that would mislead. */
export function SectionsNote(): ReactElement | undefined {
  const advice = sectionsAdvice(useBooks());
  if (!advice) return undefined;
  return (
    <Note intent="warning" title={advice.title}>
      {advice.detail}{" "}
      <Link inline onClick={() => go("sections")}>
        Review the proposed sections
      </Link>
    </Note>
  );
}
