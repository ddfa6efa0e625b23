// Run from the top of the checkout, as scripts/test-web does.
import js from "@eslint/js";
import globals from "globals";

const markupSinks = ["innerHTML", "outerHTML", "insertAdjacentHTML", "srcdoc", "write"];

export default [
  js.configs.recommended,
  {
    rules: { curly: "error", eqeqeq: "error", "no-var": "error", "prefer-const": "error" },
  },
  {
    files: ["lib/**/*.js"],
    languageOptions: { globals: globals.browser },
    rules: {
      "no-eval": "error",
      "no-implied-eval": "error",
      "no-new-func": "error",
      "no-shadow": "error",
      "no-restricted-globals": ["error", "fetch", "XMLHttpRequest", "WebSocket", "EventSource"],
      "no-restricted-properties": [
        "error",
        ...markupSinks.map((property) => ({ property, message: "Input must stay text." })),
      ],
      "no-restricted-syntax": [
        "error",
        {
          selector: "ExportDefaultDeclaration, ExportSpecifier, ImportNamespaceSpecifier",
          message: "embed_web.cmake joins the modules, and can do so only for plain named exports.",
        },
      ],
    },
  },
  {
    files: ["tests/**/*.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
