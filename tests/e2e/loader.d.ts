// The globals of miniquad's loader (js/gl.js) that the page's scripts use.

declare const canvas: HTMLCanvasElement;
declare const importObject: {
  env: {
    sapp_schedule_update(): void;
    run_animation_loop(isBlocking: number): void;
    console_log(address: number): void;
    console_error(address: number): void;
  };
};
declare const FS: { unique_id: number; loaded_files: (Uint8Array | null)[] };
declare function UTF8ToString(address: number): string;
declare function resize(canvas: HTMLCanvasElement, onResize: (width: number, height: number) => void): void;
declare function mouse_relative_position(clientX: number, clientY: number): { x: number; y: number };
declare let wasm_memory: WebAssembly.Memory;
declare let wasm_exports: {
  memory: WebAssembly.Memory;
  main(): void;
  frame(): void;
  file_loaded(id: number): void;
  focus(focused: boolean): void;
  resize(width: number, height: number): void;
  mouse_move(x: number, y: number): void;
  mouse_down(x: number, y: number, button: number): void;
  mouse_up(x: number, y: number, button: number): void;
  mouse_wheel(x: number, y: number): void;
  touch(phase: number, id: number, x: number, y: number): void;
  key_down(code: number, modifiers: number, repeat: boolean): void;
  key_up(code: number, modifiers: number): void;
  key_press(character: number): void;
};
