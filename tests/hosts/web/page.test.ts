import assert from "node:assert/strict";
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, afterEach, test } from "node:test";
import type { BrowserContextOptions } from "playwright-core";
import { launch, mark1, pageFile, pageUrl, polygon, root, Visitor } from "./visitor.ts";

const browser = await launch();
const scratch = mkdtempSync(join(tmpdir(), "mark1 Åsa "));
let visitors: Visitor[] = [];

async function arrive(hash = "", options: BrowserContextOptions = {}): Promise<Visitor> {
  const visitor = await Visitor.arrive(browser, hash, options);
  visitors.push(visitor);
  return visitor;
}

function write(name: string, bytes: string | Buffer): string {
  const path = join(scratch, name);
  mkdirSync(join(path, ".."), { recursive: true });
  writeFileSync(path, bytes);
  return path;
}

/** A dark ring or triangle on grey paper, as a camera would save it. */
async function photo(visitor: Visitor, name: string, corners: number): Promise<string> {
  const url = await visitor.page.evaluate((stroke) => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 2000, height: 1500 });
    const pen = Object.assign(canvas.getContext("2d") ?? assert.fail(), { fillStyle: "#ccc8c0", lineWidth: 30 });
    pen.fillRect(0, 0, 2000, 1500);
    stroke.forEach(([x, y]) => pen.lineTo(250 + 1500 * x, 1500 * y));
    pen.stroke();
    return canvas.toDataURL("image/jpeg");
  }, polygon(corners));
  return write(name, Buffer.from(url.slice(url.indexOf(",") + 1), "base64"));
}

function dialsIn(machine: string): unknown {
  return (JSON.parse(readFileSync(machine, "utf8")) as { a_units: unknown }).a_units;
}

afterEach(async () => {
  const done = visitors;
  visitors = [];
  await Promise.all(done.map((visitor) => visitor.page.context().close()));
  assert.deepEqual(done.flatMap((visitor) => visitor.troubles), []);
});

after(async () => {
  await browser.close();
  rmSync(scratch, { recursive: true });
});

test("It is one file of at most 5 MB, with its libraries' licences inside", () => {
  assert.ok(statSync(pageFile).size <= 5_000_000);
  assert.match(readFileSync(pageFile, "utf8"), /FreeType Project LICENSE[^]*Boost Software License/);
});

test("Two shapes are taught, outlast a reload, name a photo, and go to the command line", async () => {
  const visitor = await arrive();
  await visitor.teachTwoShapes();
  await visitor.page.reload();
  await visitor.press("Go on with your last work");
  await visitor.sees("Its cards so far: 2");
  const picture = await photo(visitor, "triangle.jpg", 3);
  await visitor.choose("Open a picture", picture);
  await visitor.sees("triangle", "#answer");
  assert.match(mark1("classify", await visitor.download("Save the machine", scratch), picture), /: triangle/);
});

test("The same seed and cards give the desktop's dials", async () => {
  const visitor = await arrive("#set=digits");
  await visitor.press("max", "Train itself");
  await visitor.sees(/training is done|gave up/, "#sentence");
  mark1("train", "digits", "--save", join(scratch, "desktop.json"));
  assert.deepEqual(dialsIn(await visitor.download("Save the machine", scratch)), dialsIn(join(scratch, "desktop.json")));
});

test("Cards, tables, pictures and films are downloads in the desktop's formats", async () => {
  const visitor = await arrive();
  await visitor.teachTwoShapes();
  const cards = await visitor.download("Save the cards", scratch, "Continue");
  assert.match(mark1("merge", cards, "--save", join(scratch, "merged.txt")), /2 cards of circle, triangle/);
  assert.equal(readFileSync(await visitor.download("Table of the dials", scratch), "utf8").split("\r\n").length, 514);
  for (const entry of ["Picture of the console", "Film of its training"]) {
    assert.match(mark1("show", await visitor.download(entry, scratch)), /#/);
  }
});

test("An experiment's table and plot are downloads", async () => {
  const visitor = await arrive("#experiment=left-right");
  await visitor.sees("after 50 cards");
  for (const [key, name, content] of [["Save the table", "left-right.csv", /trials,accuracy/], ["Save the plot", "left-right.svg", /<polygon/]] as const) {
    const started = visitor.page.waitForEvent("download");
    await visitor.press(key);
    const download = await started;
    assert.equal(download.suggestedFilename(), name);
    assert.match(readFileSync(await download.path(), "utf8"), content);
  }
});

test("A folder of photos becomes cards, and bad files are refused by name", async () => {
  const visitor = await arrive();
  await photo(visitor, "set/ring/1.jpg", 20);
  await photo(visitor, "set/tent/1.jpg", 3);
  await visitor.choose("Add a folder", join(scratch, "set"));
  await visitor.sees("You added 2 cards");
  await visitor.choose("Open a machine", write("cut.json", '{"format": 1, "cla'));
  await visitor.sees("cut.json: is not JSON");
  await visitor.press("Close");
  await visitor.choose("Open a picture", write("words.png", "not a picture"));
  await visitor.sees("words.png: is not a picture");
  await visitor.press("Close");
  const vast = write("vast.txt", "");
  truncateSync(vast, 101_000_000);
  await visitor.choose("Add cards", vast);
  await visitor.sees("vast.txt: larger than the limit of 100 MB");
});

test("Dropped and pasted cards are added", async () => {
  const visitor = await arrive();
  await visitor.page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["up:\n.#.\n###\n\ndown:\n###\n.#.\n"], "cards.txt"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  });
  await visitor.sees("Its cards so far: 2");
  await visitor.page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "up:\n..#..\n.###.\n#####\n");
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  });
  await visitor.sees("Its cards so far: 3");
});

