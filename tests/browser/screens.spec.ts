import { expect, test } from "./support/test.ts";

const LAPTOP = { width: 1280, height: 720 };
const PHONE = { width: 360, height: 640 };

for (const [device, viewport, colorScheme] of [
  ["a laptop by day", LAPTOP, "light"],
  ["a laptop by night", LAPTOP, "dark"],
  ["a phone", PHONE, "light"],
] as const) {
  test.describe(device, () => {
    test.use({ viewport, colorScheme, contextOptions: { reducedMotion: "reduce" } });

    test("every screen is accessible", async ({ game, page }) => {
      await page.goto("");
      await expect(game.button("Play now")).toBeInViewport();
      await expect(page).toBeAccessible();

      await game.button("Learn in two minutes").click();
      await game.waitForTurn();
      await expect(page).toBeAccessible();

      await game.open("agent=tom2-lying&seed=841");
      await game.button(/^pink diamond/).click();
      await game.button("yellow star in your tray").click();
      await game.message.selectOption("E5");
      await game.send();
      await page.getByRole("radio", { name: "Any chips" }).check();
      await page.evaluate(() => scrollTo(0, 0));
      await expect(page).toBeAccessible();
      await game.button("Rules").click();
      await expect(page).toBeAccessible();
      await game.button("Back to the game").click();

      await game.walkAway();
      await expect(game.square("E5")).toHaveAccessibleName(/%/);
      await expect(page).toBeAccessible();

      await page.getByRole("link", { name: "Data" }).click();
      await expect(page).toBeAccessible();
      await game.button("Delete all").click();
      await expect(page).toBeAccessible();
      await game.button("Keep").click();

      await page.getByRole("link", { name: "Replay" }).first().click();
      await game.button("Step forward").click();
      await expect(page).toBeAccessible();
    });
  });
}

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

  test("the board, the chips and the main action are in view together, and targets are large", async ({ game }) => {
    game.press = (control) => control.tap();
    await game.open("agent=tom2-lying&seed=841");
    for (const part of [game.square("A1"), game.theirChips.first(), game.myChips.first(), game.button("Send offer")]) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
    await game.haggle();
    await expect(game.button("Accept")).toBeInViewport({ ratio: 1 });
    expect(await game.smallTargets()).toEqual([]);
    await game.playToTheEnd();
  });
});

for (const viewport of [PHONE, { width: 900, height: 700 }]) {
  test(`at ${viewport.width} pixels, what the coach points at can be pressed where it is`, async ({ game, page }) => {
    const isOnTop = (control: HTMLElement) => {
      const { x, y, width, height } = control.getBoundingClientRect();
      return control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    };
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
