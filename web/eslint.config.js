import { fileURLToPath, URL } from "node:url";
import js from "@eslint/js";
import hooks from "eslint-plugin-react-hooks";
import ts from "typescript-eslint";
import noLooseText from "./no-loose-text.js";

export default ts.config(
  js.configs.recommended,
  {
    files: ["**/*.ts", "**/*.tsx"],
    extends: [ts.configs.strictTypeChecked, hooks.configs["recommended-latest"]],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      "@typescript-eslint/no-floating-promises": [
        "error",
        { allowForKnownSafeCalls: [{ from: "package", name: "test", package: "node:test" }] },
      ],
    },
  },
  {
    basePath: fileURLToPath(new URL(".", import.meta.url)),
    files: ["src/**/*.ts", "src/**/*.tsx"],
    plugins: { page: { rules: { "no-loose-text": noLooseText } } },
    rules: { "page/no-loose-text": "error" },
  },
);
