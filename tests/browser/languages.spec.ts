import { readFileSync } from "node:fs";

import type { Locator, Page } from "@playwright/test";

import { Catalogue, MADE_UP, madeUp } from "./support/catalogue.ts";
import { ClassPage } from "./support/class-page.ts";
import { responsesDuring } from "./support/first-move.ts";
import { everyStep, goThroughEveryStep } from "./support/language-tour.ts";
import { Tourist } from "./support/tourist.ts";
import { PlayerPage } from "./support/player-page.ts";
import { readingFaults } from "./support/reading-faults.ts";
import { counteroffer, download, readJson, type Session, write } from "./support/sessions.ts";
import { CONSENT, FINISH, fragment, games, smallStudy } from "./support/study-page.ts";
import { expect, test } from "./support/test.ts";

function reader(page: Page, tag: string): Tourist {
  return new Tourist(page, new Catalogue(tag), () => Promise.resolve());
}

async function cataloguesFetched(page: Page, work: () => Promise<unknown>): Promise<string[]> {
  const names = (await responsesDuring(page, work)).map(([name]) =>
    /^words-.*?-(de|en|es|he|zh-Hans)-\w+\.bin/.exec(name),
  );
  return [...new Set(names.flatMap((name) => name?.[1] ?? []))];
}

async function middle(locator: Locator): Promise<number> {
  const { x, width } = (await locator.boundingBox())!;
  return x + width / 2;
}

test.describe("in a browser that prefers Austrian German", () => {
  test.use({ locale: "de-AT" });

  test("the site is German, and no other catalogue is fetched", async ({ page }) => {
    const german = reader(page, "de");
    const fetched = await cataloguesFetched(page, async () => {
      await page.goto("");
      await german.press("play-now");
      await expect(german.button("send-offer")).toBeVisible();
    });
    expect(fetched).toEqual(["de"]);
    await expect(page.locator("html")).toHaveAttribute("lang", "de");
  });

  test("a link's language comes first and lasts for its tab, and one that we lack is named", async ({ page }) => {
    const spanish = reader(page, "es");
    const fetched = await cataloguesFetched(page, async () => {
      await page.goto("#/play/one-shot?agent=social&lang=es&seed=66");
      await expect(spanish.button("send-offer")).toBeVisible();
    });
    expect(fetched).toEqual(["es"]);
    await page.reload();
    await spanish.link("app-name").click();
    await expect(spanish.button("play-now")).toBeVisible();

    const other = await page.context().newPage();
    await other.goto("?lang=fr");
    await expect(reader(other, "de").text("language-missing")).toContainText("fr");
  });

  test("a study keeps its own language, and fetches no other", async ({ study, sink, page }) => {
    const fetched = await cataloguesFetched(page, async () => {
      await study.open(smallStudy(sink));
      await expect(study.button("I agree")).toBeVisible();
    });
    expect(fetched).toEqual(["en"]);
    await expect(study.button("Language")).toBeHidden();
    await page.goto("#/");
    await expect(reader(page, "de").button("play-now")).toBeVisible();
  });

  test("a released study with its own wording shows English for the rest, whatever its link says", async ({
    study,
    sink,
    page,
  }) => {
    const steps = [CONSENT, games({ agents: ["builder"], count: 1 }, { game: "multi-issue" }), FINISH];
    const bonus = { per_point: 0.125, most: 5, currency: "€" };
    await study.open(
      smallStudy(sink, { language: "de", wording: { agree: "Ja" }, steps, conditions: [], bonus, endings: {} }),
      "PROLIFIC_PID=p1&lang=he",
    );
    await study.button("Ja").click();
    await expect(study.button("Take all Apples")).toBeVisible();
    await expect(page.locator("html")).toHaveAttribute("dir", "ltr");
    await study.playOne();
    await expect(page.getByText("Your bonus is €1.50.")).toBeVisible();
    expect((await study.header()).study).not.toHaveProperty("language");
  });

  test("the builder and Watch stay English, and a price is typed and shown as in German", async ({ page }) => {
    const german = reader(page, "de");
    await page.goto("#/watch/contract");
    await expect(page.getByRole("button", { name: "Step forward" })).toBeVisible();
    await page.goto("#/play/contract?agent=boulware&case=used-car&seed=1&delay=0");
    await page.getByRole("textbox").fill("7.250 $");
    await page.getByRole("textbox").blur();
    await expect(page.getByRole("textbox")).toHaveValue("7.250\u00a0$");
    await expect(page.getByRole("group", { name: german.words.match("your-draft") })).toContainText("3.150");
  });
});

