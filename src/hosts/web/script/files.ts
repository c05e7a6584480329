// Brings files in by the chooser, a drop or a paste, and hands files out as downloads.

import { decodePicture, isPicture } from "./pictures";
import { filesUnder, writeFile, type FileSystem, type Send, type Wanted } from "./program";

/** The path is within what was chosen or dropped. */
interface Brought {
  path: string;
  file: File;
}

const accepted: Record<Wanted, string> = {
  machine: ".json,application/json",
  picture: "image/*,.txt",
  sheet: "image/*",
  table: ".csv,.tsv,.txt,.dat,.data,.xlsx,.ods",
  cards: "",
  folder: "",
  anything: "",
};

async function broughtIn(entry: FileSystemEntry): Promise<Brought[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    return [{ path: entry.fullPath.slice(1), file }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const all: Brought[] = [];
  for (;;) {
    const some = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (some.length === 0) {
      return all;
    }
    (await Promise.all(some.map(broughtIn))).flat().forEach((brought) => all.push(brought));
  }
}

function loose(files: Iterable<File>): Brought[] {
  return Array.from(files, (file) => ({ path: file.webkitRelativePath || file.name, file }));
}

/** Several pupils' files come in as one folder: in one step, and each under its pupil's name. */
function together(brought: Brought[]): Brought[] {
  const areCards = brought.length > 1 && brought.every(({ path }) => /^[^/]*\.(txt|json)$/i.test(path));
  return areCards ? brought.map(({ path, file }) => ({ path: `cards/${path}`, file })) : brought;
}

export class Files {
  private readonly files: FileSystem;
  private readonly send: Send;
  private readonly largest: number;
  private readonly chooser = Object.assign(document.createElement("input"), { type: "file", hidden: true });
  private arrivals = 0;

  constructor(files: FileSystem, send: Send, largest: number) {
    this.files = files;
    this.send = send;
    this.largest = largest;
    document.body.append(this.chooser);
  }

  /** It must be called from the user's press. */
  choose(wanted: Wanted): void {
    const { chooser } = this;
    chooser.value = "";
    chooser.accept = accepted[wanted];
    chooser.multiple = wanted === "cards";
    chooser.webkitdirectory = wanted === "folder";
    chooser.onchange = (): void => void this.take(loose(chooser.files ?? []), wanted);
    chooser.click();
  }

  takeDropsAndPastes(): void {
    addEventListener("drop", ({ dataTransfer }) => {
      const entries = Array.from(dataTransfer?.items ?? [], (item) => item.webkitGetAsEntry());
      const files = loose(dataTransfer?.files ?? []);
      const folders = entries.some((entry) => entry?.isDirectory)
        ? Promise.all(entries.filter((entry) => entry !== null).map(broughtIn))
        : Promise.resolve([files]);
      void folders.catch(() => [files]).then((brought) => this.take(brought.flat(), "anything"));
    });
    addEventListener("paste", ({ clipboardData, target }) => {
      if (!clipboardData || target instanceof HTMLInputElement) {
        return;
      }
      const text = clipboardData.getData("text/plain");
      const typed = text ? [new File([text], text.startsWith("{") ? "pasted.json" : "pasted.txt")] : [];
      // A spreadsheet offers a picture of the cells too.
      const isTable = text.includes("\t");
      void this.take(loose(clipboardData.files.length > 0 && !isTable ? clipboardData.files : typed), "anything");
    });
  }

  handOutDownloads(): void {
    for (const path of filesUnder(this.files, "/downloads")) {
      const link = document.createElement("a");
      link.href = URL.createObjectURL(new Blob([this.files.readFile(path)], { type: "application/octet-stream" }));
      link.download = path.slice(path.lastIndexOf("/") + 1);
      this.files.unlink(path);
      link.click();
      setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
    }
  }

  private async take(brought: Brought[], wanted: Wanted): Promise<void> {
    const folder = `/files/${++this.arrivals}`;
    const tops = new Map<string, boolean>();
    const contents = new Map<string, ArrayBuffer>();
    let bytes = 0;
    document.body.setAttribute("aria-busy", "true");
    for (const { path, file } of together(brought)) {
      const top = path.split("/")[0] ?? path;
      tops.set(top, top === path && isPicture(file));
      // The program says why it cannot use what the browser cannot read.
      const unreadable = (): ArrayBuffer => new ArrayBuffer(Math.min(file.size, 1));
      const content =
        file.size > this.largest
          ? undefined
          : ((await (isPicture(file) ? decodePicture(file, brought.length) : file.arrayBuffer().catch(() => null))) ??
            unreadable());
      bytes += content?.byteLength ?? file.size;
      if (!content || bytes > this.largest) {
        document.body.removeAttribute("aria-busy");
        this.send({ type: "tooLarge", name: top, bytes });
        return;
      }
      contents.set(path, content);
    }
    document.body.removeAttribute("aria-busy");
    contents.forEach((content, path) => writeFile(this.files, `${folder}/${path}`, new Uint8Array(content)));
    const files = Array.from(tops, ([top, isPicture]) => ({ path: `${folder}/${top}`, isPicture }));
    this.send({ type: "files", wanted, files });
  }
}
