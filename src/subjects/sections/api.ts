export { flowNeeded, guessSection } from "./guess";
export { sectionsAdvice } from "./home";
export { commandsFor, proposeSections, type Proposal } from "./propose";
