import js from "@eslint/js";
import playwright from "eslint-plugin-playwright";
import { defineConfig } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

export default defineConfig(
  { ignores: ["dist", "target"] },
  js.configs.recommended,
  {
    files: ["src/app/*.js"],
    languageOptions: { globals: { ...globals.browser, counteroffer: "readonly", wasm_bindgen: "readonly" } },
  },
  {
    files: ["**/*.ts"],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
  },
  { files: ["tests/browser/*.spec.ts"], extends: [playwright.configs["flat/recommended"]] },
);