test.describe("in a browser that prefers traditional Chinese", () => {
  test.use({ locale: "zh-TW" });

  test("the site is English until a language is picked, which says who wrote it and is kept", async ({
    game,
    page,
    expectedErrors,
  }) => {
    await page.goto("?lang=en");
    await game.button("Language").click();
    const chinese = page.getByRole("button", { name: "简体中文" });
    await expect(chinese).toContainText("Simplified Chinese: model-written, and not checked by native speakers");
    await expect(page).toBeAccessible();

    expectedErrors.push(/ERR_INTERNET_DISCONNECTED/);
    await page.context().setOffline(true);
    await chinese.click();
    await expect(page.getByRole("alert")).toContainText("Check your connection");
    await page.context().setOffline(false);
    await chinese.dblclick();
    await expect(reader(page, "zh-Hans").button("play-now")).toBeVisible();
    await page.reload();
    await expect(page.locator("html")).toHaveAttribute("lang", "zh-Hans");

    const later = await page.context().newPage();
    await later.goto("");
    await expect(reader(later, "zh-Hans").button("play-now")).toBeVisible();
    await later.evaluate(() => [localStorage, sessionStorage].forEach((storage) => storage.clear()));
    await later.reload();
    await expect(later.getByRole("button", { name: "Play now" })).toBeVisible();
  });
});

for (const [game, query] of [
  ["hidden-goals", "agent=mystery&seed=841"],
  ["multi-issue", "agent=builder&series=camping&seed=1&seconds=0"],
  ["contract", "agent=linear&case=lease&seed=1"],
] as const) {
  test(`a log of ${game} is the same in Hebrew as in English`, async ({ page }) => {
    const logged = async (tag: string) => {
      const player = reader(page, tag);
      await player.play(game, query);
      await player.press("walk-away", "walk-confirm");
      const file = await download(player.button("download-game"));
      expect(counteroffer("verify", file).status).toBe(0);
      expect(readFileSync(file, "utf8")).not.toMatch(/[א-ת\u2066-\u2069]/);
      const { scenario, seats } = readJson(file).games[0]!;
      return { scenario, seats };
    };
    expect(await logged("he")).toEqual(await logged("en"));
  });
}

test("in Hebrew an offer reads from the right, and the board and a scale's ends keep their places", async ({
  page,
}) => {
  const hebrew = reader(page, "he");
  await hebrew.play("one-shot", "agent=nash-bargaining&seed=66&seat=second");
  const offer = page.getByRole("group", { name: hebrew.words.match("on-the-table") });
  await expect(hebrew.button("accept")).toBeEnabled();
  const [given, got] = await Promise.all((await offer.locator(".chip-row").all()).map(middle));
  expect(given).toBeGreaterThan(got!);
  const square = (name: string) => middle(page.getByRole("img", { name: new RegExp(`^${name},`) }));
  expect(await square("A1")).toBeLessThan(await square("B1"));
  await expect(page).toBeAccessible();

  const questions = [
    { id: "liked", type: "likert", text: "אהבתי" },
    { id: "sure", type: "slider", text: "כמה", low: "מעט", high: "הרבה" },
  ];
  await page.goto(
    fragment(
      everyStep({ language: "he", recruitment: {}, steps: [{ id: "after", type: "survey", questions }, FINISH] }),
    ),
  );
  const [low, high] = await Promise.all(
    ["text-strongly-disagree-", "text-strongly-agree-"].map((id) => middle(hebrew.text(id))),
  );
  const [first, last] = await Promise.all([0, 6].map((place) => middle(page.getByRole("radio").nth(place))));
  expect([first! > last!, low! > high!]).toEqual([true, true]);
  const slider = (await page.getByRole("slider").boundingBox())!;
  const isLowOnTheRight = (await middle(page.getByText("מעט"))) > (await middle(page.getByText("הרבה")));
  await page.mouse.click(slider.x + (isLowOnTheRight ? slider.width - 2 : 2), slider.y + slider.height / 2);
  await expect(page.getByRole("slider")).toHaveValue("0");
});

