// Office.js tells Excel that the add-in is ready as soon as its own files have loaded. A function that Excel calls
// before ours have loaded stays #NAME?, and a ribbon button does nothing. So the build puts this file into the page
// itself, where it takes every call at once and holds it until the add-in gives the code for it.

type Implementation = (...given: never[]) => unknown;
type Kind = "functions" | "actions";

declare global {
  /** By kind and name, the way to give a held call its code. The page's copy of this file shares it with ours. */
  var heldCalls: Map<string, (implementation: Implementation) => void> | undefined;
}

function tellOffice(kind: Kind, name: string, implementation: Implementation): void {
  if (kind === "functions") CustomFunctions.associate(name, implementation);
  else Office.actions.associate(name, implementation as (event: unknown) => void);
}

function hold(kind: Kind, name: string): void {
  let known: Implementation | undefined;
  const arriving = new Promise<Implementation>((resolve) => {
    (globalThis.heldCalls ??= new Map()).set(`${kind} ${name}`, (code: Implementation) =>
      resolve((known = code)),
    );
  });
  tellOffice(kind, name, (...given) => (known ? known(...given) : arriving.then((code) => code(...given))));
}

/** The page calls it straight after Office.js. Without Office.js, the pane says what is wrong. */
export function holdCalls(names: Readonly<Record<Kind, readonly string[]>>): void {
  if (typeof Office === "undefined") return;
  for (const name of names.functions) hold("functions", name);
  for (const name of names.actions) hold("actions", name);
}

/** Gives a function or a ribbon action its code, which also answers the calls that were held. */
export function associate(kind: Kind, name: string, implementation: Implementation): void {
  const release = globalThis.heldCalls?.get(`${kind} ${name}`);
  if (release) release(implementation);
  else if (typeof Office !== "undefined") tellOffice(kind, name, implementation);
}
