// A visit to every screen and dialog, in legs that each begin in an empty browser.
import { readdirSync } from "node:fs";
import path from "node:path";

import { expect, type Locator, type Page, test } from "@playwright/test";

import { MultiIssuePage } from "./multi-issue-page.ts";
import { ClassPage, simulatedStudents, takeTheLesson, slidesAreClosed } from "./class-page.ts";
import { ContractPage } from "./contract-page.ts";
import { HiddenGoalsPage } from "./hidden-goals-page.ts";
import type { PlayerPage } from "./player-page.ts";
import { PromisesPage } from "./promises-page.ts";
import { EVERY_STEP, EXPERIMENT } from "./samples.ts";
import { counteroffer, write } from "./sessions.ts";
import { ROOT } from "./site.ts";
import { fillStorage } from "./storage.ts";
import { StudyPage } from "./study-page.ts";
import { TALL_WINDOW } from "./test.ts";

const STILL = { contextOptions: { reducedMotion: "reduce" } } as const;

export const VIEWS = {
  laptop: { ...STILL, viewport: { width: 1280, height: 720 } },
  dark: { ...STILL, viewport: { width: 1280, height: 720 }, colorScheme: "dark" },
  phone: { ...STILL, viewport: { width: 360, height: 640 }, hasTouch: true },
  narrow: { ...STILL, viewport: { width: 320, height: TALL_WINDOW }, hasTouch: true },
  /** The laptop at 200%. */
  zoom: { ...STILL, viewport: { width: 640, height: 360 }, deviceScaleFactor: 2 },
} as const;

/** Waits for `sign`, and then hands the screen to the visitor. */
type Stop = (name: string, sign: Locator) => Promise<void>;
type Leg = (page: Page, stop: Stop) => Promise<void>;

async function dialog(player: PlayerPage, stop: Stop, name: string, opener: string | RegExp): Promise<void> {
  const open = player.page.getByRole("dialog");
  await player.button(opener).first().click();
  await stop(name, open);
  await player.page.keyboard.press("Escape");
  await expect(open).toBeHidden();
}

async function hint(player: PlayerPage, stop: Stop): Promise<void> {
  await player.button("Hint").click();
  await stop("hint", player.button("Do that").and(player.page.locator(":not([aria-disabled])")));
  await player.button("Back to the game").click();
}

async function tutorial(page: Page, stop: Stop, game: string): Promise<void> {
  await page.goto(`#/learn/${game}`);
  await expect(page.getByRole("status", { name: "Coach" })).toContainText("1 of");
  await stop("tutorial", page.getByRole("button", { name: "Send offer" }));
}

async function replay(player: PlayerPage, stop: Stop): Promise<void> {
  await player.page.getByRole("link", { name: "Data" }).click();
  await player.page.getByRole("link", { name: "Replay" }).first().click();
  await player.button("Step forward").click();
  await stop("replay", player.page.getByRole("slider", { name: "Replay" }));
}

const home: Leg = async (page, stop) => {
  const game = new HiddenGoalsPage(page);
  await page.goto("");
  await stop("home", game.button("Play now"));
  await page.getByRole("link", { name: "For your own agent" }).click();
  await stop("agent authors", page.getByText("lines of JSON"));
  await page.goto("#/games/multi-issue");
  await page.getByText("More opponents").click();
  await stop("a game's page", page.getByRole("link", { name: "Play Ziggy" }));
  await page.getByRole("link", { name: "Use your own table" }).click();
  await stop("own table", page.getByRole("textbox"));
  await page.getByRole("textbox").fill("Item\tQty\tYou\tThem\nTea\t25\t3\t1");
  await stop("own table with a mistake", page.getByRole("alert"));
  await game.openLink("hidden-goals", "agent=person&seed=1&seat=first");
  await stop("pass the device", game.button("I am Player 1"));
  await game.button("I am Player 1").click();
  await stop("two players", game.yourTurn);
  await game.openLink("hidden-goals", "agent=tom9");
  await stop("bad link", page.getByText("tom9"));
  await page.goto("#/continue/0123");
  await stop("no session", page.getByText("That session is not here"));
  await page.goto("#/study/abc");
  await stop("bad study", page.getByText("the link is cut short"));
};

