// Loaded into every Node process of CI. Most run for seconds, and with both cores busy V8 would spend a fifth of
// their time optimising code that is about to end. These flags make it optimise later, and less.
// Later versions of Node have a quicker compiler for such code, and no --interrupt-budget.
if (process.versions.node.startsWith("20.")) {
  require("node:v8").setFlagsFromString("--no-turbo-inlining --interrupt-budget=400000");
}
