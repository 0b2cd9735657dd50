// The browser's figures in docs/performance.md. Nothing here asserts a time.
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import path from "node:path";

import { counteroffer, type Game, readJson } from "./support/sessions.ts";
import { spread } from "./support/spread.ts";
import { expect, test } from "./support/test.ts";
import { ask, match } from "./support/worker.ts";

/** A game of two lying ToM2 agents in Brok's program, on one core of the machine of docs/performance.md. */
const JAVA_MS = 4462;

test("benchmarks", async ({ page, browser, bargain }) => {
  console.log(`Chromium ${browser.version()}`);
  await page.goto("");

  const timed = async (agent: string, count: number) => {
    const { answer, millis } = await ask<{ played: Game[] }>(page, {
      match: { plan: { agents: [agent, agent], seed: "1", settings: [] }, games: count },
    });
    return { games: answer.played, perGame: millis / count };
  };
  const { games, perGame } = await timed("tom2-lying", 2000);
  console.log(`tom2-lying: ${perGame.toFixed(2)} ms a game, ${(JAVA_MS / perGame).toFixed(0)} times Java`);
  const thinking = (played: Game[]) =>
    played.flatMap(({ actions }) => actions).reduce((sum, { compute_ms }) => sum + (compute_ms ?? 0), 0);
  const [plain, fast] = [(await timed("tom2-lying:search=plain", 10)).games, games.slice(0, 10)];
  console.log(
    `against the reference search, on the same 10 games: ${(thinking(plain) / thinking(fast)).toFixed(0)} times`,
  );
  const times = (actions: { compute_ms?: number }[]) => actions.flatMap(({ compute_ms }) => compute_ms ?? []);
  console.log(
    `tom2-lying decisions: ${spread(games.flatMap(({ actions }) => times(actions)))} (target: p95 under 50 ms)`,
  );
  console.log(`its opening moves alone: ${spread(games.flatMap(({ actions }) => times(actions.slice(0, 1))))}`);

  for (const seat of ["0", "1"]) {
    const settings = [
      ["boards", "both-gain"],
      ["screened", "1"],
      ["screened-seat", seat],
    ];
    const deals: number[] = [];
    for (let game = 0; game < 100; game++)
      deals.push((await ask(page, { deal: { settings, company: { agents: [], people: 2 }, seed: "1", game } })).millis);
    console.log(`dealing a screened board for seat ${seat}, in a new worker: ${spread(deals)}`);
  }

  const rows = [1000, 997, 991, 953, 877, 769, 631, 499].map((value) => `v${value},20,${value},${value}`);
  const table = encodeURIComponent(["issue,units,you,them", ...rows].join("\n"));
  const reveals: number[] = [];
  for (let seed = 0; seed < 5; seed++) {
    await bargain.open(`agent=random&seed=${seed}&table=${table}`);
    // A first move fetches the reveal's code, which is not to be timed.
    await Promise.all([page.waitForEvent("requestfinished"), bargain.offer(["v1000"], [])]);
    await bargain.button("Walk away").click();
    const timeTheReveal = async (button: HTMLElement) => {
      const began = performance.now();
      button.click();
      while (!document.querySelector(".plot")) await new Promise((resolve) => setTimeout(resolve));
      return performance.now() - began;
    };
    reveals.push(await bargain.button("End with no deal").evaluate(timeTheReveal));
  }
  console.log(`building the whole reveal of the largest payoff table: ${spread(reveals)}`);
});

test("Chromium against native", async ({ page }) => {
  await page.goto("");
  const [agents, games] = [["tom2-lying", "tom2-lying"], 1000];
  const natively = ["match", "hidden-goals", "--agents", agents.join(), "--seed", "1", "--threads", "1"];
  // The machine's speed drifts, so the two sides take turns and each pair gives one ratio.
  const ratios: number[] = [];
  for (let pair = 0; pair < 15; pair++) {
    const { millis } = await ask(page, { match: { plan: { agents, seed: "1", settings: [] }, games } });
    const began = performance.now();
    const { output } = counteroffer(...natively, "--games", String(games));
    ratios.push(millis / (performance.now() - began));
    expect(output).toContain(`${games} games`);
  }
  const [least, median, most] = [0, 7, 14].map((place) => ratios.toSorted((a, b) => a - b)[place]?.toFixed(2));
  console.log(`two tom2-lying, Chromium against native: median ${median} times, from ${least} to ${most}`);
});

