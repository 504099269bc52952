/** An error as Excel reports it: the add-in sees `code` and `message`. */
export class ExcelError extends Error {
  constructor(code, message) {
    super(message);
    this.code = code;
  }
}

export function invalidArgument(why) {
  return new ExcelError("InvalidArgument", `The argument is invalid: ${why}.`);
}

export function accessDenied(what) {
  return new ExcelError("AccessDenied", `You cannot perform the requested operation: ${what} is protected.`);
}

/** Which error a read-only workbook gives is unconfirmed, so it is one that doesn't tell the cause. */
export function refusedAsReadOnly() {
  return new ExcelError("AccessDenied", "You cannot perform the requested operation.");
}

export function notModelled(what) {
  return new ExcelError("NotModelled", `The Excel stand-in doesn't model ${what}.`);
}
