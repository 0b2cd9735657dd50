// A participant's way through a study.
import { readFileSync } from "node:fs";

import { counteroffer, download, readJson, type Session, write } from "./support/sessions.ts";
import { CONSENT, DEBRIEF, FINISH, fragment, games, smallStudy, StudyPage } from "./support/study-page.ts";
import { DEVICES, expect, test } from "./support/test.ts";

const TRICKY = 'ä 汉 🙂, "quoted"\n=1+1';
const RULES = { id: "rules", type: "instructions", text: "# Rules\n\nYou get **one** offer." };
const CHECK = {
  id: "check",
  type: "check",
  questions: [{ id: "offers", text: "How many offers?", options: ["One", "Two"], answer: "One" }],
};
const SURVEY = {
  id: "after",
  type: "survey",
  questions: [
    { id: "fair", type: "likert", text: "It was fair.", points: 5 },
    { id: "role", type: "choice", text: "Your role?", options: ["Proposer", "Responder"] },
    { id: "sure", type: "slider", text: "How sure?" },
    { id: "loss", type: "number", text: "Your loss?", least: -100, most: 100 },
    { id: "words", type: "text", text: "Anything else?" },
    { id: "blank", type: "text", text: "Leave this blank.", optional: true },
    { id: "reading", type: "attention", text: "Choose Blue.", options: ["Red", "Blue"], answer: "Blue" },
  ],
};

/** What the strictest import makes of all that a sink has. */
function analyzed(parts: Session[]): string {
  const file = write("parts.json", JSON.stringify(parts));
  return counteroffer("export", file, "--rerun", "--out", test.info().outputPath("tables")).output;
}

for (const [device, options] of DEVICES) {
  test.describe(device, () => {
    test.use(options);
    test.slow();

    test("every kind of step works by keyboard, and survives a reload after each action", async ({
      study,
      sink,
      page,
    }) => {
      const after = { questions: [{ id: "liked", type: "likert", text: "I liked it." }] };
      const steps = [
        CONSENT,
        RULES,
        { ...games({ reveal: true }), id: "warm-up", type: "practice" },
        CHECK,
        games({}, after),
        SURVEY,
        FINISH,
      ];
      const design = smallStudy(sink, { steps, assignment: "datapipe", bonus: { per_point: 0.01 } });
      const screen = () =>
        page
          .getByRole("main")
          .ariaSnapshot()
          .then((text) => text.replace(/\d:\d\d/, ""));
      const settled = async (sign: string | RegExp) => {
        await expect(page.getByText(sign).first()).toBeVisible();
        await expect(page).toBeAccessible();
        await expect(page.locator("a[href^='#']")).toHaveCount(0);
        const before = await screen();
        await page.reload();
        await expect.poll(screen).toBe(before);
      };
      const choose = async (group: string, arrows: number) => {
        await study.tabTo(page.getByRole("group", { name: group }).getByRole("radio").first());
        await page.keyboard.press("Space");
        for (let count = 0; count < arrows; count++) await page.keyboard.press("ArrowRight");
      };
      const type = async (name: string, text: string) => {
        await study.tabTo(page.getByRole("textbox", { name }));
        await page.keyboard.insertText(text);
      };
      study.useKeyboardAlone();

      await study.open(design, "PROLIFIC_PID=p1&STUDY_ID=s1&SESSION_ID=x1&utm=secret");
      await settled(`sent to ${new URL(sink.origin).host}`);
      expect([sink.attempts, sink.counterCalls]).toEqual([[], 0]);
      await study.agree();
      await settled("You get one offer");
      await study.press(study.button("Continue"));
      await settled("Make your one offer");
      await study.playOne();
      await choose("How many offers?", 0);
      await settled("You have two tries");
      await study.press(study.button("Continue"));
      await expect(page.getByRole("progressbar", { name: "Step 5 of 7" })).toBeVisible();
      await study.tabTo(page.getByRole("radio", { name: "Me", exact: true }));
      await page.keyboard.press("ArrowRight");
      await study.confirmWalkingAway();
      await choose("I liked it.", 6);
      await settled("About that game");
      await study.press(study.button("Continue"));
      await expect.poll(() => sink.sessions.at(-1)?.study?.answers.at(-1)?.value).toBe(7);
      await settled("with no deal");
      const score = await study.figure("Your score").textContent();
      await study.press(study.button("Continue"));

      await study.press(study.button("Continue"));
      await expect(page.getByRole("alert")).toHaveCount(6);
      await choose("It was fair.", 3);
      await choose("Your role?", 0);
      await study.tabTo(page.getByRole("slider"));
      await page.keyboard.press("ArrowRight");
      await type("Your loss?", "-25");
      await type("Anything else?", TRICKY);
      await choose("Choose Blue.", 0);
      await settled("Anything else?");
      await study.press(study.button("Continue"));
      await expect(study.code).toHaveValue("DONE");
      await expect(page.getByText(`Your bonus is £0.${score}.`)).toBeVisible();
      await expect(page).toHaveURL(/\/back\?/);
      await study.open(design);
      await settled("Your completion code");

      const own = sink.final!.study!;
      expect(own.answers.map(({ value }) => value)).toEqual(["One", 7, 4, "Proposer", 51, -25, TRICKY, null, "Red"]);
      expect([own.answers.at(-1)?.correct, own.answers[1]?.game, own.answers[0]!.millis > 0]).toEqual([false, 1, true]);
      expect(own).toMatchObject({
        assignment: { arm: "task", method: "datapipe" },
        window: Object.values(options.viewport),
      });
      expect([own.parameters, sink.counterCalls]).toEqual([
        { PROLIFIC_PID: "p1", STUDY_ID: "s1", SESSION_ID: "x1" },
        1,
      ]);
      expect(own.events.filter(({ type }) => type === "reload")).toHaveLength(7);
      expect(own.events).toContainEqual(
        expect.objectContaining({ type: "path-finder", game: 1, control: "walker-them" }),
      );
      expect(analyzed(sink.sessions)).toContain("1 session, 1 analyzed");
    });
  });
}

