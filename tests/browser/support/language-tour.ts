// A visit to every screen that a player, a participant or a student sees, in any language.
import { expect } from "@playwright/test";

import { madeUp } from "./catalogue.ts";
import { simulatedStudents, slidesAreClosed } from "./class-page.ts";
import { EVERY_STEP } from "./samples.ts";
import { fillStorage } from "./storage.ts";
import { fragment } from "./study-page.ts";
import type { Tourist } from "./tourist.ts";

type Leg = (tourist: Tourist) => Promise<void>;

const home: Leg = async (it) => {
  await it.open("#/");
  await it.stop("home", "play-now");
  await it.dialog("languages", "choose-language");
  await it.dialog("spot the liar", "spot-the-liar");
  await it.press("play-now");
  await it.stop("a first game", "show-everything");
  for (const game of ["hidden-goals", "one-shot", "promises", "multi-issue", "contract"]) {
    await it.page.goto(`#/games/${game}`);
    await expect(it.text(`about-${game}`)).toBeVisible();
    for (const more of await it.page.locator("main summary:visible").all()) await more.click();
    await it.stop(`the page of ${game}`, it.text(`about-${game}`));
  }
  for (const [link, sign] of [
    ["daily", "daily-rules"],
    ["my-games", "no-games-yet"],
    ["agents", "agent-meets-people"],
    ["challenge/one-shot/5?agent=social&seed=1", "challenged"],
    ["play/hidden-goals?agent=person&seed=1", "look-away"],
    ["play/hidden-goals?agent=tom9", "bad-link"],
    ["continue/0123", "no-session"],
    ["study/abc", "bad-study"],
    ["join", "needs-host"],
  ] as const) {
    await it.open(`#/${link}`);
    await it.stop(sign, it.text(sign));
  }
};

const troubles: Leg = async (it) => {
  const { page } = it;
  let arrive = (): void => undefined;
  const arrived = new Promise<void>((resolve) => (arrive = resolve));
  await page.route(/\/main-/, (route) => arrived.then(() => route.fulfill({ status: 404 })));
  await it.open("#/");
  await it.stop("loading", it.text("loading-game"));
  arrive();
  await it.stop("unloaded", it.text("unloaded"));
  await page.unrouteAll();

  await page.route(/\/hidden-goals-play-/, (route) => route.fulfill({ contentType: "text/html" }));
  await it.play("hidden-goals", "agent=tom0&seed=841");
  await it.stop("not loaded", "try-again");
  await page.unrouteAll();
  await it.press("try-again");
  await expect(it.button("send-offer")).toBeVisible();
  await fillStorage(page);
  await it.press("send-offer");
  await it.stop("storage full", it.text("storage-full"));
  await page.evaluate(() => localStorage.removeItem("filler"));
  await page.evaluate(() => dispatchEvent(new Event("counteroffer-drill")));
  await it.stop("crashed", "crashed-download");

  await page.addInitScript(() => Reflect.deleteProperty(window, "WebAssembly"));
  await it.open("#/");
  await it.stop("unsupported", it.text("unsupported"));
};

const hiddenGoals: Leg = async (it) => {
  await it.tutorial("hidden-goals");
  await it.play("hidden-goals", "agent=tom2-lying&seed=841&games=2");
  await it.button("chip-with-them", { color: "color-4" }).click();
  await it.button("chip-with-you", { color: "color-3" }).click();
  await it.page.getByRole("combobox", { name: it.words.match("message-prompt") }).selectOption("E5");
  await it.stop("draft", "send-offer");
  await it.press("send-offer", "more-phrases", "phrase-doubt");
  await it.stop("offer", "test-claim");
  await it.dialog("rules", "rules");
  await it.dialog("walk away", "walk-away");
  await it.hint();
  await it.press("accept");
  await it.reveal();
  await it.page.goto("#/my-games");
  await it.stop("my games", "forget-record");
  await it.link("data").click();
  await it.stop("data", "delete-all");
  await it.dialog("delete all", "delete-all");
  await it.link("replay").click();
  await it.press("step-forward");
  await it.stop("replay", "step-back");

  await it.open("#/games/hidden-goals");
  await it.press("spot-the-liar", "start-spotting", "accept");
  await it.stop("judging", "show-me");
  await it.page.getByRole("slider").fill("80");
  await it.press("show-me");
  await it.stop("tells", it.text("your-calibration"));
};

const oneShot: Leg = async (it) => {
  await it.tutorial("one-shot");
  await it.play("one-shot", "agent=nash-bargaining&seed=66&presentation=payoffs&seat=alternate&games=3");
  await it.button("chip-with-them", { color: "color-3" }).click();
  await it.button("chip-with-you", { color: "color-2" }).click();
  await it.stop("draft", "send-offer");
  await it.dialog("rules", "rules");
  await it.hint();
  await it.press("send-offer");
  await it.reveal();
  await it.press("next-game");
  await it.stop("offer", "accept");
  await it.dialog("history", "earlier-games");
  await it.play("one-shot", "agent=nash-bargaining&seed=66&presentation=table");
  await it.page
    .getByRole("radio", { name: /110.*100/ })
    .first()
    .check();
  await it.stop("table", "send-offer");
  await it.press("send-offer");
  await it.reveal("table ");
};

