import js from "@eslint/js";
import playwright from "eslint-plugin-playwright";
import { defineConfig } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

/** The page's scripts give each other these. */
const SHARED = ["counteroffer", "counterofferFirstFiles", "counterofferLanguage", "counterofferWords", "wasm_bindgen"];

export default defineConfig(
  { ignores: ["dist", "target"] },
  js.configs.recommended,
  {
    files: ["src/app/*.js"],
    languageOptions: {
      globals: { ...globals.browser, ...Object.fromEntries(SHARED.map((name) => [name, "readonly"])) },
    },
  },
  {
    files: ["**/*.ts"],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
  },
  {
    files: ["tests/browser/*.spec.ts"],
    extends: [playwright.configs["flat/recommended"]],
    rules: { "playwright/expect-expect": ["warn", { assertFunctionNames: ["expectAccessible"] }] },
  },
);