test("declining, failing the check and a device that will not do each have their own ending", async ({
  study,
  sink,
  page,
}) => {
  const design = smallStudy(sink, {
    steps: [CONSENT, RULES, CHECK, games(), FINISH],
    recruitment: { source: "prolific", least_width: 500 },
  });
  await study.open(design, "PROLIFIC_PID=no");
  await study.button("I do not agree").click();
  await expect(page).toHaveURL(`${sink.origin}/no?cc=NOCONSENT`);
  expect(sink.attempts).toEqual([]);

  await study.open(design, "PROLIFIC_PID=wrong");
  await study.agree();
  await study.button("Continue").click();
  await page.getByRole("radio", { name: "Two" }).check();
  await study.button("Continue").click();
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("one more try");
  await expect(page.getByText("You get one offer")).toBeVisible();
  await page.getByRole("radio", { name: "Two" }).check();
  await study.button("Continue").click();
  await expect(study.code).toHaveValue("FAILED");
  expect(sink.final?.study).toMatchObject({ ending: "failed-check", answers: [{ attempt: 1 }, { attempt: 2 }] });

  await page.setViewportSize({ width: 400, height: 700 });
  await study.open(design, "PROLIFIC_PID=narrow");
  await expect(page.getByText("turn your device on its side")).toBeVisible();
  await page.setViewportSize({ width: 700, height: 400 });
  await expect(study.button("I agree")).toBeVisible();
  await page.setViewportSize({ width: 400, height: 700 });
  await study.open(design, "PROLIFIC_PID=small");
  await study.button("I cannot make it wider").click();
  await expect(page.getByText("in a window this narrow")).toBeVisible();

  await page.addInitScript(() => (CSS.supports = () => false));
  await study.open(design, "PROLIFIC_PID=old");
  await expect(page.getByRole("heading", { name: "This browser is too old" })).toBeVisible();
  expect((await study.header()).study?.ending).toBe("unusable-device");
});

test("a debrief after a failed check waits to be read", async ({ study, sink, page }) => {
  await page.clock.install();
  await study.open(smallStudy(sink, { steps: [games(), CHECK, DEBRIEF, FINISH] }));
  await study.playOne();
  for (let attempt = 0; attempt < 2; attempt++) {
    await page.getByRole("radio", { name: "Two" }).check();
    await study.button("Continue").click();
  }
  await expect(study.code).toHaveValue("FAILED");
  await page.clock.runFor(60_000);
  await expect(page.getByText("It was an agent.")).toBeVisible();
  await expect(page.getByText("You will be taken back")).toBeHidden();
});

