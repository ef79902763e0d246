import js from "@eslint/js";
import globals from "globals";

// What miniquad's loader defines. loader.d.ts has their types.
const loader = {
  canvas: "readonly",
  importObject: "readonly",
  resize: "readonly",
  wasm_exports: "writable",
  mouse_relative_position: "readonly",
  wasm_memory: "writable",
};

export default [
  js.configs.recommended,
  { files: ["assets/**/*.js"], languageOptions: { sourceType: "script", globals: { ...globals.browser, ...loader } } },
  { files: ["src/**/*.js"], languageOptions: { globals: { ...globals.browser, ...loader } } },
  { files: ["tests/**/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser, ...loader } } },
];
