// The page's size, start, frames, rest, long work, camera and memory, in Chromium with no GPU.
//   tests/hosts/web/with-tools node tests/bench/page.ts [MINUTES OF KIOSK VISITS]

import { mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { filmOf, launch, launchWithCamera, mark1, pageFile, pageUrl, polygon, Visitor } from "../hosts/web/visitor.ts";

declare global {
  var timed: { work: number[]; gaps: number[]; memory?: WebAssembly.Memory };
}

/** Times the page's own work in each animation frame, and the time from one frame to the next. */
function instrument(): void {
  globalThis.timed = { work: [], gaps: [] };
  const request = requestAnimationFrame.bind(window);
  let asked = 0;
  window.requestAnimationFrame = (draw): number => {
    asked = performance.now();
    return request((time) => {
      const start = performance.now();
      const waited = start - asked;
      draw(time);
      timed.work.push(performance.now() - start);
      timed.gaps.push(waited + performance.now() - start);
    });
  };
  const instantiate = WebAssembly.instantiate.bind(WebAssembly);
  Object.assign(WebAssembly, {
    instantiate: async (bytes: BufferSource, imports: WebAssembly.Imports) => {
      const made = await instantiate(bytes, imports);
      timed.memory = Object.values(made.instance.exports).find((part) => part instanceof WebAssembly.Memory);
      return made;
    },
  });
}

const browser = await launch();

async function arrive(hash = ""): Promise<Visitor> {
  const context = await browser.newContext({ viewport: { width: 1366, height: 768 }, locale: "en-GB" });
  await context.addInitScript(instrument);
  return new Visitor(await context.newPage()).open(hash);
}

async function framesDuring(visitor: Visitor, action: () => Promise<unknown>): Promise<string> {
  await visitor.page.evaluate(() => (timed.work.length = timed.gaps.length = 0));
  await action();
  const { work, gaps } = await visitor.page.evaluate(() => ({ work: timed.work, gaps: timed.gaps }));
  const within = (times: number[], share: number): string =>
    (times.sort((one, other) => one - other)[Math.floor((times.length - 1) * share)] ?? NaN).toFixed(1);
  return `${gaps.length} frames; 95% take ${within(work, 0.95)} ms of work and come within ${within(gaps, 0.95)} ms; the longest ${within(gaps, 1)} ms`;
}

async function timeStartAndFrames(): Promise<void> {
  console.log(`Size: ${(statSync(pageFile).size / 1e6).toFixed(2)} MB (target 5)`);
  const visitor = await arrive();
  const { page } = visitor;
  console.log(`Ready to draw: ${(await page.evaluate(() => performance.now())).toFixed(0)} ms (target 1500)`);

  const system = await browser.newBrowserCDPSession();
  const used = async (): Promise<number> =>
    (await system.send("SystemInfo.getProcessInfo")).processInfo.reduce((sum, one) => sum + one.cpuTime, 0);
  await page.waitForTimeout(5000);
  const before = await used();
  await page.waitForTimeout(10_000);
  console.log(`At rest, all of the browser's processes: ${(((await used()) - before) * 10).toFixed(1)}% of a core (target 3)`);

  await visitor.press("Train itself");
  const device = await page.context().newCDPSession(page);
  for (const [rate, target] of [[1, 20], [4, 34]] as const) {
    await device.send("Emulation.setCPUThrottlingRate", { rate });
    console.log(`Motors, slowed ${rate} times (target ${target}): ${await framesDuring(visitor, () => page.waitForTimeout(12_000))}`);
  }
  await page.context().close();
}

async function timeLongWork(): Promise<void> {
  const visitor = await arrive();
  const { page } = visitor;
  const url = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 4000, height: 3000 });
    const pen = canvas.getContext("2d");
    const paper = new ImageData(4000, 3000);
    paper.data.forEach((_value, place) => (paper.data[place] = place % 4 === 3 ? 255 : 180 + Math.random() * 30));
    pen?.putImageData(paper, 0, 0);
    Object.assign(pen ?? {}, { lineWidth: 50 });
    pen?.strokeRect(1200, 700, 1500, 1500);
    return canvas.toDataURL("image/jpeg");
  });
  const scratch = mkdtempSync(join(tmpdir(), "mark1-"));
  writeFileSync(join(scratch, "photo.jpg"), Buffer.from(url.slice(url.indexOf(",") + 1), "base64"));
  await page.waitForTimeout(1000);
  const opening = async (): Promise<void> => {
    await visitor.choose("Open a picture", join(scratch, "photo.jpg"));
    await visitor.sees("cannot know yet", "#sentence");
  };
  console.log(`A 12-megapixel photo (target 100): ${await framesDuring(visitor, opening)}`);
  rmSync(scratch, { recursive: true });

  for (const name of mark1("experiment", "--list").trim().split("\n")) {
    const start = performance.now();
    const frames = await framesDuring(visitor, async () => {
      await page.goto(`${pageUrl}#experiment=${name}`);
      await page.waitForTimeout(100);
      await page.waitForFunction(() => document.querySelector("[data-control='run']")?.textContent === "Run again", null, { polling: 100 });
    });
    console.log(`${name}: ${((performance.now() - start) / 1000).toFixed(1)} s (target 10); ${frames}`);
  }
  await page.context().close();
}