test("one id has one session with one writer, sees its code again, and leaves the next id a clean start", async ({
  study,
  sink,
  page,
  context,
}) => {
  const design = smallStudy(sink);
  await study.open(design);
  await study.agree();
  await expect(study.button("Walk away")).toBeVisible();
  const second = new StudyPage(await context.newPage());
  await second.open(design);
  await second.button("Continue here").click();
  await expect(page.getByRole("alert")).toContainText("open in another tab");
  await second.playOne();
  await expect(second.page).toHaveURL(/\/back\?/);

  await study.open(design);
  await expect(study.code).toHaveValue("DONE");
  expect(new Set(sink.sessions.map(({ id }) => id)).size).toBe(1);
  await study.open(design, "PROLIFIC_PID=p2");
  await expect(study.button("I agree")).toBeVisible();
  await study.open({ ...design, title: "Next week's version" });
  await expect(study.button("I agree")).toBeVisible();
});

test("a missing id is typed, and a shared computer starts clean, even after a crash", async ({
  study,
  sink,
  page,
  expectedErrors,
}) => {
  expectedErrors.push(/unreachable|drill/);
  const address = `${sink.origin}/webstudy_credit.aspx?experiment_id=1&survey_code=XXXX`;
  await study.open(
    smallStudy(sink, {
      recruitment: { source: "sona" },
      sinks: [{ type: "download" }],
      endings: { complete: { address } },
      wording: { "crashed-download": "Daten sichern" },
    }),
    "id=%SURVEY_CODE%",
  );
  await page.getByLabel("Please type your participant ID").fill(" ab4711 ");
  await study.button("Continue").click();
  await study.agree();
  await page.reload();
  await study.playOne();
  expect(readJson(await download(study.button("Download my data"))).study?.participant).toBe("ab4711");
  await expect(page.getByRole("link", { name: "Go back" })).toHaveAttribute("href", address.replace("XXXX", "ab4711"));

  await study.button("Start clean for the next participant").click();
  await page.getByLabel("Please type your participant ID").fill("AB4711");
  await study.button("Continue").click();
  await study.button("Start clean for the next participant").click();
  await page.getByLabel("Please type your participant ID").fill("4712");
  await study.button("Continue").click();
  await study.agree();
  await expect(study.button("Walk away")).toBeVisible();
  await page.evaluate(() => dispatchEvent(new Event("counteroffer-drill")));
  expect(
    readJson<Session[]>(await download(study.button("Daten sichern"))).map(({ study }) => study?.participant),
  ).toEqual(["4712"]);
});

test("a counter that fails is logged as a fallback, and a preview uses none and sends nothing", async ({
  study,
  sink,
  page,
}) => {
  const design = smallStudy(sink, { assignment: "datapipe" });
  await study.open(design, "preview=1&condition=table&step=main");
  await expect(study.region("Possible outcomes")).toBeVisible();
  await expect(page.getByRole("banner")).toContainText("Preview");
  await study.playOne();
  await expect(study.code).toHaveValue("DONE");
  expect([sink.attempts, sink.counterCalls, (await study.header()).study?.mode]).toEqual([[], 0, "preview"]);

  sink.behavior = "crash";
  await study.open(design);
  await study.agree();
  await expect(study.button("Walk away")).toBeVisible();
  await page.reload();
  await expect(study.button("Walk away")).toBeVisible();
  expect([sink.counterCalls, (await study.header()).study?.assignment?.method]).toEqual([1, "fallback"]);
});

for (const [pauses, sign] of [
  [true, "Make your one offer"],
  [false, "The game is over, with no deal"],
] as const) {
  test(`hidden for six minutes, with pause_when_away ${pauses}`, async ({ study, sink, page }) => {
    await page.clock.install();
    await study.open(smallStudy(sink, { pause_when_away: pauses }));
    await study.agree();
    await expect(study.clock).toHaveText(/3:00|2:5\d/);
    await page.clock.setSystemTime(Date.now() + 86_400_000);
    await expect(study.clock).toHaveText(/3:00|2:[45]\d/);
    await study.setHidden(true);
    await page.clock.fastForward(360_000);
    await study.setHidden(false);
    await expect(page.getByRole("heading", { name: sign })).toBeVisible();
    const hidden = (await study.header()).study?.events.filter(({ type }) => type === "hidden");
    expect(hidden?.map(({ millis }) => Math.round(millis! / 60_000))).toEqual([6]);
  });
}