const troubles: Leg = async (page, stop) => {
  const [game, other] = [new HiddenGoalsPage(page), new HiddenGoalsPage(await page.context().newPage())];
  const alert = (words: string) => page.getByRole("alert").filter({ hasText: words });
  await page.route("**/hidden-goals-play-*", (route) => route.fulfill({ contentType: "text/html" }));
  await page.goto("#/play/hidden-goals?agent=tom0&seed=841");
  await stop("not loaded", alert("could not be loaded"));
  await page.unrouteAll();
  await game.button("Try again").click();
  await game.waitForTurn();
  await other.page.goto(page.url());
  await other.button("Continue here").click();
  await stop("open elsewhere", alert("another tab"));
  await other.page.close();
  await game.button("Continue here").click();
  await fillStorage(page, 400_000);
  await game.walkAway();
  await game.nextGame();
  await stop("storage nearly full", alert("nearly full"));
  await fillStorage(page);
  await game.haggle();
  await stop("storage full", alert("storage is full"));
  await page.evaluate(() => localStorage.removeItem("filler"));
  await game.walkAway();
  const key = Object.keys(await game.stored()).find((key) => key.endsWith(":0"))!;
  await page.evaluate((key) => localStorage.setItem(key, '{"game":"hidden-go'), key);
  await page.reload();
  await stop("damaged", alert("damaged"));
};

const hiddenGoals: Leg = async (page, stop) => {
  const game = new HiddenGoalsPage(page);
  await tutorial(page, stop, "hidden-goals");
  await game.open("agent=tom2-lying&seed=841");
  await stop("table", game.yourTurn);
  await game.button(/^pink diamond/).click();
  await game.button("yellow star in your tray").click();
  await game.message.selectOption("E5");
  await game.send();
  await page.getByRole("radio", { name: "Any chips" }).check();
  await stop("offer", game.button("Test this claim"));
  await dialog(game, stop, "rules", "Rules");
  await hint(game, stop);
  await game.walkAway();
  await expect(game.square("E5")).toHaveAccessibleName(/%/);
  await stop("reveal", game.reveal);
  await page.getByRole("link", { name: "Data" }).click();
  await stop("data", game.button("Delete all"));
  await dialog(game, stop, "delete all", "Delete all");
  await page.getByRole("link", { name: "Replay" }).first().click();
  await game.button("Step forward").click();
  await stop("replay", page.getByRole("slider", { name: "Replay" }));
};

const spotTheLiar: Leg = async (page, stop) => {
  const game = new HiddenGoalsPage(page);
  await page.goto("#/games/hidden-goals");
  await game.button("Spot the liar").click();
  await game.button("Start").click();
  await game.button("Accept").click();
  await stop("judging", game.button("Show me"));
  await page.getByRole("slider").fill("80");
  await game.button("Show me").click();
  await stop("tells", game.region("The tells"));
};

const oneShot: Leg = async (page, stop) => {
  const game = new HiddenGoalsPage(page);
  await tutorial(page, stop, "one-shot");
  await game.openLink("one-shot", "agent=nash-bargaining&seed=66&presentation=payoffs&seat=alternate&games=3");
  await game.button("yellow star in Bart’s tray").click();
  await game.button("green square in your tray").click();
  await stop("draft", game.figure(/^You/));
  await dialog(game, stop, "rules", "Rules");
  await hint(game, stop);
  await game.button("Send offer").click();
  await stop("reveal", page.getByRole("note", { name: "The coach" }));
  await game.button("Next game").click();
  await stop("offer", game.table.getByText("You give"));
  await dialog(game, stop, "history", "Earlier offers");
  await game.openLink("one-shot", "agent=nash-bargaining&seed=66&presentation=table");
  await page.getByRole("radio", { name: "You 110, Bart 100" }).check();
  await stop("payoff table", game.button("Send offer"));
  await game.button("Send offer").click();
  await stop("payoff table reveal", page.getByRole("note", { name: "The coach" }));
  await replay(game, stop);
};

