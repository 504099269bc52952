import type { Subject } from "../subject";
import { sectionsMissing } from "./home";

export const sections = { homeItems: [sectionsMissing] } satisfies Subject;