test("a within-subject study varies the agent's look and the aids, on fixed scenarios, in any game", async ({
  study,
  sink,
  page,
}) => {
  const [{ scenario }] = readJson("tests/fixtures/session-v1.json").games as [Session["games"][0]];
  const common = { agents: ["tom1-silent"], scenarios: [scenario], delay_ms: 0, reveal: false };
  const bare = { path_finder: false, chat: false, goal_messages: false, names: ["<b>Kim</b>"], faces: ["draft"] };
  const steps = [
    { id: "main", type: "games", game: "hidden-goals", repeat: true, setup: common },
    { id: "goods", type: "games", game: "multi-issue", setup: { agents: ["builder"], count: 1, chat: false } },
    { id: "learn", type: "tutorial", game: "promises" },
    FINISH,
  ];
  const conditions = [{ name: "aided" }, { name: "bare", changes: [{ setup: bare }] }];
  await study.open(smallStudy(sink, { steps, conditions, design: "within" }), "PROLIFIC_PID=p1&condition=bare.aided");
  const aids = page.getByRole("combobox").or(study.button("I doubt that"));
  await expect(study.region("Chat").getByRole("heading")).toHaveText("<b>Kim</b>");
  await expect(aids).toHaveCount(0);
  await expect(page.locator("select, .working, .trails polyline, .emoticons, .phrases")).toHaveCount(0);
  await study.playOne();
  await expect(study.region("Chat").getByRole("heading")).toHaveText("Nils");
  await expect(aids).toHaveCount(3);
  await study.playOne();
  await expect(study.button("Send offer")).toBeVisible();
  await expect(page.locator(".say, .emoticons")).toHaveCount(0);
  for (const name of ["Walk away", "End with no deal", "Continue", "Finish the game", "Finish", "Continue"])
    await study.button(name).click();
  await expect(study.code).toHaveValue("DONE");
  expect(sink.final?.games.slice(0, 2).map((game) => game.scenario)).toEqual([scenario, scenario]);
  expect(sink.final?.study?.steps.map(({ condition }) => condition)).toEqual(["bare", "aided", null, null, null]);
  expect(analyzed(sink.sessions)).toContain("1 session, 1 analyzed");
});

test("a damaged stored game stops a study only while it has games ahead", async ({ study, sink, page }) => {
  const damageTheFirstGame = async () => {
    const key = `counteroffer:session:${(await study.header()).id}:0`;
    await page.addInitScript((key) => location.host && localStorage.setItem(key, "x"), key);
    await page.reload();
  };
  await study.open(smallStudy(sink, { steps: [games(), games({}, { id: "more" }), FINISH] }));
  await study.playOne();
  await expect(study.button("Walk away")).toBeVisible();
  await damageTheFirstGame();
  await expect(page.getByRole("alert")).toContainText("Game 1");

  await study.open(smallStudy(sink, { steps: [games(), RULES, FINISH] }), "PROLIFIC_PID=p2");
  await study.playOne();
  await expect(page.getByRole("heading", { name: "Rules" })).toBeVisible();
  await damageTheFirstGame();
  await study.button("Continue").click();
  await expect(study.code).toHaveValue("DONE");
});

/** Plays one game to its end by hints alone, and goes on from its result. */
async function followHints(study: StudyPage): Promise<void> {
  const result = study.region("Result");
  const ownTurn = study.button("Walk away").and(study.page.locator(":enabled:not([aria-disabled=true])"));
  for (;;) {
    await expect(result.or(ownTurn)).toBeVisible();
    if (await result.isVisible()) return study.press(study.button("Continue"));
    await study.press(study.button("Hint"));
    await expect(study.button("Do that")).toBeEnabled();
    await study.press(study.button("Do that"));
  }
}

test("hints name no goal where goal messages are off, and a switched-off path finder is not in the page", async ({
  study,
  sink,
  page,
}) => {
  const off = { path_finder: false, chat: false, delay_ms: 0, reveal: false, count: 1 };
  const silent = { ...off, agents: ["tom1-silent"], goal_messages: false, hints: true, seed: "5", count: 3 };
  const steps = [
    { id: "goals", type: "games", game: "hidden-goals", setup: silent },
    { id: "once", type: "games", game: "one-shot", setup: { ...off, agents: ["social"] } },
    { id: "rounds", type: "games", game: "promises", setup: { ...off, agents: ["personality-hh", "personality-mm"] } },
    { id: "debrief", type: "debrief", text: "They could break promises." },
    FINISH,
  ];
  await study.open(smallStudy(sink, { steps, conditions: [] }));
  for (let game = 0; game < silent.count; game += 1) await followHints(study);
  const aids = page.locator(".paths, .trails polyline, .holder p, .walk, .ask-for-need, .accuse, .emoticons");
  await expect(page.locator(".finder .board-frame")).toBeVisible();
  await expect(aids).toHaveCount(0);
  await study.playOne();
  await expect(study.button("Finish the game")).toBeVisible();
  await expect(aids).toHaveCount(0);

  const played = sink.sessions.at(-1)?.games.slice(0, silent.count) ?? [];
  const offers = played
    .flatMap((game) => game.actions)
    .filter(({ seat, action }) => seat === 0 && action.type === "offer");
  expect(offers.length).toBeGreaterThan(0);
  expect(offers.filter(({ action }) => action.message)).toEqual([]);
});

