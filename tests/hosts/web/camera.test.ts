import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { filmOf, launch, launchWithCamera, polygon, Visitor } from "./visitor.ts";

declare global {
  var tracks: MediaStreamTrack[];
}

test("With no camera, or with one that is refused, it says so", async (context) => {
  for (const [flags, words] of [
    [[], "No camera was found"],
    [["--use-fake-device-for-media-stream", "--use-fake-ui-for-media-stream=deny"], "not allowed"],
  ] as const) {
    const browser = await launch(...flags);
    context.after(() => browser.close());
    const visitor = await Visitor.arrive(browser);
    await visitor.press("Camera");
    await visitor.sees(words, "#sentence");
    assert.deepEqual(visitor.troubles, []);
  }
});

test("The answer follows a film, and the camera is on only while it is wanted", async (context) => {
  const scratch = mkdtempSync(join(tmpdir(), "mark1-"));
  const film = join(scratch, "film.mjpeg");
  const browser = await launchWithCamera(film);
  context.after(() => browser.close().then(() => rmSync(scratch, { recursive: true })));
  writeFileSync(film, await filmOf(await browser.newPage(), [polygon(16), polygon(3)], 40));

  const visitor = await Visitor.arrive(browser);
  const { page } = visitor;
  await page.evaluate(() => {
    globalThis.tracks = [];
    const ask = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
    navigator.mediaDevices.getUserMedia = async (wishes): Promise<MediaStream> => {
      const stream = await ask(wishes);
      tracks.push(...stream.getTracks());
      return stream;
    };
  });
  await visitor.teachTwoShapes();
  assert.equal(await page.evaluate(() => tracks.length), 0);
  await visitor.press("Camera");
  await visitor.sees("The camera is on");
  for (const answer of ["circle", "triangle", "circle"]) {
    await visitor.sees(answer, "#answer");
  }
  await visitor.press("triangle");
  await visitor.sees("Its cards so far: 3");
  await visitor.press("Camera");
  await page.waitForFunction(() => tracks.length === 1 && tracks[0]?.readyState === "ended");

  await visitor.press("Camera");
  await page.waitForFunction(() => tracks.length === 2);
  await visitor.sees("The ink that it finds");
  await page.evaluate(() => tracks[1]?.dispatchEvent(new Event("ended")));
  await visitor.sees("If it was unplugged", "#sentence");
  assert.deepEqual(visitor.troubles, []);
});