/** Each lesson's first step, and the console's views, as they open. */
async function timeScreens(): Promise<void> {
  const visitor = await arrive();
  const { page } = visitor;
  const browsing = async (): Promise<void> => {
    for (const name of mark1("lesson", "--list").trim().split("\n")) {
      await page.goto(`${pageUrl}#lesson=${name}`);
      await page.waitForTimeout(400);
    }
  };
  console.log(`Opening every lesson (target 100): ${await framesDuring(visitor, browsing)}`);
  await page.goto(`${pageUrl}#set=digits`);
  await visitor.press("max", "More…", "Rules", "a later idea", "More…", "The room");
  const start = performance.now();
  const frames = await framesDuring(visitor, async () => {
    await visitor.press("Train itself");
    await visitor.sees(/training is done|gave up/, "#sentence");
  });
  console.log(`Re-plugging on 600 digits, in the room: ${((performance.now() - start) / 1000).toFixed(1)} s; ${frames}`);
  await page.context().close();
}

/** All of the page's script for each frame that it takes from the camera, so the painting too. */
async function timeCamera(): Promise<void> {
  const scratch = mkdtempSync(join(tmpdir(), "mark1-"));
  const film = join(scratch, "film.mjpeg");
  writeFileSync(film, await filmOf(await browser.newPage(), [polygon(3)], 30));
  const filming = await launchWithCamera(film);
  const visitor = await Visitor.arrive(filming);
  await visitor.teachTwoShapes();
  await visitor.press("Camera");
  await visitor.sees("The ink that it finds");
  await visitor.page.waitForTimeout(6000);
  const device = await visitor.page.context().newCDPSession(visitor.page);
  await device.send("Performance.enable");
  const spent = async (): Promise<number> =>
    (await device.send("Performance.getMetrics")).metrics.find(({ name }) => name === "ScriptDuration")?.value ?? NaN;
  const before = await spent();
  const answers = await visitor.page.evaluate(async () => {
    const seen: string[] = [];
    const { prototype } = CanvasRenderingContext2D;
    prototype.getImageData = new Proxy(Reflect.get(prototype, "getImageData"), {
      apply: (read, context, words): unknown => {
        seen.push(document.getElementById("answer")?.textContent ?? "");
        return Reflect.apply(read, context, words);
      },
    });
    await new Promise((resolve) => setTimeout(resolve, 10_000));
    return seen;
  });
  const each = (1000 * ((await spent()) - before)) / answers.length;
  const kept = answers.filter((answer) => answer.startsWith("triangle")).length;
  console.log(`A camera's frame: ${each.toFixed(1)} ms (target 25); the right answer in ${kept} of ${answers.length}`);
  await filming.close();
  rmSync(scratch, { recursive: true });
}

async function soakKiosk(minutes: number): Promise<void> {
  const visitor = await arrive("#kiosk&idle-seconds=2&volume=0");
  const { page } = visitor;
  const device = await page.context().newCDPSession(page);
  let state = 1;
  const below = (limit: number): number => (state = (state * 48_271) % 2_147_483_647) % limit;
  for (let minute = 1; minute <= minutes; ++minute) {
    // Each minute has one visit, and the time for the kiosk to forget it.
    for (const leaves = performance.now() + 36_000; performance.now() < leaves; await page.waitForTimeout(400)) {
      const keys = await page.locator("#pad, button:enabled").evaluateAll((all) => all.map((key) => key.getBoundingClientRect().toJSON() as DOMRect));
      const key = keys[below(Math.max(1, keys.length))] ?? { x: 0, y: 0, width: 600, height: 600 };
      if (below(2) === 0 && (await page.locator("#pad").count()) > 0) {
        await visitor.draw(polygon(6 + below(8), 0.1 + below(30) / 100));
      }
      await page.mouse.click(key.x + key.width / 2, key.y + key.height / 2);
    }
    await page.waitForTimeout(24_000);
    await page.evaluate(() => (timed.work.length = timed.gaps.length = 0));
    await device.send("HeapProfiler.collectGarbage");
    const { usedSize } = await device.send("Runtime.getHeapUsage");
    const { nodes } = await device.send("Memory.getDOMCounters");
    const program = await page.evaluate(() => timed.memory?.buffer.byteLength ?? NaN);
    console.log(`Minute ${minute}: program ${(program / 1e6).toFixed(1)} MB, script ${(usedSize / 1e6).toFixed(2)} MB, ${nodes} nodes`, ...visitor.troubles);
  }
}

if (process.argv[2]) {
  await soakKiosk(Number(process.argv[2]));
} else {
  await timeStartAndFrames();
  await timeLongWork();
  await timeScreens();
  await timeCamera();
}
await browser.close();
