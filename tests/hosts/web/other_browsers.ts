// Does the main job in Firefox or WebKitGTK, through WebDriver. It needs a display, and Debian's
// firefox-esr with conda-forge's geckodriver, or Debian's webkit2gtk-driver.
//   xvfb-run tests/hosts/web/with-tools node tests/hosts/web/other_browsers.ts firefox|webkit [SCREENSHOT.png]

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { pageUrl, polygon, type Stroke } from "./visitor.ts";

const [browser, screenshot] = process.argv.slice(2);
const port = 4577;
const driver = spawn(browser === "firefox" ? "geckodriver" : "WebKitWebDriver", [`--port=${port}`], { stdio: "ignore" });
let session = "";

async function command<Value>(path: string, body?: object, method = body ? "POST" : "GET"): Promise<Value> {
  const reply = await fetch(`http://127.0.0.1:${port}/session${session}${path}`, {
    method,
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  });
  const { value } = (await reply.json()) as { value: Value };
  assert.ok(reply.ok, JSON.stringify(value));
  return value;
}

function run<Value>(script: string, ...args: unknown[]): Promise<Value> {
  return command("/execute/sync", { script, args });
}

async function sees(words: string): Promise<void> {
  const text = (): Promise<string> => run("return document.querySelector('main').textContent");
  for (let tries = 0; !(await text()).includes(words); ++tries) {
    assert.ok(tries < 150, `“${words}” never came: ${await text()}`);
    await sleep(200);
  }
}

/** Over the pad, or over the key with this label. */
async function stroke(target: string, shares: Stroke): Promise<void> {
  const find = "[...document.querySelectorAll('#controls > *')].find(it => it.id === arguments[0] || it.textContent === arguments[0])";
  const { x, y, width, height } = await run<DOMRect>(`return ${find}.getBoundingClientRect().toJSON()`, target);
  const [first, ...rest] = shares.map(([across, down]) => ({
    type: "pointerMove",
    x: Math.round(x + across * width),
    y: Math.round(y + down * height),
  }));
  const actions = [first, { type: "pointerDown", button: 0 }, ...rest, { type: "pointerUp", button: 0 }];
  await command("/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  await sleep(300);
}

const press = (label: string): Promise<void> => stroke(label, [[0.5, 0.5]]);

try {
  await sleep(2000);
  const started = await command<{ sessionId: string; capabilities: { browserVersion: string } }>("", { capabilities: {} });
  session = `/${started.sessionId}`;
  await command("/url", { url: `${pageUrl}#language=en` });
  await sees("Draw a shape");
  await stroke("pad", polygon(16));
  await press("circle");
  await stroke("pad", polygon(3));
  await press("triangle");
  await stroke("pad", polygon(16, 0.2));
  await sees("It says “circle”");
  await command("/refresh", {});
  await sees("Go on with your last work");
  await press("Go on with your last work");
  await sees("Its cards so far: 2");

  await run(
    `const canvas = Object.assign(document.createElement("canvas"), { width: 2000, height: 1500 });
     const pen = Object.assign(canvas.getContext("2d"), { fillStyle: "#ccc", lineWidth: 30 });
     pen.fillRect(0, 0, 2000, 1500);
     arguments[0].forEach(([x, y]) => pen.lineTo(250 + 1500 * x, 1500 * y));
     pen.stroke();
     canvas.toBlob((photo) => {
       const dataTransfer = { items: [], files: [new File([photo], "photo.jpg", { type: photo.type })] };
       dispatchEvent(Object.assign(new Event("drop"), { dataTransfer }));
     }, "image/jpeg");`,
    polygon(3),
  );
  await sees("It says “triangle”");
  if (screenshot) {
    writeFileSync(screenshot, Buffer.from(await command<string>("/screenshot"), "base64"));
  }
  await command("/url", { url: `${pageUrl}#experiment=bars&language=en` });
  await sees("with all 512");
  console.log(`${browser} ${started.capabilities.browserVersion}: drew, taught, reloaded, opened a photo and ran an experiment`);
} finally {
  await command("", undefined, "DELETE").catch(() => undefined);
  driver.kill();
}
