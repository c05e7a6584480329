// Opens the page in Debian's Chromium, and uses it as a person would.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium, type Browser, type BrowserContextOptions, type Page } from "playwright-core";

export const root = join(import.meta.dirname, "../../..");
export const pageFile = join(root, "build/web/mark1.html");
export const pageUrl = pathToFileURL(pageFile).href;

export type Stroke = [number, number][];

export function polygon(corners: number, radius = 0.3): Stroke {
  const angleOf = (corner: number): number => (2 * Math.PI * corner) / corners;
  return Array.from({ length: corners + 1 }, (_none, corner) => [
    0.5 + radius * Math.sin(angleOf(corner)),
    0.5 - radius * Math.cos(angleOf(corner)),
  ]);
}

/** Runs the desktop's program. */
export function mark1(...words: string[]): string {
  return execFileSync(process.env.MARK1 ?? join(root, "build/mark1"), words, { encoding: "utf8" });
}

/** A film for Chromium to play as its camera: a noisy, slightly shaking card on a desk. */
export async function filmOf(page: Page, strokes: Stroke[], framesEach: number): Promise<Buffer> {
  const urls = await page.evaluate(
    ([all, count]) =>
      all.flatMap((stroke) =>
        Array.from({ length: count }, (_none, frame) => {
          const canvas = Object.assign(document.createElement("canvas"), { width: 640, height: 480 });
          const pen = Object.assign(canvas.getContext("2d") as CanvasRenderingContext2D, { fillStyle: "#5a4632", lineWidth: 6 });
          pen.fillRect(0, 0, 640, 480);
          pen.translate(130 + 2 * Math.sin(frame), 50 + 2 * Math.cos(1.7 * frame));
          pen.rotate(0.04);
          pen.fillStyle = "#d8d4cc";
          pen.fillRect(0, 0, 400, 360);
          stroke.forEach(([x, y]) => pen.lineTo(30 + 340 * x, 10 + 340 * y));
          pen.stroke();
          const picture = pen.getImageData(0, 0, 640, 480);
          let state = frame + 1;
          picture.data.forEach((light, place) => (picture.data[place] = place % 4 === 3 ? 255 : light + ((state = (state * 48_271) % 2_147_483_647) % 17) - 8));
          pen.putImageData(picture, 0, 0);
          return canvas.toDataURL("image/jpeg", 0.8);
        }),
      ),
    [strokes, framesEach] as const,
  );
  return Buffer.concat(urls.map((url) => Buffer.from(url.slice(url.indexOf(",") + 1), "base64")));
}

export function launchWithCamera(film: string): Promise<Browser> {
  return launch("--use-fake-ui-for-media-stream", "--use-fake-device-for-media-stream", `--use-file-for-fake-video-capture=${film}`);
}

export function launch(...flags: string[]): Promise<Browser> {
  const executablePath = execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic", ...flags] });
}

export class Visitor {
  readonly page: Page;
  /** Errors, and any request that is not for the page itself. */
  readonly troubles: string[] = [];

  constructor(page: Page) {
    this.page = page;
    page.setDefaultTimeout(30_000);
    page.on("pageerror", (error) => this.troubles.push(String(error)));
    page.on("console", (line) => line.type() === "error" && this.troubles.push(line.text()));
    page.on("request", (request) => /^(file|blob|data):/.test(request.url()) || this.troubles.push(request.url()));
  }

  static async arrive(browser: Browser, hash = "", options: BrowserContextOptions = {}): Promise<Visitor> {
    const context = await browser.newContext({ viewport: { width: 1366, height: 768 }, locale: "en-GB", ...options });
    return new Visitor(await context.newPage()).open(hash);
  }

  async open(hash = ""): Promise<this> {
    await this.page.goto(pageUrl + hash);
    await this.page.waitForSelector("body.running");
    return this;
  }

  async press(...labels: string[]): Promise<void> {
    for (const name of labels) {
      await this.page.getByRole("button", { name, exact: true }).first().click();
    }
  }

  async draw(stroke: Stroke): Promise<void> {
    const pad = await this.page.locator("#pad").boundingBox();
    if (!pad) {
      throw new Error("There is no pad");
    }
    for (const [place, [x, y]] of stroke.entries()) {
      await this.page.mouse.move(pad.x + x * pad.width, pad.y + y * pad.height, { steps: place === 0 ? 1 : 3 });
      if (place === 0) {
        await this.page.mouse.down();
      }
    }
    await this.page.mouse.up();
  }

  async teachTwoShapes(): Promise<void> {
    await this.draw(polygon(16));
    await this.press("circle");
    await this.draw(polygon(3));
    await this.press("triangle");
    await this.draw(polygon(16, 0.2));
    await this.sees("It says “circle”", "#sentence");
  }

  async sees(words: string | RegExp, within = "main"): Promise<void> {
    await this.page.locator(within).filter({ hasText: words }).waitFor({ state: "attached" });
  }

  async choose(entry: string, files: string | string[]): Promise<void> {
    const chooser = this.page.waitForEvent("filechooser");
    await this.press("File", entry);
    await (await chooser).setFiles(files);
  }

  /** Returns where it was saved. */
  async download(entry: string, folder: string, ...furtherKeys: string[]): Promise<string> {
    const started = this.page.waitForEvent("download", { timeout: 120_000 });
    await this.press("File", entry, ...furtherKeys);
    const download = await started;
    const path = join(folder, download.suggestedFilename());
    await download.saveAs(path);
    return path;
  }
}
