import js from "@eslint/js";

const browser = ["DOMPoint", "addEventListener", "document", "location", "setTimeout", "structuredClone"];
const page = {
  files: ["reports/assets/*.js"],
  languageOptions: { globals: Object.fromEntries(browser.map((name) => [name, "readonly"])) },
};

export default [{ ignores: ["build*/"] }, js.configs.recommended, page];
