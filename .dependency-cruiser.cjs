const core = ["kernel", "values", "books"];

/** Subjects are written with reports and formulas, whose catalogs in turn gather from the subjects. */
const accounting = [...core, "subjects", "reports"];
const recorded = [...accounting, "journal"];
const rendered = [...recorded, "sheets"];
const outside = [...rendered, "formulas", "interchange", "starters", "xlsx"];

/** Each folder of src/, and the folders that it may import. */
const layers = {
  kernel: [],
  values: ["kernel"],
  books: ["kernel", "values"],
  subjects: [...accounting, "formulas"],
  reports: accounting,
  journal: [...core, "subjects"],
  formulas: recorded,
  starters: [...core, "subjects"],
  interchange: accounting,
  sheets: recorded,
  xlsx: [...core, "sheets"],
  excel: [...core, "sheets"],
  tasks: outside,
  session: [...outside, "tasks", "excel"],
  cli: [...outside, "tasks"],
};

const PRODUCT = "^(src|functions|taskpane|verifier|saver|dev)/";
const SURFACE = "/api\\.ts$";
const REPLAYED = "^src/(books|subjects/[^/]+/rules)/";
const INPUT_CHECKS = "^src/(books|subjects/[^/]+)/input-checks/";

const forbidden = [
  ...Object.entries(layers).map(([layer, allowed]) => ({
    name: `${layer}-imports`,
    from: { path: `^src/${layer}/` },
    to: { path: PRODUCT, pathNot: `^src/(${[layer, ...allowed].join("|")})/` },
  })),
  {
    name: "kernel-imports-nothing",
    from: { path: "^src/kernel/" },
    to: { pathNot: "^src/kernel/" },
  },
  {
    name: "replay-runs-only-rules",
    comment: "Whatever a rule imports is part of the format. Move the code into rules/, or keep it out.",
    from: { path: REPLAYED, pathNot: INPUT_CHECKS },
    to: { path: PRODUCT, pathNot: ["^src/(kernel|values)/", REPLAYED, INPUT_CHECKS] },
  },
  {
    name: "replay-reads-no-typing",
    comment: "How typed dates and amounts are read must stay free to change.",
    from: { path: REPLAYED, pathNot: INPUT_CHECKS },
    to: { path: "^src/values/typed-" },
  },
  {
    name: "a-subject-knows-no-list-of-subjects",
    comment: "Gather from books.subjects instead.",
    from: { path: "^src/subjects/[^/]+/" },
    to: { path: "^src/subjects/(index|registry)\\.ts$", reachable: true },
  },
  {
    name: "tasks-stand-side-by-side",
    comment: "Only the audit uses other tasks: it rebuilds a package's sheets, and checks a roll-forward.",
    from: { path: "^src/tasks/([^/]+)/", pathNot: "^src/tasks/audit/" },
    to: { path: "^src/tasks/", pathNot: "^src/tasks/$1/" },
  },
  {
    name: "the-audit-uses-only-what-it-checks",
    from: { path: "^src/tasks/audit/" },
    to: { path: "^src/tasks/", pathNot: "^src/tasks/(audit|package|rollover)/" },
  },
  {
    name: "the-pane-uses-the-public-surface",
    comment: "Export the name from the nearest api.ts.",
    from: { path: "^taskpane/" },
    to: { path: "^src/", pathNot: SURFACE },
  },
  {
    name: "the-surface-is-for-the-pane",
    from: { path: "^src/" },
    to: { path: SURFACE },
  },
  { name: "no-development-code", from: {}, to: { path: "^(dev|test|scripts)/" } },
  { name: "node-only-in-the-cli", from: { pathNot: "^src/cli/" }, to: { dependencyTypes: ["core"] } },
  { name: "no-cycles", from: {}, to: { circular: true } },
];

module.exports = {
  forbidden: forbidden.map((rule) => ({ ...rule, severity: "error" })),
  options: {
    doNotFollow: { path: "node_modules" },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: "tsconfig.json" },
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "types", "default"] },
  },
};
