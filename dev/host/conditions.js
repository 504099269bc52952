/** What may be so of the Excel that the add-in finds itself in. README.md says how each is played. */
export const USUAL_CONDITIONS = {
  readOnly: false,
  manualCalculation: false,
  throttledTimers: false,
  mac: false,
  web: false,
};

export const MAC = { platform: "Mac", version: "16.52.808.0" };
export const WEB = { platform: "OfficeOnline", version: "16.0.14326.20000" };

/** Chromium runs a hidden page's timers once a second at best. */
const THROTTLED_MS = 1000;

/** Slows the window's timers while the pane is closed, and counts those that fire. Gives the way to stop. */
export function throttleTimers(window, host) {
  const { setTimeout } = window;
  // A spy that was put on it meanwhile brings it back when it is restored, and it must then slow nobody.
  let isStopped = false;
  window.setTimeout = (work, delay = 0, ...rest) => {
    if (isStopped || host.isPaneVisible) return setTimeout(work, delay, ...rest);
    const late = () => {
      host.stats.lateTimers += 1;
      work(...rest);
    };
    return setTimeout(late, Math.max(delay, THROTTLED_MS));
  };
  return () => {
    isStopped = true;
    window.setTimeout = setTimeout;
  };
}

/** Office.js has other bridges on a Mac and the web, which aren't modelled. Only what it says of the platform changes. */
export function passFor(window, { platform, version }) {
  const withValues = (object, values) => Object.create(object, Object.getOwnPropertyDescriptors(values));
  const { Office } = window;
  const diagnostics = withValues(Office.context.diagnostics, { platform, version });
  const context = withValues(Office.context, { platform, diagnostics });
  window.Office = withValues(Office, { context });
}