const promises: Leg = async (it) => {
  await it.tutorial("promises");
  await it.play("promises", "agent=personality-hh&agent=multi-personality&agent=peer-j&seed=1&first=0&boards=all-dep");
  await it.press("what-i-lack");
  await it.button("one-more", { color: "color-2" }).click();
  await it.stop("talk", "send-offer");
  await it.dialog("rules", "rules");
  await it.hint();
  await it.press("send-offer", "done-talking");
  await it.stop("offer", "reject");
  const send = it.button(["send-chips", "send-nothing"]);
  await expect(async () => {
    if (!(await send.isVisible())) await it.button("reject").click({ timeout: 1_000 });
    await expect(send).toBeVisible({ timeout: 500 });
  }).toPass();
  await it.stop("transfer", send);
  await send.click();
  await it.stop("move", "pass");
  await it.dialog("ledger", "ledger");
  await it.dialog("finish", "finish-game");
  await it.press("finish-game", "finish-confirm");
  await it.toTheReveal();
  await it.stop("guess", "show-me");
  await it.press("show-me");
  await expect(it.text("thoughts-pending")).toBeHidden();
  await it.stop("reveal", "download-game");
};

const multiIssue: Leg = async (it) => {
  await it.tutorial("multi-issue");
  await it.play("multi-issue", "agent=draft&seed=1&series=estate");
  await it.stop("table", it.page.getByRole("group", { name: it.words.match("quick-reply") }));
  await it.dialog("rules", "rules");
  await it.dialog("brief", "brief");
  await it.hint();
  await it.play("multi-issue", "agent=competitor&seed=1");
  for (const topic of ["topic-favors", "topic-remarks", "topic-no-deal"]) {
    await it.page.getByRole("radio", { name: it.words.match(topic) }).check();
    await it.stop(topic, "send-offer");
  }
  await it.page.getByRole("spinbutton").fill("40");
  await it.press("tell");
  await it.button("take-all", { good: "text-apples-" }).click();
  for (const good of ["text-books-", "text-candles-"]) await it.button("give-all", { good }).click();
  await it.press("send-offer");
  await it.stop("offer", it.text("table-signed-them"));
  await it.dialog("sign", ["accept", "sign"]);
  await it.press(["accept", "sign"], "sign-confirm");
  await it.reveal();
};

const contract: Leg = async (it) => {
  await it.tutorial("contract");
  await it.play("contract", "agent=diplomat&case=lease&seed=1");
  await it.page.getByRole("textbox").fill("2400");
  await it.press("send-offer");
  await it.stop("price", it.button("accept").and(it.page.locator(":not([aria-disabled])")));
  await it.press("accept");
  await it.reveal("price ");
  await it.play("contract", "agent=diplomat&case=job-offer&seed=1");
  for (const opener of ["read-the-brief", "prepare", "ask-menu", "tell-menu", "rules"]) await it.dialog(opener, opener);
  await it.press("send-offer");
  await it.stop("options", it.button("accept").and(it.page.locator(":not([aria-disabled])")));
  await it.hint();
  await it.press("accept");
  await it.reveal();
  await it.play("contract", "agent=linear&case=random&seed=1");
  await it.stop("a random case", "send-offer");
};

const story: Leg = async (it) => {
  const scene = async (name: string, button: string) => {
    await it.stop(name, it.button(button).and(it.page.locator(":not([aria-disabled])")));
    await it.press(button);
  };
  const walkAway = () => it.press("walk-away", "walk-confirm");
  await it.open("#/story");
  await scene("a trade", "say-deal");
  await scene("after the trade", "next-scene");
  await scene("a lopsided offer", "no-thanks");
  await scene("after refusing", "next-scene");
  await it.stop("your offer", it.page.getByRole("main").getByRole("button", { name: /\d/ }).first());
  await it.page.getByRole("main").getByRole("button", { name: /\d/ }).first().click();
  await scene("after your offer", "next-scene");
  await scene("a hidden goal", "begin-scene");
  await it.stop("playing Ada", "send-offer");
  await walkAway();
  await scene("Ada's goal", "next-scene");
  await scene("a lie", "begin-scene");
  await scene("playing Mira", "accept");
  await scene("the bet", "bet-false");
  await scene("Mira's goal", "next-scene");
  await scene("a promise", "begin-scene");
  await it.stop("playing Perry", "what-i-lack");
  await it.press(
    "what-i-lack",
    "what-they-lack",
    "send-offer",
    "keep-all",
    "send-nothing",
    "finish-game",
    "finish-confirm",
  );
  await scene("after the promise", "next-scene");
  await scene("the pie", "begin-scene");
  await it.stop("playing Ben", "walk-away");
  await walkAway();
  await scene("after the pie", "next-scene");
  await it.stop("the ending", "start-again");
};