test("one class mixes languages, a student may change theirs on the way, and answers are logged in English", async ({
  page,
  browser,
  baseURL,
}) => {
  const codes: string[] = [];
  for (const [locale, tag] of [
    ["he-IL", "he"],
    ["es-MX", "zh-Hans"],
  ] as const) {
    const own = await browser.newPage({ locale, baseURL });
    const [atFirst, student] = [reader(own, locale.slice(0, 2)), reader(own, tag)];
    await own.goto("#/study?class=liar-mixed");
    await own.getByRole("textbox").fill(tag);
    await atFirst.press("continue");
    await expect(own.locator(".prose li").first()).not.toContainText("Each step");
    await atFirst.press("choose-language");
    await own
      .getByRole("button")
      .filter({ has: own.locator(`strong[lang=${tag}]`) })
      .click();
    await student.press("continue");
    for (let game = 0; game < 3; game++) {
      await student.press("accept");
      await own.getByRole("radio", { name: student.words.match("text-yes-") }).check();
      await student.press("continue");
      await expect(student.text("total-you")).toBeVisible();
      await student.press("continue");
    }
    await expect(student.text("step-debrief")).toBeVisible();
    await student.press("continue");
    codes.push(await own.getByRole("textbox").inputValue());
    const { study } = readJson<Session>(await download(student.button("download-my-data")));
    expect(study).toMatchObject({ language: tag, answers: [{ value: "Yes" }, { value: "Yes" }, { value: "Yes" }] });
    await own.close();
  }
  const teacher = new ClassPage(page);
  await teacher.open("liar-mixed");
  await teacher.paste(codes.join("\n"));
  await expect(teacher.report).toHaveText("Added he, zh-Hans.");
});

test("a researcher downloads a study's messages, translates them and loads them, and no English is left", async ({
  page,
}) => {
  const builder = new PlayerPage(page);
  const check = builder.region("Launch check");
  await page.goto("#/build");
  await page.getByLabel("Open a study file").setInputFiles(write("study.json", JSON.stringify(everyStep({}))));
  await page.getByLabel("Language", { exact: true }).fill("de");
  await expect(check).toContainText("are our German, which is model-written, and not checked by native speakers");
  await page.getByRole("button", { name: "Wording", expanded: false }).click();
  expect(readFileSync(await download(builder.button("Download the messages")), "utf8")).toMatch(
    /\nwalk-away,Walk away,Aussteigen\r?\n/,
  );

  await page.getByLabel("Language", { exact: true }).fill(MADE_UP);
  await expect(check).toContainText(/(\d+) of the \1 messages that it uses are still English/);
  const table = readFileSync(await download(builder.button("Download the messages")), "utf8");
  const ids = [...table.matchAll(/^([a-z][a-z0-9]*(?:-[a-z0-9]+)*),/gm)].map(([, id]) => id!);
  expect(ids.length).toBeLessThan(400);
  const load = (rows: string[]) =>
    page.getByLabel("Load the messages").setInputFiles(write("messages.csv", ["id;translation", ...rows].join("\r\n")));
  await load([`agree;${madeUp("I agree")}`, "step-of;{ $step }"]);
  await expect(page.getByRole("alert").filter({ hasText: "Nothing was loaded" })).toContainText(
    'row 3: "step-of": has no $step',
  );

  const words = new Catalogue(MADE_UP);
  await load(ids.map((id) => `${id};"${words.source(id).replaceAll('"', '""')}"`));
  await expect(page.getByText(`It has words of its own for ${ids.length} of the messages`)).toBeVisible();
  await expect(check).not.toContainText("still English");

  await page.goto(fragment(readJson<object>(await download(builder.button("Download the study file")))));
  const expected = { latinWords: [], runsFromTheRight: true };
  await goThroughEveryStep(
    new Tourist(page, words, async (screen) =>
      expect.soft(await page.evaluate(readingFaults, expected), screen).toEqual([]),
    ),
  );
});

test("English that is left in a study that runs from the right keeps its order", async ({ study, sink, page }) => {
  const steps = [games({ agents: ["nash-bargaining"], seat: "second" }), FINISH];
  await study.open(smallStudy(sink, { language: "ar", wording: { accept: "قبول" }, steps, conditions: [] }));
  await expect(study.button("قبول")).toBeEnabled();
  await expect(page.locator("html")).toHaveAttribute("dir", "rtl");
  const [given, got] = await Promise.all(
    (
      await page
        .getByRole("group", { name: /On the table/ })
        .locator(".chip-row")
        .all()
    ).map(middle),
  );
  expect(given).toBeLessThan(got!);
});
