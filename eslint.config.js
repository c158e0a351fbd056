import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "target", "test-results"] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": "error",
      // Playwright reads a fixture's needs from its first parameter, which may be `{}`.
      "no-empty-pattern": ["error", { allowObjectPatternsAsParameters: true }],
    },
  },
  { files: ["public/*.js"], languageOptions: { sourceType: "script", globals: globals.browser } },
  { files: ["public/sw.js"], languageOptions: { globals: globals.serviceworker } },
  // Tests run in Node, and hand functions to the page.
  { files: ["*.js", "tests/**/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
