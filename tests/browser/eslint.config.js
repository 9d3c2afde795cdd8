import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-shadow": "error", "prefer-const": "error" } },
  {
    files: ["app/web/**/*.js"],
    languageOptions: { globals: globals.browser },
    rules: {
      // Names and comments stay text.
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property })),
      ],
    },
  },
  {
    files: ["app/web/module/host.js"],
    languageOptions: {
      globals: Object.fromEntries(
        ["addToLibrary", "Module", "HEAPU8", "HEAPU32", "UTF8ToString", "_malloc", "lend"].map(
          (name) => [name, "readonly"],
        ),
      ),
    },
  },
  {
    files: ["tests/{browser,web}/*.js", "app/web/write_types.mjs"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