test("our own agents", async ({ page }) => {
  await page.goto("");
  const largest = Object.entries({ series: "random", issues: "8", units: "20" });
  for (const [agent, partner, settings, game] of [
    ["diplomat", "bluffer", largest, "multi-issue"],
    ["diplomat", "boulware", Object.entries({ case: "job-offer", rounds: "10" }), "contract"],
    [
      "diplomat",
      "boulware",
      Object.entries({ case: "random", issues: "12", options: "100", rounds: "10" }),
      "contract",
    ],
    ["skeptic", "tom2-lying", [], "hidden-goals"],
  ] as const) {
    const games = await match(page, [agent, partner], "1", 50, [...settings], game);
    const own = games.flatMap(({ actions }) => actions).filter(({ seat }) => seat === 0);
    const times = spread(own.flatMap(({ compute_ms }) => compute_ms ?? []));
    console.log(`${agent}'s decisions in ${game} ${settings.map((pair) => pair.join("=")).join(" ")}: ${times}`);
  }
});

test("analysis", async ({ page }) => {
  const [simulated, study] = [test.info().outputPath("simulated"), "examples/studies/lying.json"];
  counteroffer("study", "simulate", study, "--participants", "100", "--out", simulated);
  const sessions = readdirSync(simulated).map((name) => readJson(path.join(simulated, name)));
  /** A file for each, which is one of the hundred under new ids. */
  const folderOf = (count: number) => {
    const folder = test.info().outputPath(`heap-${count}`);
    mkdirSync(folder);
    for (let number = 0; number < count; number++) {
      const [session, id] = [sessions[number % sessions.length]!, `s${number}`];
      const copy = { ...session, id, study: { ...session.study, participant: id } };
      writeFileSync(path.join(folder, `${id}.json`), JSON.stringify(copy));
    }
    return folder;
  };
  const since = (began: number) => `${((performance.now() - began) / 1000).toFixed(1)} s`;

  const thousand = folderOf(1_000);
  for (const folder of [thousand, folderOf(10_000)]) {
    const began = performance.now();
    const { output } = counteroffer("export", folder, "--out", test.info().outputPath("tables"));
    console.log(`export: ${output.split("\n")[0]}, in ${since(began)} (target: 10,000 in under 10 s)`);
  }

  await page.goto("#/data");
  await page.evaluate(`window.stall = 0;
    new PerformanceObserver((list) => list.getEntries().forEach(({ duration }) => (stall = Math.max(stall, duration))))
      .observe({ type: "longtask" })`);
  const began = performance.now();
  await page.getByLabel("Open a folder").setInputFiles(thousand);
  await page.getByText("Sessions: 1000.").waitFor();
  console.log(`the Data page: 1,000 sessions in ${since(began)} (target: under 10 s)`);
  console.log(`its longest stall: ${await page.evaluate<number>("stall")} ms`);
});

test("experiments", async ({ browser, baseURL }) => {
  const natively = (threads: string) => {
    const out = test.info().outputPath(threads);
    return Promise.resolve(
      counteroffer("lab", "run", "brok-2", "--repetitions", "20", "--threads", threads, "--out", out),
    );
  };
  const inThePage = async (workers: string) => {
    // The Lab keeps its runs, so each timing needs storage of its own.
    const page = await browser.newPage({ baseURL });
    await page.goto("#/lab");
    await page.getByLabel("Repetitions").fill("20");
    await page.getByLabel("Workers").fill(workers);
    await page.getByRole("button", { name: "Run", exact: true }).click();
    await page.getByText("Runs: 500 of 500").waitFor({ timeout: 300_000 });
    await page.close();
  };
  for (const [place, run] of Object.entries({ natively, "on the Lab page": inThePage })) {
    const seconds: number[] = [];
    for (const cores of ["1", "2"]) {
      const began = performance.now();
      await run(cores);
      seconds.push((performance.now() - began) / 1000);
    }
    const [one = 0, two = 0] = seconds;
    console.log(
      `a fiftieth of brok-2 ${place}: ${one.toFixed(1)} s on one core, ${two.toFixed(1)} s on two, ${(one / two).toFixed(2)} times`,
    );
  }
});
