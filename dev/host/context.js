const REQUIREMENT_SETS = {
  ExcelApi: "1.14",
  CustomFunctions: "1.9",
  CustomFunctionsRuntime: "1.3",
  SharedRuntime: "1.1",
  DelayForCellEdit: "1.1",
};

const DESKTOP_SETS = { OpenBrowserWindowApi: "1.1" };

const THEMES = {
  light: { background: 0xffffff, foreground: 0x242424 },
  dark: { background: 0x262626, foreground: 0xf0f0f0 },
};

/** Without the final "$3" custom functions never start, and "disableLogging" stops telemetry. */
export const HOST_INFO = "Excel$Win32$16.01$en-US$$$disableLogging$3";

/** What Office.js asks of Excel for Windows as it starts. */
export function hostContext({ locale, conditions, theme }) {
  return {
    GetAppType: () => 1,
    GetSolutionRef: () => "witness-books",
    GetSolutionToken: () => "",
    GetAppVersionMajor: () => 16,
    GetAppVersionMinor: () => 1,
    GetHostFullVersion: () => "16.0.14326.20000",
    GetAppUILocale: () => "en-US",
    GetAppDataLocale: () => locale,
    GetDocUrl: () => "Book1.xlsx",
    GetAppCapabilities: () => Number(conditions.readOnly),
    GetActivationMode: () => 2,
    GetControlIntegrationLevel: () => 0,
    GetInitialDisplayMode: () => 2,
    GetSupportedMatrix: () => JSON.stringify({ ...REQUIREMENT_SETS, ...(!conditions.web && DESKTOP_SETS) }),
    GetSettings: () => ({ Read() {} }),
    GetOfficeThemeInfo() {
      const { background, foreground } = THEMES[theme()];
      return JSON.stringify({
        bodyBackgroundColor: background,
        bodyForegroundColor: foreground,
        controlBackgroundColor: background,
        controlForegroundColor: foreground,
      });
    },
  };
}

/** Makes Office.js refuse any call above the host's ExcelApi. Call it once Office is ready in that window. */
export function enforceApiVersion(window) {
  window.OfficeExtension.CommonUtility._doApiNotSupportedCheck = true;
}
