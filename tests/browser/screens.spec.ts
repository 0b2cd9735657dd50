// `TOUR=all` checks every screen in every view, which takes some minutes.
import type { Locator } from "@playwright/test";

import { expect, test } from "./support/test.ts";
import { LEGS, tour, VIEWS } from "./support/tour.ts";

const LAPTOP = VIEWS.laptop.viewport;
const PHONE = VIEWS.phone.viewport;

function isOnTop(control: HTMLElement): boolean {
  const { x, y, width, height } = control.getBoundingClientRect();
  return control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}

/** What the other specs leave out. Most check their own screens by night and on a phone. */
const USUAL: Record<string, string[]> = {
  laptop: ["hidden-goals", "contract", "study"],
  dark: ["home", "hidden-goals", "teach"],
  phone: ["hidden-goals"],
  narrow: ["manual"],
};

for (const [view, options] of Object.entries(VIEWS)) {
  const legs = Object.entries(LEGS).filter(([name]) => process.env.TOUR === "all" || USUAL[view]?.includes(name));

  test.describe(view, () => {
    test.use(options);
    test.slow();

    for (const [name, leg] of legs) {
      test(`every screen of ${name} is accessible`, ({ page }) =>
        tour(page, leg, (screen) => expect.soft(page, screen).toBeAccessible()));
    }
  });
}

for (const viewport of [LAPTOP, PHONE]) {
  test(`at ${viewport.width} pixels, the home page opens on its main action`, async ({ game, page }) => {
    await page.setViewportSize(viewport);
    await page.goto("");
    await expect(game.button("Play now")).toBeInViewport();
    await expect(page).toBeAccessible();
  });
}

test("a reveal of four players has room for the guesses and the coach's note", async ({ promises, page }) => {
  await promises.open("agent=personality-hh&agent=multi-personality&agent=peer-j&seed=1&first=0&boards=all-dep");
  await promises.step("You give", "One more green square");
  await promises.act("Send offer");
  await promises.finish();
  for (const guess of await promises.guessing.getByRole("combobox").all()) await guess.selectOption("ll");
  await promises.button("Show me").click();
  const note = page.getByRole("note", { name: "The coach" });
  await expect(note).toContainText("costliest move");
  await expect(note).toBeInViewport({ ratio: 1 });
});

test("on a phone, a reveal's title stands beside the name, above its links", async ({ contract, page }) => {
  await page.setViewportSize(PHONE);
  await contract.open("agent=conceder&case=used-car&seed=1");
  await contract.walkAway();
  const header = page.getByRole("banner");
  const title = (await header.getByRole("heading").boundingBox())!;
  expect(title.y + title.height).toBeLessThan((await header.getByRole("navigation").boundingBox())!.y);
});

test("the tutorial, a long game and its reveal fit a laptop without scrolling", async ({ game, page }) => {
  const height = () => page.evaluate(() => document.documentElement.scrollHeight);
  await page.goto("#/learn");
  await game.waitForTurn();
  expect(await height()).toBe(LAPTOP.height);

  await game.open("agent=tom0&seed=841");
  await game.button("More…").click();
  for (let remarks = 0; remarks < 15; remarks++) await game.button("Trust me").click();
  await page.getByRole("radio", { name: "Any chips" }).check();
  expect(await height()).toBe(LAPTOP.height);
  await game.playToTheEnd();
  await expect(game.region("Beliefs").getByRole("table")).toBeInViewport({ ratio: 1 });
  expect(await height()).toBe(LAPTOP.height);
});

test.describe("by touch on a phone", () => {
  test.use({ viewport: PHONE, hasTouch: true });

  test("further phrases come into view", async ({ game, page }) => {
    await game.open("agent=tom0&seed=841");
    await game.button("More…").evaluate((button) => button.scrollIntoView({ block: "end" }));
    await game.button("More…").tap();
    const last = page.locator(".phrases").getByRole("button").last();
    await expect.poll(() => last.evaluate(isOnTop)).toBe(true);
  });

  test("the board, chips, message and main action are in view together, and targets are large", async ({ game }) => {
    game.press = (control) => control.tap();
    await game.open("agent=tom2-lying&seed=841");
    const expectUncovered = async (parts: Locator[]) => {
      for (const part of parts) {
        await expect(part).toBeInViewport({ ratio: 1 });
        await expect.poll(() => part.evaluate(isOnTop)).toBe(true);
      }
    };
    const always = [game.square("A1"), game.theirChips.first(), game.myChips.first(), game.message];
    await expectUncovered([...always, game.button("Send offer")]);
    await game.haggle();
    await expectUncovered([...always, game.button("Accept")]);
    expect(await game.smallTargets()).toEqual([]);
    await game.playToTheEnd();
  });
});

for (const viewport of [PHONE, { width: 900, height: 700 }]) {
  test(`at ${viewport.width} pixels, what the coach points at can be pressed where it is`, async ({ game, page }) => {
    await page.setViewportSize(viewport);
    await page.goto("#/learn");
    await game.button(/^pink diamond/).click();
    await game.button("yellow star in your tray").click();
    await expect.poll(() => game.message.evaluate(isOnTop)).toBe(true);
    await game.message.selectOption("D1");
    await game.send();
    await expect.poll(() => game.button("Test this claim").evaluate(isOnTop)).toBe(true);
    await game.button("Test this claim").click();
    await expect.poll(() => game.button("Accept").evaluate(isOnTop)).toBe(true);
  });
}

test("the accessibility check finds a fault that appears after its first run", async ({ page }) => {
  await page.goto("#/");
  await expect(page).toBeAccessible();
  await page.getByRole("main").evaluate((main) => main.append(document.createElement("button")));
  await expect(expect(page).toBeAccessible()).rejects.toThrow("button-name");
});
