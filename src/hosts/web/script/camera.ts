// Keeps the camera that the program wants switched on, and hands it the frames.

import type { CameraTrouble, Program } from "./program";

const troubles: Record<string, CameraTrouble> = { NotFoundError: "noneFound", NotAllowedError: "refused", SecurityError: "refused" };
const longestSide = 640;

export class Camera {
  private readonly program: Program;
  private readonly video = Object.assign(document.createElement("video"), { muted: true, playsInline: true });
  private readonly context = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  private wanted: number | undefined;
  /** Counts the changes of `wanted`, since the browser's answer may come after the next. */
  private turn = 0;
  private track: MediaStreamTrack | undefined;
  private devices: string[] = [];
  private firstDevice: string | undefined;
  private lastFrame = 0;

  constructor(program: Program) {
    this.program = program;
  }

  follow(wanted: number | undefined): void {
    if (wanted === this.wanted) {
      return;
    }
    this.wanted = wanted;
    const turn = ++this.turn;
    this.track?.stop();
    this.track = undefined;
    this.video.srcObject = null;
    this.context?.clearRect(0, 0, longestSide, longestSide);
    if (wanted !== undefined) {
      this.start(wanted, turn).catch((error: unknown) => this.fail(troubles[(error as Error).name] ?? "inUse", turn));
    }
  }

  /** Call it before each frame of the program's. */
  handOverFrame(): void {
    const { video, context, track } = this;
    // Not every browser says when a camera has a new frame, and few cameras give over 30 a second.
    if (!track || !context || video.readyState < video.HAVE_CURRENT_DATA || video.videoWidth === 0 || performance.now() - this.lastFrame < 30) {
      return;
    }
    this.lastFrame = performance.now();
    const scale = Math.min(1, longestSide / Math.max(video.videoWidth, video.videoHeight));
    const [width, height] = [Math.ceil(video.videoWidth * scale), Math.ceil(video.videoHeight * scale)];
    if (context.canvas.width !== width || context.canvas.height !== height) {
      Object.assign(context.canvas, { width, height });
    }
    context.drawImage(video, 0, 0, width, height);
    const { pixelsAddress } = this.program.handle({ type: "cameraFrame", width, height, name: track.label, cameras: this.devices.length });
    if (pixelsAddress) {
      this.program.write(pixelsAddress, context.getImageData(0, 0, width, height).data);
    }
  }

  private async start(place: number, turn: number): Promise<void> {
    if (!isSecureContext) {
      return this.fail("unsafeAddress", turn);
    }
    // The first is the browser's choice: on a phone or a tablet, the one that can point at a desk.
    const deviceId = this.devices[(this.devices.indexOf(this.firstDevice ?? "") + place) % this.devices.length];
    const which = place > 0 && deviceId ? { deviceId } : { facingMode: "environment" };
    const stream = await navigator.mediaDevices.getUserMedia({ video: { width: 640, height: 480, ...which } });
    const [track] = stream.getVideoTracks();
    if (!track || turn !== this.turn) {
      return track?.stop();
    }
    this.track = track;
    this.firstDevice ??= track.getSettings().deviceId;
    track.addEventListener("ended", () => this.fail("unplugged", turn));
    this.video.srcObject = stream;
    await this.video.play();
    // Until it is allowed one camera, a page is not told of the others.
    const all = await navigator.mediaDevices.enumerateDevices();
    this.devices = all.filter(({ kind }) => kind === "videoinput").map((device) => device.deviceId);
  }

  private fail(trouble: CameraTrouble, turn: number): void {
    if (turn === this.turn) {
      this.program.handle({ type: "cameraTrouble", trouble });
    }
  }
}