const promises: Leg = async (page, stop) => {
  const game = new PromisesPage(page);
  await tutorial(page, stop, "promises");
  await game.open("agent=personality-hh&agent=multi-personality&agent=peer-j&seed=1&first=0&boards=all-dep");
  await game.button("What I lack").click();
  await game.step("You give", "One more green square");
  await stop("talk", game.button("Send offer"));
  await dialog(game, stop, "rules", "Rules");
  await hint(game, stop);
  await game.act("Send offer");
  await game.act("Done talking");
  await stop("offer", game.button("Reject"));
  while (await game.button("Reject").isVisible()) await game.act("Reject");
  await game.step("Send to Hana", "One fewer green square");
  await stop("transfer", game.button("Send nothing"));
  await game.act("Send nothing");
  await stop("move", game.button("Walk my best path"));
  await dialog(game, stop, "ledger", "Ledger");
  await dialog(game, stop, "finish", "Finish the game");
  await game.finish();
  await stop("guess", game.guessing);
  for (const guess of await game.guessing.getByRole("combobox").all()) await guess.selectOption("ll");
  await game.button("Show me").click();
  await stop("reveal", page.getByRole("note", { name: "The coach" }));
  await replay(game, stop);
};

const multiIssue: Leg = async (page, stop) => {
  const game = new MultiIssuePage(page);
  await tutorial(page, stop, "multi-issue");
  await game.open("agent=draft&seed=1");
  await stop("table", game.quickReplies.getByRole("button", { name: "Apples" }));
  await dialog(game, stop, "rules", "Rules");
  await hint(game, stop);
  await dialog(game, stop, "brief", "Brief");
  await dialog(game, stop, "walk away", "Walk away");
  await game.open("agent=competitor&seed=1");
  await page.getByRole("radio", { name: "No deal" }).check();
  await page.getByRole("spinbutton").fill("40");
  await game.button("Tell").click();
  await game.offer(["Apples"], ["Books", "Candles"]);
  await stop("offer", game.table.getByText("Cass has signed"));
  await dialog(game, stop, "sign", /^(Accept|Sign)$/);
  await game.sign();
  await stop("reveal", page.getByRole("note", { name: "The coach" }));
  await replay(game, stop);
};

const contract: Leg = async (page, stop) => {
  const game = new ContractPage(page);
  await tutorial(page, stop, "contract");
  await game.open("agent=diplomat&case=used-car&seed=1");
  await game.field("Price").fill("7000");
  await game.send();
  await stop("price", game.yourTurn);
  await game.accept();
  await stop("zone", page.getByRole("figure"));
  await game.open("agent=diplomat&case=job-offer&seed=1");
  await dialog(game, stop, "brief", "Read the whole brief");
  await dialog(game, stop, "preparation", "Prepare");
  await dialog(game, stop, "ask", "Ask…");
  await dialog(game, stop, "tell", "Tell…");
  await game.pick({ Travel: "6 days", Salary: "€59,000" });
  await game.send();
  await stop("options", game.yourTurn);
  await hint(game, stop);
  await game.accept();
  await stop("reveal", page.getByRole("note", { name: "The coach" }));
  await replay(game, stop);
};

const study: Leg = async (page, stop) => {
  const study = new StudyPage(page);
  const proceed = () => study.button("Continue").click();
  await study.open(EVERY_STEP, "");
  await stop("id", page.getByLabel("Please type your participant ID"));
  await page.getByLabel("Please type your participant ID").fill("4711");
  await proceed();
  await stop("consent", study.button("I agree"));
  await study.agree();
  await stop("instructions", page.getByText("You get one offer"));
  await dialog(study, stop, "withdraw", "Withdraw");
  await proceed();
  await page.getByRole("radio", { name: "Two" }).check();
  await proceed();
  await stop("check", page.getByText("one more try"));
  await page.getByRole("radio", { name: "One" }).check();
  await proceed();
  await stop("game", study.button("Walk away"));
  await study.confirmWalkingAway();
  await page.getByRole("radio", { name: "7, Strongly agree" }).check();
  await stop("about that game", page.getByText("I liked it."));
  await proceed();
  await stop("result", study.region("Result"));
  await proceed();
  await expect(page.getByText("Your role?")).toBeVisible();
  await proceed();
  await stop("survey", page.getByRole("alert"));
  await page.getByRole("radio", { name: "Proposer" }).check();
  await proceed();
  await stop("debrief", page.getByText("Your partner was an agent."));
  await proceed();
  await stop("finish", study.code);
};