test("Several pupils' files come in as one step, and are compared", async () => {
  const visitor = await arrive();
  await visitor.page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["up:\n.#.\n###\n\ndown:\n###\n.#.\n"], "Anna.txt"));
    dataTransfer.items.add(new File(["up:\n..#..\n#####\n\ndown:\n#####\n..#..\n"], "Bo.txt"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  });
  await visitor.sees("Added 4 cards");
  await visitor.press("Compare pupils");
  await visitor.sees("Everyone else");
});

test("Pictures in a zip are added", async () => {
  const visitor = await arrive();
  await visitor.choose("Add cards", `${import.meta.dirname}/pictures.zip`);
  await visitor.sees("Its cards so far: 2");
});

test("Pasted cells go to the playground, which asks for an unclear label", async () => {
  const visitor = await arrive("#lesson=learning-rule&step=11");
  await visitor.sees("Step 11 of 11");
  await visitor.page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "side\tw\th\toak\nN\t2\t7\t0\nS\t4\t3\t0\nN\t5\t1\t1\nS\t9\t8\t1\n");
    clipboardData.items.add(new File([""], "image.png", { type: "image/png" }));
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  });
  await visitor.page.locator("[data-control='label 1']").click();
  await visitor.sees("the classes come from column “oak”");
});

test("A link leads to a step in a language, the address follows, and Back works", async () => {
  const visitor = await arrive("#lesson=fruit&language=sv");
  await visitor.sees("Steg 1 av");
  await visitor.page.locator("[data-control='solution']").click();
  await visitor.press("Nästa →");
  assert.equal(new URL(visitor.page.url()).hash, "#lesson=fruit&step=2&language=sv");
  await visitor.page.goBack();
  await visitor.sees("Steg 1 av");
  await visitor.page.goto(`${pageUrl}#experiment=bars&language=en`);
  await visitor.sees("with all 512");
  await visitor.page.goto(`${pageUrl}#lesson=nothing`);
  await visitor.sees("nothing of that name");
});

test("A lesson is played to its end, and its tick is kept", async () => {
  const visitor = await arrive("#lesson=threshold", { locale: "de-DE" });
  do {
    await visitor.press("Solution");
    await visitor.page.locator("[data-control='next step']").click();
  } while (visitor.page.url().includes("threshold"));
  await visitor.sees("✓");
  await visitor.page.reload();
  await visitor.sees("✓");
});

test("It speaks the browser's language, with its plurals", async () => {
  const visitor = await arrive("#demo", { locale: "sk-SK" });
  await visitor.sees("opakuje 100 kariet", "#sentence");
  assert.equal(await visitor.page.getAttribute("html", "lang"), "sk");
});

test("The keyboard alone names two things, draws and teaches; and a name stays text", async () => {
  const visitor = await arrive();
  const { keyboard } = visitor.page;
  await visitor.page.getByRole("button", { name: "Teach it your own things" }).focus();
  await keyboard.press("Enter");
  await keyboard.type("<b>kôň</b>\nboat\n");
  await visitor.page.locator("#pad").focus();
  for (const key of ["Space", "ArrowRight", "ArrowRight", "ArrowDown", "ArrowDown", "Space", "1"]) {
    await keyboard.press(key);
  }
  await visitor.sees("<b>kôň</b>", "#answer");
  assert.equal(await visitor.page.locator("b").count(), 0);
});

test("On a phone a finger draws, nothing scrolls, and the picture is sharp after a turn", async () => {
  const phone = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true };
  const visitor = await arrive("", phone);
  const { page } = visitor;
  const pad = (await page.locator("#pad").boundingBox()) ?? assert.fail();
  const device = await page.context().newCDPSession(page);
  for (const [place, [x, y]] of polygon(16).entries()) {
    const touchPoints = [{ x: pad.x + x * pad.width, y: pad.y + y * pad.height }];
    await device.send("Input.dispatchTouchEvent", { type: place === 0 ? "touchStart" : "touchMove", touchPoints });
  }
  await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await page.getByRole("button", { name: "circle", exact: true }).tap();
  await visitor.sees("circle", "#answer");
  assert.deepEqual(await page.evaluate(() => [scrollX, scrollY, visualViewport?.scale]), [0, 0, 1]);
  for (const key of await page.getByRole("button").all()) {
    const { width, height } = (await key.boundingBox()) ?? assert.fail();
    assert.ok(Math.min(width, height) >= 39.5, await key.innerText());
  }
  await page.setViewportSize({ width: 844, height: 390 });
  await page.locator("canvas[width='2532'][height='1170']").waitFor();
});

