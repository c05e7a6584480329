// Keeps the page's address and the program's place in step, so that links and Back work.

import type { Address, Send } from "./program";

export function presentAddress(): Address {
  return Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
}

function hashOf(address: Address): string {
  const parts = Object.entries(address).map(([name, value]) => (value ? `${name}=${encodeURIComponent(value)}` : name));
  return `#${parts.join("&")}`;
}

export class AddressBar {
  private place: string | undefined;

  constructor(send: Send) {
    const inKiosk = "kiosk" in presentAddress();
    addEventListener("hashchange", ({ oldURL }) => {
      const address = presentAddress();
      // These two are ways to start, and a start must not lose the work that is open.
      const startsDemo = "demo" in address && this.place === "#" && !oldURL.includes("demo");
      if (inKiosk || "kiosk" in address || startsDemo) {
        location.reload();
      } else {
        this.place = undefined;
        send({ type: "address", address });
      }
    });
  }

  /** An address that someone typed stays as it is, until the program goes elsewhere. */
  follow(place: Address, language: string): void {
    const present = presentAddress();
    const moved = this.place !== undefined && this.place !== hashOf(place);
    this.place = hashOf(place);
    try {
      if (moved) {
        history.pushState(null, "", hashOf("language" in present ? { ...place, language } : place));
      } else if ("language" in present && present.language !== language) {
        history.replaceState(null, "", hashOf({ ...present, language }));
      }
    } catch {
      // A sandboxed frame may have no history of its own.
    }
  }
}
