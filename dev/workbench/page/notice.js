import { ExcelError } from "../../host/errors.js";

export const PROTECTED = "This sheet is protected. To change it, choose Unprotect sheet.";

/** Shows a message over the grid until the next one. Without content, it takes the message away. */
export function showNotice(...content) {
  document.getElementById("notice").replaceChildren(...content);
}

/** Does something to the model as the user, and says why if Excel would refuse it. */
export function attempt(action) {
  try {
    showNotice();
    action();
  } catch (error) {
    if (!(error instanceof ExcelError)) throw error;
    showNotice(error.message.endsWith("the sheet is protected.") ? PROTECTED : error.message);
  }
}
