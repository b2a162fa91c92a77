import js from "@eslint/js";
import globals from "globals";

const banned = (selector, message) => ({ selector, message });

// The build joins the page's modules into one script by deleting imports and the word `export`.
const notJoinable = [
  "ImportDefaultSpecifier",
  "ImportNamespaceSpecifier",
  "ImportExpression",
  "ExportDefaultDeclaration",
  "ExportAllDeclaration",
  "ExportSpecifier",
  "ClassDeclaration[superClass]",
].map((selector) => banned(selector, "This would not survive the joining of the modules."));

const markup = banned(
  "MemberExpression[property.name=/^(innerHTML|outerHTML|insertAdjacentHTML|write)$/]",
  "Names from the input must stay text.",
);

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-shadow": "error", "no-var": "error", "prefer-const": "error" } },
  {
    files: ["src/output/page/*.js"],
    languageOptions: { ecmaVersion: 2022, globals: globals.browser },
    rules: { "no-eval": "error", "no-restricted-syntax": ["error", markup, ...notJoinable] },
  },
  {
    files: ["tests/browser/*.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
