// Lays real elements over the picture: a button over each key, the words as text, and a field
// where something is being typed. Words are only ever set as text.

import type { Area, Control, Outline, Send } from "./program";

export function byId(id: string): HTMLElement {
  const element = document.getElementById(id);
  if (!element) {
    throw new Error(`The page has no #${id}`);
  }
  return element;
}

/** Touching the document costs a layout, so only what differs is set. */
function set(element: HTMLElement, attribute: string, value: string | null): void {
  if (element.getAttribute(attribute) !== value) {
    if (value === null) {
      element.removeAttribute(attribute);
    } else {
      element.setAttribute(attribute, value);
    }
  }
}

function setText(element: HTMLElement, text: string): void {
  if (element.textContent !== text) {
    element.textContent = text;
  }
}

export class Elements {
  private readonly send: Send;
  private readonly canvas: HTMLCanvasElement;
  private readonly controlsLayer = byId("controls");
  private readonly textsLayer = byId("texts");
  private readonly field = byId("field") as HTMLInputElement;
  private readonly shown = new Map<string, { element: HTMLElement; control: Control }>();
  private readonly places = new WeakMap<HTMLElement, string>();
  private typingIn: string | undefined;
  private byKeyboard = false;

  constructor(canvas: HTMLCanvasElement, send: Send) {
    this.canvas = canvas;
    this.send = send;
    this.field.addEventListener("input", () => send({ type: "typed", text: this.field.value }));
  }

  show({ controls, texts, typing }: Outline): void {
    const hadFocus = this.controlsLayer.contains(document.activeElement) ? document.activeElement : null;
    this.showControls(controls);
    // When a dialog opens or closes under the keyboard's focus, the focus goes with it.
    if (hadFocus && !hadFocus.isConnected && this.byKeyboard) {
      this.controlsLayer.querySelector<HTMLElement>("button:enabled")?.focus();
    }
    for (const role of ["answer", "sentence"]) {
      const spoken = texts.filter((text) => text.role === role);
      setText(byId(role), spoken.map((text) => text.words).join(" "));
      this.place(byId(role), spoken[0]?.area ?? [0, 0, 0, 0]);
    }
    const plain = texts.filter((text) => text.role === "plain");
    while (this.textsLayer.children.length > plain.length) {
      this.textsLayer.lastChild?.remove();
    }
    plain.forEach(({ words, area }, place) => {
      const element = (this.textsLayer.children[place] ?? this.textsLayer.appendChild(document.createElement("p"))) as HTMLElement;
      setText(element, words);
      this.place(element, area);
    });
    this.showField(typing);
  }

  private showControls(controls: Control[]): void {
    const keyOf = (control: Control): string => `${control.role} ${control.id}`;
    const present = new Set(controls.map(keyOf));
    for (const [key, { element }] of this.shown) {
      if (!present.has(key)) {
        this.shown.delete(key);
        element.remove();
      }
    }
    controls.forEach((control, place) => {
      const key = keyOf(control);
      const element = this.shown.get(key)?.element ?? this.create(key, control);
      this.shown.set(key, { element, control });
      if (this.controlsLayer.children[place] !== element) {
        this.controlsLayer.insertBefore(element, this.controlsLayer.children[place] ?? null);
      }
      this.place(element, control.area);
      if (control.role === "surface") {
        set(element, "aria-label", control.label || null);
      } else {
        setText(element, control.label);
        set(element, "disabled", control.enabled ? null : "");
        set(element, "aria-pressed", control.role === "switch" ? String(control.lit) : null);
      }
    });
  }

  private create(key: string, control: Control): HTMLElement {
    const element: HTMLElement = document.createElement(control.role === "surface" ? "div" : "button");
    element.dataset.control = control.id;
    if (control.role === "surface") {
      set(element, "role", "application");
      element.tabIndex = control.takesFocus && control.label ? 0 : -1;
      set(element, "id", control.id === "pad" ? "pad" : null);
      element.addEventListener("focus", () => this.send({ type: "focus", id: control.id }));
      element.addEventListener("blur", () => queueMicrotask(() => this.send({ type: "focus", id: "" })));
      return element;
    }
    // Only a click lets the page open a chooser, a keyboard or the full screen.
    element.addEventListener("click", ({ detail, clientX, clientY }) => {
      const [left, top, width, height] = this.shown.get(key)?.control.area ?? control.area;
      this.byKeyboard = detail === 0;
      // Where a key was touched can matter, as among the room's dials. A finger may land just beside it.
      const box = element.getBoundingClientRect();
      const share = (offset: number, length: number): number => (this.byKeyboard ? 0.5 : Math.min(0.95, Math.max(0.05, offset / length)));
      this.send({ type: "down", x: left + width * share(clientX - box.left, box.width), y: top + height * share(clientY - box.top, box.height) });
      this.send({ type: "up" });
    });
    return element;
  }

  private showField(typing: Outline["typing"]): void {
    const { field } = this;
    const control = Array.from(this.shown.values()).find((shown) => shown.control.id === typing?.id)?.control;
    const earlier = this.typingIn;
    this.typingIn = control?.id;
    if (!typing || !control) {
      if (!field.hidden) {
        field.hidden = true;
      }
      return;
    }
    this.place(field, control.area);
    field.style.fontSize = `${Math.max(16, (0.42 * control.area[3] * this.canvas.clientHeight) / this.canvas.height)}px`;
    if (earlier !== typing.id) {
      field.hidden = false;
      set(field, "aria-label", control.label);
      field.maxLength = typing.longest;
      field.value = typing.text;
      field.focus({ preventScroll: true });
      field.select();
    } else if (typing.refused) {
      field.value = typing.text;
    }
  }

  private place(element: HTMLElement, [left, top, width, height]: Area): void {
    const across = (pixels: number): string => `${((100 * pixels) / this.canvas.width).toFixed(3)}%`;
    const down = (pixels: number): string => `${((100 * pixels) / this.canvas.height).toFixed(3)}%`;
    const style = { left: across(left), top: down(top), width: across(width), height: down(height) };
    const place = Object.values(style).join();
    if (this.places.get(element) !== place) {
      this.places.set(element, place);
      Object.assign(element.style, style);
    }
  }
}
