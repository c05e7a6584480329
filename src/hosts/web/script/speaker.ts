// Plays the program's samples, once a touch has allowed sound.

import type { Program } from "./program";

const sampleRate = 44_100;
/** How many seconds of sound are kept waiting, so that a slow frame leaves no gap. */
const lead = 0.08;

export class Speaker {
  private readonly program: Program;
  private context: AudioContext | undefined;
  private playedUntil = 0;

  constructor(program: Program) {
    this.program = program;
    const allow = (): void => {
      this.context ??= new AudioContext({ sampleRate });
      void this.context.resume();
    };
    if ("AudioContext" in window) {
      for (const type of ["pointerup", "keydown"]) {
        addEventListener(type, allow, { capture: true });
      }
    }
  }

  /** Call it each frame. */
  play(sounding: boolean): void {
    const { context } = this;
    if (!sounding) {
      // A running device costs power even when it is silent.
      if (context?.state === "running" && context.currentTime > this.playedUntil + 2) {
        void context.suspend();
      }
      return;
    }
    if (context?.state !== "running") {
      void context?.resume();
      // With nobody to hear it, a click must still die away.
      this.program.handle({ type: "sound", samples: sampleRate / 60 });
      return;
    }
    const start = Math.max(this.playedUntil, context.currentTime + 0.01);
    const count = Math.round((context.currentTime + lead - start) * sampleRate);
    if (count < sampleRate / 50) {
      return;
    }
    this.program.handle({ type: "sound", samples: count });
    const buffer = new AudioBuffer({ length: count, sampleRate });
    buffer.copyToChannel(Float32Array.from(this.program.samples(count), (sample) => sample / 32_768), 0);
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.start(start);
    this.playedUntil = start + count / sampleRate;
  }
}
