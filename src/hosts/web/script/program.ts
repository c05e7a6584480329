// The C++ program, and what passes between it and this script. page.cpp is the other side.

/** Left, top, width and height, in the canvas's own pixels. */
export type Area = [number, number, number, number];
export type Address = Record<string, string>;
export type Wanted = "machine" | "picture" | "sheet" | "cards" | "folder" | "table" | "anything";
export type StorageState = "working" | "refused" | "full";
export type CameraTrouble = "noneFound" | "refused" | "unsafeAddress" | "inUse" | "unplugged";

export interface Control {
  id: string;
  area: Area;
  role: "key" | "switch" | "field" | "surface";
  label: string;
  lit: boolean;
  enabled: boolean;
  takesFocus: boolean;
}

export interface Words {
  words: string;
  area: Area;
  role: "plain" | "answer" | "sentence";
}

export interface Outline {
  controls: Control[];
  texts: Words[];
  typing: { id: string; text: string; longest: number; refused: boolean } | null;
}

export type ProgramEvent =
  | { type: "start"; address: Address; languages: readonly string[]; reducedMotion: boolean }
  | { type: "frame"; milliseconds: number; date: string; minute: number }
  | { type: "work"; milliseconds: number }
  | { type: "sound"; samples: number }
  | { type: "outline" | "leave" | "up" }
  | { type: "resize"; width: number; height: number }
  | { type: "down" | "move"; x: number; y: number }
  | { type: "key"; key: string }
  | { type: "letter" | "typed"; text: string }
  | { type: "focus"; id: string }
  | { type: "files"; wanted: Wanted; files: { path: string; isPicture: boolean }[] }
  | { type: "tooLarge"; name: string; bytes: number }
  | { type: "cameraFrame"; width: number; height: number; name: string; cameras: number }
  | { type: "cameraTrouble"; trouble: CameraTrouble }
  | { type: "storage"; state: StorageState }
  | { type: "address"; address: Address };

export interface Reply {
  /** It has long work, and would like more time for it. */
  working: boolean;
  choose?: Wanted;
  forget?: boolean;
  fullScreen?: boolean;
  // To a frame.
  changed?: Area[];
  sounding?: boolean;
  finished?: boolean;
  /** The place of the camera that is to be on. */
  camera?: number;
  /** To a camera's frame: where its pixels go. */
  pixelsAddress?: number;
  // To a request for the outline.
  outline?: Outline;
  title?: string;
  language?: string;
  place?: Address;
  largestFile?: number;
}

export type Send = (event: ProgramEvent) => Reply;

/** The part of Emscripten's file system that is used here. */
export interface FileSystem {
  mkdirTree(path: string): void;
  readdir(path: string): string[];
  stat(path: string): { ino: number; mode: number; mtime: Date };
  isDir(mode: number): boolean;
  readFile(path: string): Uint8Array<ArrayBuffer>;
  writeFile(path: string, bytes: Uint8Array, options?: { canOwn: boolean }): void;
  utime(path: string, read: number, written: number): void;
  unlink(path: string): void;
}

interface Compiled {
  FS: FileSystem;
  HEAPU8: Uint8Array<ArrayBuffer>;
  ccall(name: string, result: "string", types: ["string"], values: [string]): string;
  _mark1_pixels(): number;
  _mark1_samples(): number;
}

declare function createMark1(options: { wasmBinary: ArrayBuffer }): Promise<Compiled>;

export class Program {
  private readonly compiled: Compiled;

  private constructor(compiled: Compiled) {
    this.compiled = compiled;
  }

  /** The page holds it gzipped, in Base64. */
  static async load(text: string): Promise<Program> {
    const letters = atob(text);
    const packed = new Uint8Array(letters.length);
    for (let place = 0; place < packed.length; ++place) {
      packed[place] = letters.charCodeAt(place);
    }
    const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
    return new Program(await createMark1({ wasmBinary: await new Response(stream).arrayBuffer() }));
  }

  get files(): FileSystem {
    return this.compiled.FS;
  }

  handle(event: ProgramEvent): Reply {
    const reply = this.compiled.ccall("mark1_handle", "string", ["string"], [JSON.stringify(event)]);
    return JSON.parse(reply) as Reply;
  }

  write(address: number, bytes: Uint8ClampedArray): void {
    this.compiled.HEAPU8.set(bytes, address);
  }

  /** These two are views of the program's memory, and last until the next event. */
  picture(width: number, height: number): ImageData {
    const { buffer } = this.compiled.HEAPU8;
    const pixels = new Uint8ClampedArray(buffer, this.compiled._mark1_pixels(), 4 * width * height);
    return new ImageData(pixels, width, height);
  }

  samples(count: number): Int16Array {
    return new Int16Array(this.compiled.HEAPU8.buffer, this.compiled._mark1_samples(), count);
  }
}

export function writeFile(files: FileSystem, path: string, bytes: Uint8Array): void {
  files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  files.writeFile(path, bytes, { canOwn: true });
}

/** All that lie under a folder, less those that are still being written. */
export function filesUnder(files: FileSystem, folder: string): string[] {
  return files
    .readdir(folder)
    .filter((name) => !name.startsWith("."))
    .map((name) => `${folder}/${name}`)
    .flatMap((path) => (files.isDir(files.stat(path).mode) ? filesUnder(files, path) : [path]));
}
