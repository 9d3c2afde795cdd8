// What Emscripten makes, as far as engine.js uses it. The build puts the modules beside this.

interface Files {
  analyzePath(path: string): { exists: boolean };
  readFile(path: string): Uint8Array;
  stat(path: string): { size: number };
  writeFile(path: string, bytes: Uint8Array): void;
}

export default function glue(settings: {
  instantiateWasm(
    imports: WebAssembly.Imports,
    take: (instance: WebAssembly.Instance, module: WebAssembly.Module) => void,
  ): void;
}): Promise<{
  host: object;
  FS: Files;
  HEAPU8: Uint8Array;
  _malloc(size: number): number;
  _free(address: number): void;
  _BokgiCall(heading: number, body: number, size: number): void;
}>;