test("Two tabs both keep their work, and Forget my work leaves nothing in either", async () => {
  const first = await arrive();
  const second = await new Visitor(await first.page.context().newPage()).open();
  for (const [visitor, name] of [[first, "circle"], [second, "triangle"]] as const) {
    await visitor.page.bringToFront();
    await visitor.draw(polygon(5));
    await visitor.press(name);
    await visitor.sees(name, "#answer");
  }
  const keptFiles = (): Promise<number> =>
    second.page.evaluate(
      () =>
        new Promise<number>((resolve) => {
          const opening = indexedDB.open("mark1");
          opening.onsuccess = (): void => {
            const counting = opening.result.transaction("mark1").objectStore("mark1").count();
            counting.onsuccess = (): void => resolve(counting.result);
          };
        }),
    );
  await second.press("File", "Earlier work");
  await second.page.getByRole("button", { name: "circle, triangle" }).nth(1).waitFor();
  assert.equal(await keptFiles(), 2);
  const reloads = [first, second].map((visitor) => visitor.page.waitForEvent("load"));
  await second.press("Cancel", "File", "Forget my work", "Forget my work");
  await Promise.all(reloads);
  await first.sees("Its cards so far: 0");
  assert.equal(await keptFiles(), 0);
});

for (const [trouble, sabotage] of Object.entries({
  "does not let the page keep": "indexedDB.open = () => { throw new DOMException('', 'SecurityError'); }",
  "no room left": "IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError'); }",
})) {
  test(`If the browser ${trouble}, it says so and still works`, async () => {
    const visitor = await arrive();
    await visitor.page.addInitScript(sabotage);
    await visitor.page.reload();
    await visitor.teachTwoShapes();
    await visitor.sees(trouble);
  });
}

test("A museum's folder sets the kiosk up, and a visit is made", async () => {
  const visitor = await arrive();
  write("museum/kiosk.conf", "title = Our museum\nlogo = logo.jpg\nsets = things.txt\n");
  await photo(visitor, "museum/logo.jpg", 5);
  copyFileSync(join(root, "patterns/doodles-train.txt"), join(scratch, "museum/things.txt"));
  await visitor.choose("Add a folder", join(scratch, "museum"));
  await visitor.sees("has your kiosk's settings");
  await visitor.page.goto(`${pageUrl}#kiosk&volume=0`);
  await visitor.sees("Our museum");
  await visitor.press("Touch here, and draw");
  await visitor.sees("one of the things that it knows");
  await visitor.draw(polygon(3).flatMap(([x, y], corner, all) => {
    const [toX, toY] = all[corner + 1] ?? [x, y];
    return [[x, y], [(x + toX) / 2, (y + toY) / 2]];
  }));
  await visitor.sees("triangle", "#answer");
  for (const key of ["Done", "Yes"]) {
    await visitor.sees(key, "#controls");
    // No key takes a press before it can have been read.
    await visitor.page.waitForTimeout(1500);
    await visitor.press(key);
  }
  await visitor.sees("it got it right", "#sentence");
});

test("It runs in a frame, and its policy stops anything from being sent", async () => {
  const visitor = await arrive();
  const refused = await visitor.page.evaluate(
    () =>
      new Promise<string>((resolve) => {
        addEventListener("securitypolicyviolation", (event) => resolve(event.effectiveDirective));
        fetch("data:,x").catch(() => undefined);
      }),
  );
  assert.equal(refused, "connect-src");
  visitor.troubles.length = 0;
  await visitor.page.goto(`file://${write("school.html", `<iframe src="${pageUrl}#lesson" width=1000 height=600></iframe>`)}`);
  await visitor.page.frameLocator("iframe").getByRole("button", { name: "History" }).waitFor();
});

test("A browser that is too old gets a plain message", async () => {
  const visitor = await arrive();
  await visitor.page.addInitScript("delete window.DecompressionStream");
  await visitor.page.reload();
  await visitor.page.getByText("This browser is too old").waitFor();
  visitor.troubles.length = 0;
});

test("A click among the room's dials picks the one under it", async () => {
  const pictures = [];
  for (const across of [0.3, 0.7]) {
    const visitor = await arrive("", { reducedMotion: "reduce" });
    await visitor.press("The room", "Dials with motors");
    await visitor.page.waitForTimeout(2000);
    const dials = visitor.page.getByRole("button", { name: "One dial and its motor" });
    const { width, height } = (await dials.boundingBox()) ?? assert.fail();
    await dials.click({ position: { x: across * width, y: height / 2 } });
    await visitor.sees("Its motor");
    await visitor.page.waitForTimeout(2000);
    pictures.push(await visitor.page.screenshot());
  }
  assert.notDeepEqual(pictures[0], pictures[1]);
});
