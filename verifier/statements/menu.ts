import { button, element } from "../dom";
import type { Choice, ChoiceGroup } from "./choices";

export function menuOf(
  groups: readonly ChoiceGroup[],
  current: Choice,
  onChoose: (choice: Choice) => void,
): HTMLElement[] {
  const item = (choice: Choice): HTMLElement => {
    const chooser = button(choice.label, () => onChoose(choice));
    if (choice.id === current.id) chooser.ariaCurrent = "true";
    return element("li", chooser);
  };
  return groups.flatMap(({ heading, choices }) => [
    element("h3", heading),
    element("ul", ...choices.map(item)),
  ]);
}