const research: Leg = async (page, stop) => {
  const study = new StudyPage(page);
  const unfold = (name: string | RegExp) => page.getByRole("button", { name, expanded: false }).click();
  await page.goto("#/build");
  await study.button("Use this template: Lying against honest").click();
  await stop("editor", study.region("Launch check"));
  await unfold(/Games: main/);
  await unfold("Set-up");
  await page.getByLabel("Name", { exact: true }).first().fill("My Pilot");
  await stop("editor with a mistake", page.getByText("It cannot run yet"));
  await page.getByRole("link", { name: "Drafts" }).click();
  await stop("drafts", study.region("Drafts"));
  await dialog(study, stop, "delete a draft", /^Delete/);

  await page.goto("#/data");
  await stop("no data", study.button("Fit"));
  const [design, folder] = [path.join(ROOT, "examples/studies/task-or-table.json"), test.info().outputPath("people")];
  counteroffer("study", "simulate", design, "--participants", "8", "--out", folder, "--seed", "1");
  await page.getByLabel("Open a file").setInputFiles(readdirSync(folder).map((file) => path.join(folder, file)));
  await stop("analysis", study.region("By condition"));
};

const agents: Leg = async (page, stop) => {
  const game = new HiddenGoalsPage(page);
  for (const id of ["one-shot", "promises", "multi-issue", "contract", "hidden-goals"]) {
    await page.goto(`#/watch/${id}`);
    await expect(page).toHaveURL(/seed=1/);
    await page.getByRole("slider").press("End");
    await stop(`watch ${id}`, page.locator(".why"));
  }
  await dialog(game, stop, "agents and rules", "Agents and rules");
  await dialog(game, stop, "scenario", "Scenario");
  await dialog(game, stop, "link", "Link");

  await page.goto("#/lab");
  await stop("lab", game.button("Run"));
  await page.getByLabel("Open a file").setInputFiles(write("experiment.json", JSON.stringify(EXPERIMENT)));
  await expect(page.getByText("24 runs")).toBeVisible();
  await game.button("Run").click();
  await stop("lab results", page.getByText("Runs: 24 of 24"));
};

const teach: Leg = async (page, stop) => {
  const teacher = new ClassPage(page);
  await teacher.open("liar-tour");
  await stop("empty class", teacher.region("Collect"));
  const codes = simulatedStudents("liar-tour", 6).map(({ code }) => code);
  await teacher.paste([...codes, codes[0]!.slice(0, -4)].join("\nand\n"));
  await stop("class", teacher.students);
  await dialog(teacher, stop, "remove a result", /^Remove /);
  await teacher.button("Show the slides").click();
  const heading = teacher.slide.getByRole("heading", { level: 2 });
  for (let title = ""; title !== "To discuss"; await page.keyboard.press("ArrowRight")) {
    await expect(heading).not.toHaveText(title);
    title = await heading.innerText();
    await stop(`slide ${title}`, heading);
  }
  await teacher.button("Close").click();
  await slidesAreClosed(page);
  await page.getByRole("link", { name: "Guide" }).click();
  await stop("guide", page.getByRole("heading", { name: "What the research found" }));
  await page.goto("#/teach");
  await stop("lessons", teacher.region("Your classes"));
  await dialog(teacher, stop, "delete a class", /^Delete/);
  await page.goto("#/study?class=liar-tour");
  await stop("nickname", page.getByLabel("Choose a nickname"));
  await takeTheLesson(page, "#/study?class=liar-tour", "Ann", "Yes");
  await stop("result code", page.getByRole("textbox", { name: "Your result code" }));
};

const manual: Leg = async (page, stop) => {
  await page.goto("manual.html");
  await stop("contents", page.getByRole("heading", { name: "The manual" }));
  for (const door of ["Play", "Teach", "Run a study", "Write an agent"]) {
    await page.getByRole("banner").getByRole("link", { name: door }).click();
    await stop(door, page.getByRole("img"));
  }
  await page.getByRole("link", { name: "examples/agents" }).click();
  await page.getByRole("link", { name: "haggler.py" }).click();
  await stop("an example", page.getByText("import json"));
};

export const LEGS = {
  home,
  troubles,
  "hidden-goals": hiddenGoals,
  "spot-the-liar": spotTheLiar,
  "one-shot": oneShot,
  promises,
  "multi-issue": multiIssue,
  contract,
  study,
  research,
  agents,
  teach,
  manual,
};

/** Calls `visit` on each screen of a leg, scrolled to the top. */
export function tour(page: Page, leg: Leg, visit: (screen: string) => Promise<void>): Promise<void> {
  return leg(page, (screen, sign) =>
    test.step(screen, async () => {
      await expect(sign.first()).toBeVisible();
      // A screen may scroll itself in the frame after it is drawn.
      await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
      await page.evaluate(() => scrollTo(0, 0));
      await visit(screen);
    }),
  );
}
