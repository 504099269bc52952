import js from "@eslint/js";
import reactHooks from "eslint-plugin-react-hooks";
import { defineConfig } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

export default defineConfig(
  { ignores: ["dist", "coverage", "test-output", ".stryker-tmp"] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "no-nested-ternary": "error",
      "prefer-const": "error",
      "no-unused-vars": ["error", { ignoreRestSiblings: true, argsIgnorePattern: "^_" }],
    },
  },
  {
    files: ["**/*.js", "**/*.cjs"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
  {
    files: ["**/*.ts", "**/*.tsx"],
    extends: [typescript.configs.strict],
    rules: {
      "@typescript-eslint/explicit-module-boundary-types": "error",
      "@typescript-eslint/no-unused-vars": ["error", { ignoreRestSiblings: true, argsIgnorePattern: "^_" }],
      "max-lines": ["error", 400],
    },
  },
  {
    files: ["taskpane/**"],
    plugins: { "react-hooks": reactHooks },
    rules: { "react-hooks/rules-of-hooks": "error", "react-hooks/exhaustive-deps": "error" },
  },
  {
    files: ["src/**", "functions/**", "taskpane/**"],
    ignores: ["src/excel/**"],
    rules: { "no-restricted-globals": ["error", "Excel", "Office", "OfficeExtension"] },
  },
  {
    files: ["taskpane/**", "src/{cli,formulas,interchange,session,starters}/**", "src/tasks/**"],
    rules: {
      "no-restricted-syntax": [
        "error",
        {
          selector:
            ":not(CallExpression[callee.name=makeCommand]) > ObjectExpression > Property[key.name=do]",
          message: "Write a command inside makeCommand(), which checks its fields against its rule.",
        },
      ],
    },
  },
  {
    files: ["src/books/**/wording.ts", "src/subjects/*/rules/wording.ts"],
    rules: {
      "no-restricted-imports": [
        "error",
        {
          patterns: [
            {
              group: ["**/values/*", "**/books", "**/model"],
              importNamePattern: "^(long|short|format|countOf|labelOf|moneyOf|MONTH_NAMES)",
              message: "Recorded words never change, and the pane's spellings may. Use `spell`.",
            },
          ],
        },
      ],
    },
  },
  {
    files: ["src/kernel/**", "src/books/**", "src/subjects/**", "src/reports/**"],
    // It encrypts the TIN file and key files, which are no part of the books.
    ignores: ["src/subjects/passphrase.ts"],
    rules: {
      "no-restricted-globals": ["error", "Date", "crypto", "process", "fetch", "Excel", "Office"],
      "no-restricted-properties": ["error", { object: "Math", property: "random" }],
    },
  },
);
