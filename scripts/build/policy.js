import { createHash } from "node:crypto";

/** Office.js comes from here. On a site that it doesn't recognize, it waits for a frame from here to vouch for it. */
const OFFICE_JS = "https://appsforoffice.microsoft.com";
/** In Excel on the web, Office.js loads MicrosoftAjax.js from here. */
const MICROSOFT_AJAX = "https://ajax.aspnetcdn.com";

const NOTHING_ELSE = "default-src 'none'; form-action 'none'; base-uri 'none'";

const hashOf = (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

/** No inline script but those, no eval, and no connection to any other site. */
export function panePolicy(scripts) {
  return [
    NOTHING_ELSE,
    `script-src 'self' ${scripts.map(hashOf).join(" ")} ${OFFICE_JS} ${MICROSOFT_AJAX}`,
    `frame-src ${OFFICE_JS}`,
    // Fluent UI writes its styles as it runs.
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data:",
    "connect-src 'self'",
  ].join("; ");
}

/** For a page of one file: its own inline text, by kind, such as `{ style }`, and nothing else. */
export function inlinePolicy(texts) {
  const allowances = Object.entries(texts).map(([kind, text]) => `${kind}-src ${hashOf(text)}`);
  return [NOTHING_ELSE, ...allowances].join("; ");
}