/** The researcher's own texts are in the made-up language, whichever the catalogue's is. */
export function everyStep(changes: object): object {
  const inOwnWords = (key: string, value: unknown) =>
    ["title", "text", "options", "answer"].includes(key)
      ? (JSON.parse(JSON.stringify(value), (_, it: unknown) => (typeof it === "string" ? madeUp(it) : it)) as unknown)
      : value;
  const bonus = { per_point: 0.01, most: 5, currency: "€" };
  return {
    ...(JSON.parse(JSON.stringify(EVERY_STEP, inOwnWords)) as object),
    bonus,
    endings: { complete: { code: "4711" } },
    ...changes,
  };
}

export async function goThroughEveryStep(it: Tourist): Promise<void> {
  const { page } = it;
  const radio = (place: number) => page.getByRole("radio").nth(place).check();
  await it.stop("id", it.text("type-your-id"));
  await page.getByRole("textbox").fill("4711");
  await it.press("continue");
  await it.stop("consent", "agree");
  await it.press("agree");
  await it.stop("instructions", it.text("step-instructions"));
  await it.dialog("withdraw", "withdraw");
  await it.press("continue");
  await radio(1);
  await it.press("continue");
  await it.stop("check", it.text("check-again"));
  await radio(0);
  await it.press("continue");
  await it.stop("game", "walk-away");
  await it.press("walk-away", "walk-confirm");
  await it.stop("a scale", it.text("text-strongly-agree-"));
  await radio(6);
  await it.press("continue");
  await it.stop("score", it.text("total-you"));
  await it.press("continue");
  await expect(page.getByRole("slider")).toBeVisible();
  await it.press("continue");
  await it.stop("survey", it.text("please-answer"));
  await radio(0);
  await it.press("continue");
  await it.stop("debrief", it.text("step-debrief"));
  await it.press("continue");
  await it.stop("finish", it.text("your-bonus"));
}

const study: Leg = async (it) => {
  const link = fragment(everyStep({ language: it.words.tag }));
  await it.page.goto(link);
  await goThroughEveryStep(it);
  for (const [id, buttons, sign] of [
    [1, ["decline"], "no-consent"],
    [2, ["agree", "withdraw", "withdraw-confirm"], "withdrawn"],
  ] as const) {
    await it.page.goto("about:blank");
    await it.page.goto(`${link}?id=${id}`);
    await it.press(...buttons);
    await it.stop(sign, it.text(sign));
  }
};

const lesson: Leg = async (it) => {
  await it.open("#/teach");
  await it.page.getByRole("textbox").fill("?");
  await it.press("join");
  await it.stop("lessons", it.text("class-name-not-understood"));
  await it.page.getByRole("textbox").fill("liar-tour");
  await it.press("join");
  await it.stop("nickname", it.text("type-a-nickname"));
  await it.page.getByRole("textbox").fill("נועה");
  await it.press("continue");
  await it.stop("instructions", it.page.locator(".prose li").first());
  await it.press("continue");
  for (let game = 0; game < 3; game++) {
    await it.stop("game", "accept");
    await it.press("accept");
    await it.stop("question", it.page.getByRole("radio", { name: it.words.match("text-yes-") }));
    await it.page.getByRole("radio").first().check();
    await it.press("continue");
    await it.stop("score", it.text("total-you"));
    await it.press("continue");
  }
  await it.stop("debrief", it.text("step-debrief"));
  await it.press("continue");
  await it.stop("result code", it.text("hand-in-your-code"));
};

export async function showSlides(it: Tourist, name: string): Promise<void> {
  const [deck, title] = [it.page.getByRole("dialog"), it.page.getByRole("dialog").getByRole("heading", { level: 2 })];
  await expect(title).toBeVisible();
  for (let number = 1, shown = ""; !it.words.match("slide-discussion").test(shown); number++) {
    await expect(deck.locator(".slide-foot > span:not(.simulated)")).toHaveText(new RegExp(`^\\D*${number}\\D`));
    shown = await title.innerText();
    await it.stop(`${name} slide ${number}`, title);
    await it.page.keyboard.press("PageDown");
  }
  await it.press("close");
  await slidesAreClosed(it.page);
}

const slides: Leg = async (it) => {
  for (const name of ["liar", "fairness", "trust", "pie", "car", "job"]) {
    await it.open(`#/teach/class?class=${name}-tour`);
    await expect(it.button("simulate-class")).toBeEnabled({ timeout: 60_000 });
    const codes = simulatedStudents(`${name}-tour`, 8).map(({ code }) => code);
    await it.page.getByLabel(it.words.match("paste-codes")).fill(codes.join("\n"));
    await it.press("add-codes");
    await it.stop(`${name} class`, it.button("remove-student"));
    await it.dialog(`${name} projector`, "show-on-projector");
    await slidesAreClosed(it.page);
    await it.press("show-slides");
    await showSlides(it, name);
  }
  await it.link("guide").click();
  await it.stop("guide", "print");
};

export const LEGS = {
  home,
  troubles,
  "hidden-goals": hiddenGoals,
  "one-shot": oneShot,
  promises,
  "multi-issue": multiIssue,
  contract,
  story,
  study,
  lesson,
  slides,
};
