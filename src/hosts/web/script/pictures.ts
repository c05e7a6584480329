// Decodes pictures with the browser's own decoders, away from the thread that draws.

/** A worker gets this function as text, so it may use nothing from outside itself. */
async function decode(file: Blob, longestKept: number): Promise<ArrayBuffer> {
  const whole = await createImageBitmap(file);
  // As on the desktop: the largest whole fraction that is small enough.
  const block = Math.ceil(Math.max(whole.width, whole.height) / longestKept);
  const width = Math.ceil(whole.width / block);
  const height = Math.ceil(whole.height / block);
  // By halves, since not every browser averages when it shrinks by more.
  let source: ImageBitmap | OffscreenCanvas = whole;
  for (let times = 2 ** Math.max(0, Math.ceil(Math.log2(block)) - 1); ; times /= 2) {
    const canvas = new OffscreenCanvas(width * times, height * times);
    const context = canvas.getContext("2d", { willReadFrequently: true });
    if (!context) {
      throw new Error("No canvas");
    }
    context.drawImage(source, 0, 0, canvas.width, canvas.height);
    whole.close();
    source = canvas;
    if (times === 1) {
      const bytes = new Uint8Array(8 + 4 * width * height);
      bytes.set(new TextEncoder().encode("RGBA"));
      new Uint16Array(bytes.buffer, 4, 2).set([width, height]);
      bytes.set(context.getImageData(0, 0, width, height).data, 8);
      return bytes.buffer;
    }
  }
}

const workerText = `onmessage = ({ data, ports: [port] }) =>
  (${decode.toString()})(...data).then((bytes) => port.postMessage(bytes), () => port.postMessage(null));`;
let worker: Worker | undefined;

function decodeInWorker(file: Blob, longestKept: number): Promise<ArrayBuffer | null> {
  return new Promise((resolve) => {
    worker ??= new Worker(URL.createObjectURL(new Blob([workerText])));
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = (event: MessageEvent<ArrayBuffer | null>): void => resolve(event.data);
    worker.onerror = (): void => {
      worker = undefined;
      resolve(null);
    };
    worker.postMessage([file, longestKept], [port2]);
  });
}

export function isPicture(file: File): boolean {
  return file.type.startsWith("image/") || /\.(png|jpe?g|bmp|gif|tiff?|webp|hei[cf]|avif)$/i.test(file.name);
}

/** In the form that system/raster.cpp reads, or null if the browser cannot read it. */
export async function decodePicture(file: Blob, filesBrought: number): Promise<ArrayBuffer | null> {
  // A picture that comes alone may be a sheet of drawings. A folder of thousands must fit in memory.
  const longestKept = filesBrought === 1 ? 2048 : 640;
  // In WebKit, the worker of a page that was opened from a file cannot do it.
  return (await decodeInWorker(file, longestKept).catch(() => null)) ?? decode(file, longestKept).catch(() => null);
}
