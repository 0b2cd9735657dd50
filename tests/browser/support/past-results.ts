// Most tests are about a game and its reveal, so their player skips the bet and presses through the result.

/** It runs in the page. */
export function pressPastResult(): void {
  document.querySelector<HTMLElement>(".skip-bet, .to-reveal")?.click();
}

export const PRESS_PAST_RESULTS = `new MutationObserver(${String(pressPastResult)})
  .observe(document, { childList: true, subtree: true })`;
