import {
  createDarkTheme,
  createLightTheme,
  type BrandVariants,
  type Theme,
} from "@fluentui/react-components";
import { useEffect, useSyncExternalStore } from "react";
import { isDarkTheme, onThemeChange } from "../../src/api";

const GREENS: BrandVariants = {
  10: "#03160b",
  20: "#052512",
  30: "#063119",
  40: "#083e20",
  50: "#094c27",
  60: "#0b592f",
  70: "#0d6736",
  80: "#0f753d",
  90: "#2a8f56",
  100: "#55b17e",
  110: "#6ec192",
  120: "#88cda6",
  130: "#a0d8b9",
  140: "#b8e3cb",
  150: "#d0eddc",
  160: "#e9f6ee",
};

const LIGHT = createLightTheme(GREENS);
const DARK = createDarkTheme(GREENS);

export function useOfficeTheme(): Theme {
  const isDark = useSyncExternalStore(onThemeChange, isDarkTheme);
  useEffect(() => {
    // Scroll bars and native drop-down lists take their colours from this.
    document.documentElement.style.colorScheme = isDark ? "dark" : "light";
  }, [isDark]);
  return isDark ? DARK : LIGHT;
}
