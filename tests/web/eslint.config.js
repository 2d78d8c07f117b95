// Run from the project's root, with --config.

import js from "@eslint/js";

export default [
    js.configs.recommended,
    // The page's scripts share one scope. The type checker finds the names that are not defined.
    {
        files: ["src/**/*.js"],
        languageOptions: { sourceType: "script" },
        rules: { "no-unused-vars": ["error", { vars: "local" }] },
    },
    { rules: { "no-undef": "off", eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
];
