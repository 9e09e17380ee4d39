// Paths are relative to the top of the repository, where .ci/js/check runs ESLint.
import js from "@eslint/js";
import globals from "globals";
import tsconfig from "./tsconfig.json" with { type: "json" };

export default [
  // tsconfig.json lists the older and the generated scripts, which neither tool checks.
  { ignores: tsconfig.exclude.map((path) => path.replace("../../", "")) },
  js.configs.recommended,
  {
    languageOptions: { ecmaVersion: 2022, globals: { ...globals.browser, patience: "readonly" } },
    rules: { eqeqeq: "error", "no-shadow": "error", "no-var": "error", "prefer-const": "error" },
  },
];
