// Paths are relative to the top of the repository, where .ci/js/check runs ESLint.
import js from "@eslint/js";
import globals from "globals";

const readOnly = (...names) => Object.fromEntries(names.map((name) => [name, "readonly"]));

export default [
  js.configs.recommended,
  {
    languageOptions: { ecmaVersion: 2022, globals: readOnly("SITE") },
    rules: { eqeqeq: "error", "no-shadow": "error", "no-var": "error", "prefer-const": "error" },
  },
  {
    files: ["static/*.js"],
    languageOptions: { globals: { ...globals.browser, ...readOnly("_", "language", "startupError") } },
  },
  { files: ["sw.js"], languageOptions: { globals: globals.serviceworker } },
];
