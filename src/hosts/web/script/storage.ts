// Keeps the program's state folder in IndexedDB, a record for each file.

import { filesUnder, writeFile, type FileSystem, type StorageState } from "./program";

const folder = "/state";
const name = "mark1";
const retryAfter = 3000;

interface Kept {
  path: string;
  bytes: Uint8Array;
  written: number;
}

/** What one tab tells the others. */
type News = { changed: string[] } | { forgotten: true };

function outcome<Result>(request: IDBRequest<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    request.onsuccess = (): void => resolve(request.result);
    request.onerror = (): void => reject(request.error ?? new Error("The storage failed"));
  });
}

export class Storage {
  state: StorageState = "working";
  onStateChange: () => void = () => undefined;

  private readonly files: FileSystem;
  private database: IDBDatabase | undefined;
  private tabs: BroadcastChannel | undefined;
  /** A save replaces a file, so its node's number tells whether it has changed. */
  private readonly keptNodes = new Map<string, number>();
  private notBefore = 0;

  constructor(files: FileSystem) {
    this.files = files;
    files.mkdirTree(folder);
  }

  async load(): Promise<void> {
    try {
      const opening = indexedDB.open(name);
      opening.onupgradeneeded = (): void => void opening.result.createObjectStore(name, { keyPath: "path" });
      this.database = await outcome(opening);
      const all = (await outcome(this.store(this.database, "readonly").getAll())) as Kept[];
      all.forEach((kept) => this.lay(kept));
      this.tabs = new BroadcastChannel(name);
      this.tabs.onmessage = (event: MessageEvent<News>): void => void this.hear(event.data);
    } catch {
      this.database = undefined;
      this.state = "refused";
    }
  }

  /** Stores the files that have changed. Other tabs' files are left alone. */
  keep(): void {
    if (!this.database || performance.now() < this.notBefore) {
      return;
    }
    const nodes = new Map(filesUnder(this.files, folder).map((path) => [path, this.files.stat(path).ino]));
    const changed = [...new Set([...nodes.keys(), ...this.keptNodes.keys()])].filter(
      (path) => nodes.get(path) !== this.keptNodes.get(path),
    );
    if (changed.length === 0) {
      return;
    }
    const failed = (): void => {
      changed.forEach((path) => this.keptNodes.set(path, -1));
      this.notBefore = performance.now() + retryAfter;
      this.enter("full");
    };
    try {
      const store = this.store(this.database, "readwrite");
      for (const path of changed) {
        this.put(store, path, nodes.get(path));
      }
      store.transaction.onabort = failed;
      store.transaction.oncomplete = (): void => {
        this.enter("working");
        this.tabs?.postMessage({ changed } satisfies News);
      };
      store.transaction.commit();
    } catch {
      failed();
    }
  }

  /** Removes all but a museum's kiosk, in every tab, and starts the page afresh. */
  forget(): void {
    const { database } = this;
    this.database = undefined;
    this.tabs?.postMessage({ forgotten: true } satisfies News);
    if (!database) {
      location.reload();
      return;
    }
    const store = this.store(database, "readwrite");
    store.delete(IDBKeyRange.upperBound(`${folder}/kiosk/`));
    store.delete(IDBKeyRange.lowerBound(`${folder}/kiosk0`));
    store.transaction.oncomplete = (): void => location.reload();
    store.transaction.onabort = (): void => {
      database.close();
      indexedDB.deleteDatabase(name).onsuccess = (): void => location.reload();
    };
  }

  private store(database: IDBDatabase, mode: IDBTransactionMode): IDBObjectStore {
    return database.transaction(name, mode).objectStore(name);
  }

  private put(store: IDBObjectStore, path: string, node: number | undefined): void {
    if (node === undefined) {
      store.delete(path);
      this.keptNodes.delete(path);
    } else {
      const written = this.files.stat(path).mtime.getTime();
      store.put({ path, bytes: this.files.readFile(path), written } satisfies Kept);
      this.keptNodes.set(path, node);
    }
  }

  private lay({ path, bytes, written }: Kept): void {
    writeFile(this.files, path, bytes);
    this.files.utime(path, written, written);
    this.keptNodes.set(path, this.files.stat(path).ino);
  }

  private async hear(news: News): Promise<void> {
    if ("forgotten" in news) {
      // It may have stored something since the other tab did its forgetting.
      this.tabs?.close();
      this.tabs = undefined;
      this.forget();
      return;
    }
    for (const path of news.changed) {
      const kept = this.database && ((await outcome(this.store(this.database, "readonly").get(path))) as Kept | undefined);
      if (kept) {
        this.lay(kept);
      }
    }
  }

  private enter(state: StorageState): void {
    if (state !== this.state) {
      this.state = state;
      this.onStateChange();
    }
  }
}
