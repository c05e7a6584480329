// Pointers and the keyboard. The buttons and the field see to their own.

import type { Send } from "./program";

const plainKeys = ["Enter", "Escape", "ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "F1"];
const withControl: Record<string, string> = { z: "Undo", o: "Open", s: "Save" };

export function followPointers(canvas: HTMLCanvasElement, send: Send): void {
  const { body } = document;
  let held: number | undefined;
  const report = (type: "down" | "move", { clientX, clientY }: PointerEvent): void => {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    send({ type, x: ((clientX - left) * canvas.width) / width, y: ((clientY - top) * canvas.height) / height });
  };
  const hasItsOwn = ({ target }: Event): boolean => target instanceof HTMLButtonElement || target instanceof HTMLInputElement;

  body.addEventListener("pointerdown", (event) => {
    // A second finger, or a palm, must not break the stroke.
    if (event.button === 0 && (held === undefined || event.isPrimary) && !hasItsOwn(event)) {
      held = event.pointerId;
      report("down", event);
      if (event.isTrusted) {
        body.setPointerCapture(held);
      }
    }
  });
  body.addEventListener("pointermove", (event) => {
    if (event.pointerId === held) {
      const all = "getCoalescedEvents" in event ? event.getCoalescedEvents() : [];
      (all.length > 0 ? all : [event]).forEach((move) => report("move", move));
    }
  });
  for (const type of ["pointerup", "pointercancel"] as const) {
    body.addEventListener(type, (event) => {
      if (event.pointerId === held) {
        held = undefined;
        send({ type: "up" });
      }
    });
  }
  // Otherwise a quick stroke counts as a fling, and the browser swallows the tap that follows it.
  body.addEventListener("touchstart", (event) => hasItsOwn(event) || event.preventDefault(), { passive: false });
  // A click leaves the keyboard's focus with the page, as it does on the desktop.
  body.addEventListener("mousedown", (event) => {
    if (!(event.target instanceof HTMLInputElement)) {
      event.preventDefault();
      if (!(document.activeElement instanceof HTMLInputElement)) {
        (document.activeElement as HTMLElement | null)?.blur();
        focus();
      }
    }
  });
  for (const type of ["contextmenu", "gesturestart", "dragover", "drop"]) {
    body.addEventListener(type, (event) => event.target instanceof HTMLInputElement || event.preventDefault());
  }
}

export function followKeyboard(send: Send): void {
  addEventListener("keydown", (event) => {
    const { key, code, target } = event;
    const inField = target instanceof HTMLInputElement;
    const onButton = target instanceof HTMLButtonElement && (key === "Enter" || key === " ");
    const command = event.ctrlKey || event.metaKey ? withControl[key.toLowerCase()] : plainKeys.find((plain) => plain === key);
    if (event.isComposing || event.altKey || onButton || (inField && key !== "Enter" && key !== "Escape")) {
      return;
    }
    if (command) {
      send({ type: "key", key: command });
    } else if (Array.from(key).length === 1 && !event.ctrlKey && !event.metaKey) {
      // By the key's place, since on some keyboards a digit needs Shift.
      send({ type: "letter", text: /^Digit([1-9])$/.exec(code)?.[1] ?? key });
    } else {
      return;
    }
    event.preventDefault();
  });
}