test("a study can speak another language, and none of its text becomes markup", async ({ study, sink, page }) => {
  const text =
    '# Hallo\n\n<img src=x onerror="alert(1)"> [a](javascript:alert(1)) ![b](https://example.org/b.png) [c](https://example.org/)';
  const wording = {
    agree: "Ich stimme <i>zu</i>",
    "walk-away": "Kein Angebot",
    "step-games": "Spiel { $number } von { $count }",
  };
  await study.open(
    smallStudy(sink, {
      language: "de",
      wording,
      title: "<u>Titel</u>",
      steps: [{ ...CONSENT, text }, games(), FINISH],
    }),
  );
  await expect(page.locator("html")).toHaveAttribute("lang", "de");
  await expect(page.getByRole("main")).toContainText('<img src=x onerror="alert(1)">');
  await expect(page.locator("body :is(img, i, u, script)")).toHaveCount(0);
  await expect(page.getByRole("link")).toHaveText(["c"]);
  await study.button("Ich stimme <i>zu</i>").click();
  await expect(page.getByRole("heading", { name: "Spiel 1 von 1" })).toBeVisible();
  await expect(study.button("Kein Angebot")).toBeVisible();
});

test("a cut link, an unsafe address and a wrong file are refused with their cause", async ({
  sink,
  page,
  expectedErrors,
}) => {
  expectedErrors.push(/404/);
  for (const [link, cause] of [
    [fragment(smallStudy(sink)).slice(0, -9), "the link is cut short"],
    [
      fragment(smallStudy(sink, { sinks: [{ type: "post", address: "http://example.org/" }] })),
      "sink 1, address: must be a whole address that begins with https://",
    ],
    [`${fragment(smallStudy(sink))}?condition=third`, 'there is no condition "third"; choose from task, table'],
    ["#/study?file=lost.json", "lost.json is not beside this site"],
    ["#/study?file=//example.org/a.json", "name a .json file beside the site"],
  ] as const) {
    await page.goto(link);
    await expect(page.getByRole("alert")).toContainText(cause);
  }
});

test("a study in a file beside the site keeps a participant on the version that they began", async ({
  study,
  sink,
  page,
}) => {
  let design = smallStudy(sink);
  await page.route("**/pilot.json", (route) => route.fulfill({ body: `\ufeff${JSON.stringify(design)}` }));
  await page.goto("?PROLIFIC_PID=p1#/study?file=pilot.json");
  await study.agree();
  await expect(study.button("Walk away")).toBeVisible();
  design = smallStudy(sink, { steps: [CONSENT, RULES, games(), FINISH] });
  await page.reload();
  await study.playOne();
  await expect(study.code).toHaveValue("DONE");
});

test("a link of version 1 still opens", async ({ study, page }) => {
  await page.goto(readFileSync("tests/fixtures/study-link-v1.txt", "utf8").trim());
  await expect(study.button("I agree")).toBeVisible();
});

test("a lesson speaks of the teacher", async ({ study, sink, page }) => {
  await study.open(smallStudy(sink, { steps: [games(), FINISH], sinks: [{ type: "code" }], recruitment: {} }));
  await study.withdraw();
  await expect(page.getByText("sent a file to your teacher")).toBeVisible();
  await expect(page.locator("body")).not.toContainText("researcher");
});

test("the builder gives a lesson no link or archive whose codes would be refused", async ({ study, sink, page }) => {
  await page.goto("#/build");
  const lesson = smallStudy(sink, { steps: [games(), FINISH], sinks: [{ type: "code" }] });
  await page.getByLabel("Open a study file").setInputFiles(write("lesson.json", JSON.stringify(lesson)));
  await expect(study.button("Start a class with it")).toBeVisible();
  await expect(page.getByRole("textbox", { name: "The study’s link" })).toBeHidden();
  await expect(study.button("Packed site")).toBeHidden();
});
