// How light and quick the page is, for docs/performance.md. Nothing here asserts a time.
import { readdirSync, statSync } from "node:fs";
import path from "node:path";

import type { Locator, Page } from "@playwright/test";

import { responsesDuring, WAYS_IN } from "./support/first-move.ts";
import { counteroffer, readJson } from "./support/sessions.ts";
import { DIST } from "./support/site.ts";
import { spread } from "./support/spread.ts";
import { fillStorage } from "./support/storage.ts";
import { test } from "./support/test.ts";

const VISITS = 3;
/** This move is no button, but an option of Contract that is not yet chosen. */
const ANOTHER_OPTION = "Another option";

/** Lighthouse's slow phone: 1.6 Mbit/s, 150 ms for a round trip, and a quarter of the processor's speed. */
async function slowDown(page: Page): Promise<void> {
  const tools = await page.context().newCDPSession(page);
  await tools.send("Network.enable");
  const link = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 90_000 };
  await tools.send("Network.emulateNetworkConditions", link);
  await tools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
}

/** From a click to the end of the next frame. */
function clickToPaint(control: Locator): Promise<number> {
  return control.evaluate(async (element: HTMLElement) => {
    await new Promise((resolve) => setTimeout(resolve, 500));
    const began = performance.now();
    element.click();
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    return performance.now() - began;
  });
}

test.describe("on a slow phone", () => {
  test.use({ viewport: { width: 360, height: 640 } });

  for (const [name, arrive] of WAYS_IN) {
    test(`the way to ${name}`, async ({ browser, baseURL, viewport }) => {
      const times: number[] = [];
      let bytes = 0;
      for (let visit = 0; visit < VISITS; visit++) {
        const page = await browser.newPage({ baseURL, viewport });
        await slowDown(page);
        const responses = await responsesDuring(page, async () => times.push(await arrive(page)));
        bytes = responses.reduce((sum, [, size]) => sum + size, 0);
        await page.close();
      }
      console.log(`${name}: ${Math.round(bytes / 1000)} kB (target: 800); playable: ${spread(times)} (target: 5 s)`);
    });
  }

  for (const [game, link, moves] of [
    ["hidden-goals", "agent=tom2-lying&seed=841", [/’s tray$/, /in your tray$/, "Send offer"]],
    ["one-shot", "agent=rational&seed=66", [/’s tray$/, /in your tray$/]],
    ["promises", "agent=purb&seed=1&first=0", [/^One more/, /^One fewer/]],
    ["multi-issue", "agent=builder&seed=1", [/^Take/, /^Give/, "Send offer"]],
    ["contract", "agent=diplomat&case=job-offer&seed=1", [ANOTHER_OPTION, ANOTHER_OPTION, "Send offer"]],
  ] as const) {
    test(`clicks in ${game}`, async ({ game: player }) => {
      await slowDown(player.page);
      await player.openLink(game, `${link}&delay=1200`);
      const times: number[] = [];
      for (let round = 0; round < 3; round++) {
        for (const name of moves) {
          const options = player.page.getByRole("group", { name: "Salary" }).getByRole("radio", { checked: false });
          const control = name === ANOTHER_OPTION ? options : player.button(name);
          times.push(
            await clickToPaint(control.and(player.page.locator(":enabled:not([aria-disabled=true])")).first()),
          );
        }
      }
      console.log(`${game}, from a click to its paint: ${spread(times)} (target: 100 ms)`);
    });
  }
});

test("200 games in one tab", async ({ game, page }) => {
  await page.addInitScript(() => {
    const instantiate = WebAssembly.instantiate.bind(WebAssembly);
    WebAssembly.instantiate = (async (module: WebAssembly.Module, imports?: WebAssembly.Imports) => {
      const instance = await instantiate(module, imports);
      if (instance.exports.memory) Object.assign(window, { memory: instance.exports.memory });
      return instance;
    }) as typeof WebAssembly.instantiate;
  });
  const tools = await page.context().newCDPSession(page);
  const megabytes = (bytes: number) => `${(bytes / 1e6).toFixed(1)} MB`;
  await game.open("agent=tom2-lying&seed=1");
  let saving: number[] = [];
  for (let number = 1; number <= 200; number++) {
    await game.theirChips.first().click();
    // The handler submits the action and saves it. Drawing comes later.
    const send = (button: HTMLElement) => {
      const began = performance.now();
      button.click();
      return performance.now() - began;
    };
    saving.push(await game.button("Send offer").evaluate(send));
    await game.walkAway();
    await game.nextGame();
    if (number % 20 > 0) continue;
    await tools.send("HeapProfiler.collectGarbage");
    const [{ usedSize }, { nodes }] = [
      await tools.send("Runtime.getHeapUsage"),
      await tools.send("Memory.getDOMCounters"),
    ];
    const wasm = await page.evaluate<number>("memory.buffer.byteLength");
    console.log(
      `game ${number}: wasm ${megabytes(wasm)}, JavaScript ${megabytes(usedSize)}, ${nodes} nodes; saving ${spread(saving)}`,
    );
    saving = [];
  }
});

test("sizes", async ({ page }) => {
  const size = (name: string) => statSync(path.join(DIST, name)).size;
  const parts = readdirSync(DIST).filter((name) => name.endsWith(".bin"));
  console.log(`every part: ${Math.round(parts.map(size).reduce((sum, one) => sum + one) / 1000)} kB`);
  console.log(`counteroffer.html: ${(size("counteroffer.html") / 1e6).toFixed(1)} MB`);

  await page.goto("");
  const room = await fillStorage(page);
  for (const [game, agents] of Object.entries({
    "hidden-goals": "tom2-lying,tom1-honest",
    "one-shot": "social,rational",
    promises: "multi-personality,peer-a,peer-b,peer-c",
    "multi-issue": "builder,draft",
    contract: "diplomat,conceder",
  })) {
    const file = test.info().outputPath(`${game}.json`);
    counteroffer("match", game, "--agents", agents, "--games", "100", "--seed", "1", "--out", file);
    const letters = JSON.stringify(readJson(file).games).length / 100;
    console.log(`local storage holds ${Math.round(room / letters)} games of ${game}, in ${room} characters`);
  }
});
