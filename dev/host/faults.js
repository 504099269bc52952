/**
 * Faults that a test can arm. `skip` is how many syncs go through first. `afterActions` is how many of the
 * sync's actions run, and stay done, before the fault; Infinity lets them all run and loses only the answer.
 */
export class Faults {
  #armed = [];
  #unprotectFailures = 0;
  /** For the host: what is wrong with `getFileAsync`. */
  file = {};

  /** Gives the fault, whose `fired` tells whether it has happened. */
  #arm(kind, { skip = 0, afterActions = 0, ...rest }) {
    const fault = { kind, skip, afterActions, fired: false, ...rest };
    this.#armed.push(fault);
    return fault;
  }

  failSync(when = {}) {
    return this.#arm("fail", when);
  }

  /** The sync gets no answer until the fault's `release()`, when its remaining actions run. */
  hangSync(when = {}) {
    let release;
    const released = new Promise((resolve) => (release = resolve));
    return this.#arm("hang", { ...when, release, released });
  }

  /** Runs `act` at that moment, and lets the sync go on: a co-author's edit, or closing the host. */
  duringSync(act, when = {}) {
    return this.#arm("act", { ...when, act });
  }

  failUnprotect(times = 1) {
    this.#unprotectFailures = times;
  }

  /** `getFileAsync` gives no workbook, as on the web. */
  refuseFile() {
    this.file = { isRefused: true };
  }

  /** It gives these bytes, such as those last saved, in place of the workbook as it stands. */
  giveFile(bytes) {
    this.file = { bytes };
  }

  /** It opens the file, and then no slice can be read. */
  failSlices() {
    this.file = { failsSlices: true };
  }

  /** It gets no answer until the function that this gives is called. */
  hangFile() {
    let release;
    this.file = { released: new Promise((resolve) => (release = resolve)) };
    return release;
  }

  clear() {
    this.file = {};
    this.#armed = [];
    this.#unprotectFailures = 0;
  }

  /** For the host: the faults that fall on the sync now starting. */
  takeDue() {
    const due = this.#armed.filter((fault) => fault.skip-- === 0);
    this.#armed = this.#armed.filter((fault) => !due.includes(fault));
    return due;
  }

  /** For the host: whether the unprotect now starting fails. */
  takeUnprotectFailure() {
    return this.#unprotectFailures-- > 0;
  }
}
