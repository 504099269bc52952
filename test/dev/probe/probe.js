// A small add-in for testing the workbench itself, apart from the product.
/* global CustomFunctions, Excel, Office */

const streams = new Map();
const events = [];
let factor = 1;

window.probe = {
  events,
  openStreams: () => streams.size,
  setFactor(value) {
    factor = value;
    for (const send of streams.values()) send();
  },
};

CustomFunctions.associate("ARGUMENTS", (...given) => JSON.stringify(given.slice(0, 3)));

CustomFunctions.associate("SCALED", (amount, invocation) => {
  const unknown = new CustomFunctions.Error(CustomFunctions.ErrorCode.notAvailable, "Give it a number.");
  const send = () => invocation.setResult(typeof amount === "number" ? amount * factor : unknown);
  streams.set(invocation, send);
  invocation.onCanceled = () => streams.delete(invocation);
  send();
});

CustomFunctions.associate("CODES", (count) =>
  Array.from({ length: count }, (_, index) => [`00${index + 1}`, index + 1]),
);

Office.actions.associate("newEntry", async (event) => {
  await Office.addin.showAsTaskpane();
  document.querySelector("output").textContent = "New entry was pressed";
  event.completed();
});

await Office.onReady();
await Excel.run(async (context) => {
  context.workbook.worksheets.onChanged.add(async ({ address, changeType }) => {
    events.push(`${changeType} ${address}`);
  });
  await context.sync();
});
