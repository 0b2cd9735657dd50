// Talks to the agents' worker directly.
import type { Page } from "@playwright/test";

import type { Game } from "./sessions.ts";

/** The worker's answer, and the milliseconds that it took. */
export async function ask<T>(
  page: Page,
  request: object,
  game = "hidden-goals",
): Promise<{ answer: T; millis: number }> {
  const isJob = "match" in request || "simulate" in request;
  const timeAnAnswer = async ([part, message]: readonly [string, string]) => {
    const worker = await counterofferCode.spawn(part);
    const answer = (text: string) =>
      new Promise<string>((resolve) => {
        worker.onmessage = (event: MessageEvent<string>) => resolve(event.data);
        worker.postMessage(text);
      });
    // It refuses this, once it has started.
    await answer("");
    const began = performance.now();
    const reply = await answer(message);
    const millis = performance.now() - began;
    worker.terminate();
    return { reply, millis };
  };
  const message = JSON.stringify({ game, [isJob ? "job" : "request"]: request });
  const { reply, millis } = await page.evaluate(timeAnAnswer, ["tools", message] as const);
  const parsed = JSON.parse(reply) as { Ok?: T; Err?: string };
  if (!parsed.Ok) throw new Error(parsed.Err);
  return { answer: parsed.Ok, millis };
}

export async function match(
  page: Page,
  agents: string[],
  seed: string,
  games: number,
  settings: string[][] = [],
  game?: string,
): Promise<Game[]> {
  return (await ask<{ played: Game[] }>(page, { match: { plan: { agents, seed, settings }, games } }, game)).answer
    .played;
}
