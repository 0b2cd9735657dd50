// Local storage in trouble.
import type { Page } from "@playwright/test";

/** Leaves `room` characters, and returns how many it stored under "filler". */
export function fillStorage(page: Page, room = 0): Promise<number> {
  return page.evaluate((room) => {
    let letters = 0;
    for (let step = 1 << 23; step >= 1; step /= 2) {
      try {
        localStorage.setItem("filler", "x".repeat(letters + step));
        letters += step;
      } catch {
        // Too much; try half.
      }
    }
    localStorage.setItem("filler", "x".repeat(letters - room));
    return letters - room;
  }, room);
}

export function blockStorage(page: Page): Promise<unknown> {
  return page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get: () => {
        throw new DOMException("blocked", "SecurityError");
      },
    }),
  );
}
