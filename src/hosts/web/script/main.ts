// Starts the program, and gives it frames and time for its long work.

import { AddressBar, presentAddress } from "./address";
import { Camera } from "./camera";
import { byId, Elements } from "./elements";
import { Files } from "./files";
import { followKeyboard, followPointers } from "./input";
import { Program, type ProgramEvent, type Reply } from "./program";
import { Speaker } from "./speaker";
import { Storage } from "./storage";

// All in milliseconds.
const restsAfter = 400;
const frameAtRest = 200;
const outlineEvery = 150;
const workSlice = 7;

class Host {
  private readonly program: Program;
  private readonly storage: Storage;
  private readonly canvas = byId("picture") as HTMLCanvasElement;
  private readonly context = this.canvas.getContext("2d", { alpha: false });
  private readonly send = this.handle.bind(this);
  private readonly elements = new Elements(this.canvas, this.send);
  private readonly addressBar = new AddressBar(this.send);
  private readonly workTurns = new MessageChannel();
  private readonly speaker: Speaker;
  private readonly files: Files;
  private readonly camera: Camera;

  private lastFrame = performance.now();
  private lastChange = this.lastFrame;
  private lastOutline = 0;
  private outlineIsStale = true;
  private resting: ReturnType<typeof setTimeout> | undefined;
  private workQueued = false;

  constructor(program: Program, storage: Storage) {
    this.program = program;
    this.storage = storage;
    const address = presentAddress();
    const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)").matches;
    const { largestFile } = program.handle({ type: "start", address, languages: navigator.languages, reducedMotion });
    this.speaker = new Speaker(program);
    this.camera = new Camera(program);
    this.files = new Files(program.files, this.send, largestFile ?? 0);
    this.workTurns.port1.onmessage = (): void => this.work();

    this.fitCanvas();
    followPointers(this.canvas, this.send);
    if ("kiosk" in address) {
      addEventListener("pointerup", () => document.fullscreenElement ?? this.toggleFullScreen());
    } else {
      this.files.takeDropsAndPastes();
    }
    followKeyboard(this.send);
    storage.onStateChange = (): void => void this.handle({ type: "storage", state: storage.state });
    storage.onStateChange();
    // A phone may end a hidden page with no further word.
    document.addEventListener("visibilitychange", () => document.hidden && this.save());
    addEventListener("pagehide", () => this.save());
    addEventListener("resize", () => this.wake());
    this.frame();
  }

  /** For what the user does. */
  private handle(event: ProgramEvent): Reply {
    const reply = this.program.handle(event);
    if (reply.choose) {
      this.files.choose(reply.choose);
    }
    if (reply.forget) {
      this.storage.forget();
    }
    if (reply.fullScreen) {
      this.toggleFullScreen();
    }
    // At once, since a phone shows its keyboard only for a field that gets the focus in a click.
    if (event.type !== "move" && event.type !== "down" && event.type !== "focus") {
      this.showOutline();
    }
    this.wake();
    return reply;
  }

  private wake(): void {
    this.lastChange = performance.now();
    if (this.resting !== undefined) {
      clearTimeout(this.resting);
      this.resting = undefined;
      this.lastFrame = this.lastChange;
      requestAnimationFrame(() => this.frame());
    }
  }

  private frame(): void {
    const now = performance.now();
    this.fitCanvas();
    this.camera.handOverFrame();
    const local = new Date(Date.now() - 60_000 * new Date().getTimezoneOffset());
    const reply = this.program.handle({
      type: "frame",
      milliseconds: now - this.lastFrame,
      date: local.toISOString().slice(0, 10),
      minute: 60 * local.getUTCHours() + local.getUTCMinutes(),
    });
    this.lastFrame = now;
    let picture: ImageData | undefined;
    for (const area of reply.changed ?? []) {
      picture ??= this.program.picture(this.canvas.width, this.canvas.height);
      this.context?.putImageData(picture, 0, 0, ...area);
      this.lastChange = now;
      this.outlineIsStale = true;
    }
    this.camera.follow(reply.camera);
    this.speaker.play(reply.sounding ?? false);
    if (this.outlineIsStale && now - this.lastOutline > outlineEvery) {
      this.showOutline();
    }
    this.files.handOutDownloads();
    this.storage.keep();
    if (reply.finished) {
      location.hash = "";
    }
    this.queueWork(reply.working);

    // The browser gives a hidden tab no animation frames, so nothing is drawn there.
    if (reply.working || reply.sounding || reply.camera !== undefined || now - this.lastChange < restsAfter) {
      requestAnimationFrame(() => this.frame());
    } else {
      this.resting = setTimeout(() => {
        this.resting = undefined;
        requestAnimationFrame(() => this.frame());
      }, frameAtRest);
    }
  }

  /** Long work fills the time between frames, in slices that let the browser in. */
  private queueWork(wanted: boolean): void {
    if (wanted && !this.workQueued) {
      this.workQueued = true;
      this.workTurns.port2.postMessage(null);
    }
  }

  private work(): void {
    this.workQueued = false;
    // A frame that is due comes first, and queues more work.
    if (performance.now() - this.lastFrame < 2 * workSlice + 2 || document.hidden) {
      this.queueWork(this.program.handle({ type: "work", milliseconds: workSlice }).working);
    }
  }

  private fitCanvas(): void {
    const { canvas } = this;
    const width = Math.max(1, Math.round(innerWidth * devicePixelRatio));
    const height = Math.max(1, Math.round(innerHeight * devicePixelRatio));
    // An on-screen keyboard may take height from the page, which must not change its layout.
    const typing = document.activeElement instanceof HTMLInputElement && height < canvas.height;
    if (canvas.width !== width || (canvas.height !== height && !typing)) {
      document.body.style.setProperty("--height", `${innerHeight}px`);
      Object.assign(canvas, { width, height });
      this.program.handle({ type: "resize", width, height });
      this.lastOutline = -outlineEvery;
    }
  }

  private showOutline(): void {
    const { outline, title, language = "en", place } = this.program.handle({ type: "outline" });
    this.lastOutline = performance.now();
    this.outlineIsStale = false;
    if (outline) {
      this.elements.show(outline);
    }
    if (place) {
      this.addressBar.follow(place, language);
    }
    if (document.documentElement.lang !== language || document.title !== title) {
      document.documentElement.lang = language;
      document.title = title ?? "";
    }
  }

  private save(): void {
    this.program.handle({ type: "leave" });
    this.storage.keep();
  }

  private toggleFullScreen(): void {
    if (document.fullscreenEnabled) {
      const change = document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
      change.catch(() => undefined);
    }
  }
}

async function start(): Promise<void> {
  const packed = byId("program");
  const program = await Program.load(packed.textContent);
  packed.remove();
  const storage = new Storage(program.files);
  await storage.load();
  new Host(program, storage);
  document.body.className = "running";
}

start().catch((error: unknown) => {
  // A browser that lacks something fails the page's first check, or cannot compile the program.
  const tooOld = document.body.className !== "loading" || error instanceof WebAssembly.CompileError;
  document.body.className = tooOld ? "failed" : "crashed";
  byId("cause").textContent = String(error);
  console.error(error);
});
