// SEED fixes the boards and the dice, but not when an agent's answer lands. A failure's steps are in steps.txt.
import { Clicker } from "./support/clicker.ts";
import { test as base } from "./support/host.ts";
import { write } from "./support/sessions.ts";
import { CONSENT, FINISH, fragment, games } from "./support/study-page.ts";
import { expect } from "./support/test.ts";

const SEED = process.env.SEED ?? "1";
/** This many are taken in each test. */
const STEPS = Number(process.env.STEPS ?? 100);
const MOST_STEPS_A_VISIT = 100;
const SCENES_OF_THE_STORY = 7;

const QUERIES = {
  "hidden-goals": [
    "agent=tom2-lying&seat=alternate",
    "agent=skeptic&seat=second&call-out-reward=50&call-out-penalty=50&message-cost=5",
    "agent=suspect&seat=second&offer-limit=7&games=3",
    "agent=person",
  ],
  "one-shot": [
    "agent=social&seat=alternate",
    "agent=nash-bargaining&presentation=table&seat=alternate&games=4",
    "agent=random&presentation=task&seat=responder",
    "agent=person&seat=alternate",
  ],
  promises: [
    "agent=purb",
    "agent=adaptive&agent=mystery&agent=peer-j&seat=2&games=2",
    "agent=personality-lh&agent=random&seat=1",
    "agent=person",
  ],
  "multi-issue": [
    "agent=draft",
    "agent=diplomat&series=estate&seat=second",
    "agent=bluffer&series=random&seconds=0",
    "agent=person&series=camping",
  ],
  contract: [
    "agent=diplomat&case=lease",
    "agent=random&case=random&issues=12&options=20&seat=alternate&rounds=2",
    "agent=micro&case=used-car&seat=second&seconds=600",
    "agent=person&case=job-offer",
  ],
};

const QUESTIONS = [
  { id: "fair", type: "likert", text: "It was fair." },
  { id: "sure", type: "slider", text: "How sure?" },
  { id: "loss", type: "number", text: "Your loss?", least: -100, most: 100 },
  { id: "words", type: "text", text: "Anything else?", optional: true },
];
const STUDY = {
  format: "counteroffer-study",
  version: 1,
  name: "random",
  title: "Random clicking",
  steps: [
    CONSENT,
    { ...games({ reveal: true }), id: "warm-up", type: "practice" },
    { ...games({ agents: ["tom1-honest"], count: 2 }), game: "hidden-goals" },
    { ...games({ agents: ["purb"] }), id: "duel", game: "promises" },
    {
      ...games({ agents: ["builder"], count: 1 }, { questions: QUESTIONS.slice(0, 1) }),
      id: "goods",
      game: "multi-issue",
    },
    { id: "after", type: "survey", questions: QUESTIONS.slice(1) },
    { id: "check", type: "check", questions: [{ id: "sum", text: "1 + 1?", options: ["2", "3"], answer: "2" }] },
    { id: "debrief", type: "debrief", text: "# The agents may have lied" },
    FINISH,
  ],
  recruitment: { source: "prolific" },
  sinks: [{ type: "download" }],
  endings: Object.fromEntries(
    ["complete", "no_consent", "failed_check", "withdrawn"].map((way) => [way, { code: "CODE" }]),
  ),
};

const test = base.extend<{ clicker: Clicker }>({
  clicker: async ({ page }, use, { title }) => {
    const clicker = new Clicker(page, `${SEED} ${title}`);
    await clicker.shortenPauses();
    await use(clicker);
    write("steps.txt", clicker.trail.join("\n"));
    console.log(`${title}, seed ${SEED}: ${JSON.stringify(clicker.counts)}`);
  },
});
test.use({ contextOptions: { reducedMotion: "reduce" }, readsResults: true });
test.describe.configure({ timeout: 90_000 + 300 * STEPS });

for (const [game, queries] of Object.entries(QUERIES)) {
  test(`random clicking in ${game}`, async ({ clicker }) => {
    const links = (seed: number) => [
      ...queries.map((query) => `#/play/${game}?${query}&seed=${seed}&delay=0`),
      `#/learn/${game}`,
    ];
    const stepsEach = Math.min(MOST_STEPS_A_VISIT, Math.ceil(STEPS / links(0).length));
    while (clicker.counts.steps < STEPS) {
      for (const link of links(Math.floor(clicker.roll() * 1e6))) await clicker.visit(link, stepsEach);
    }
    expect(clicker.counts.moves).toBeGreaterThan(STEPS / 50);
    expect(clicker.counts.finished + clicker.counts.finishedOnPurpose).toBeGreaterThanOrEqual(links(0).length);
  });
}

test("random clicking in a study", async ({ clicker }) => {
  for (let participant = 0; clicker.counts.steps < STEPS; participant++) {
    await clicker.visit(`?PROLIFIC_PID=p${participant}${fragment(STUDY)}`, Math.min(300, STEPS - clicker.counts.steps));
  }
  const endings = (await clicker.sessions()).map((session) => session.study?.ending);
  console.log(`The participants' endings: ${endings.join(", ")}`);
  expect(endings).not.toContain(null);
  expect(clicker.counts.moves).toBeGreaterThan(STEPS / 50);
  expect(clicker.counts.finished).toBeGreaterThan(0);
});

test("random clicking in the story", async ({ clicker }) => {
  while (clicker.counts.steps < STEPS) await clicker.visit("#/story", MOST_STEPS_A_VISIT);
  expect((await clicker.sessions()).length).toBeGreaterThanOrEqual(SCENES_OF_THE_STORY);
  expect(clicker.counts.moves).toBeGreaterThan(STEPS / 50);
});

test("random clicking by two friends on a host", async ({ device }) => {
  const friends = [new Clicker(await device("laptop"), `${SEED} a`), new Clicker(await device("phone"), `${SEED} b`)];
  const [first, second] = friends as [Clicker, Clicker];
  const games = Object.keys(QUERIES);
  const stepsEach = Math.min(MOST_STEPS_A_VISIT, STEPS / games.length);
  try {
    while (first.counts.steps < STEPS) {
      for (const game of games) {
        await Promise.all(friends.map(({ page }) => page.goto("#/")));
        await first.page.goto(`#/play/${game}?agent=remote&seed=${Math.floor(first.roll() * 1e6)}`);
        await second.page.goto(await first.page.getByRole("textbox", { name: "Invitation link" }).inputValue());
        await expect(second.region("The other players")).toContainText("is here");
        // Neither may wait for a turn, since the other may have run out of steps.
        await Promise.all(friends.map((friend) => friend.wander(stepsEach, { hurry: 1 })));
        await Promise.all(friends.map((friend) => friend.finish()));
      }
    }
  } finally {
    write("steps.txt", friends.map(({ trail }) => trail.join("\n")).join("\n\n"));
  }
  const played = async (friend: Clicker) => {
    await friend.verifyLogs();
    const records = (await friend.sessions()).flatMap((session) => session.games);
    return records.map(({ actions }) => JSON.stringify(actions)).sort();
  };
  const own = await played(first);
  expect(own.length).toBeGreaterThanOrEqual(games.length);
  expect(await played(second)).toEqual(own);
});
