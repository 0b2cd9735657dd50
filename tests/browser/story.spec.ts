import { looksRightUnscrolled } from "./support/host.ts";
import { counteroffer, download } from "./support/sessions.ts";
import { StoryPage } from "./support/story-page.ts";
import { DEVICES, expect, looksRight, test } from "./support/test.ts";

test.use({ readsResults: true });

for (const [device, options] of DEVICES) {
  test.describe(device, () => {
    test.use(options);

    test("the story goes from two buttons to how you negotiate, and a reload keeps every place", async ({ page }) => {
      test.slow();
      const story = new StoryPage(page);
      await page.goto("");
      await page.getByRole("link", { name: "Start the story" }).click();
      await expect(page.getByRole("main").getByRole("button")).toHaveText(["Deal", "No thanks"]);
      await story.playThrough(async (screen) => {
        // There the guide scrolls its control out from under the pinned buttons, and the check would race with that.
        await (screen === "playing Perry" ? looksRightUnscrolled(story) : looksRight(story));
        await page.reload();
      });
      await expect(story.headline).toHaveText("You negotiate like a poker player.");
      await expect(page.getByRole("list", { name: "What you did" })).toContainText(
        /deny Neva.*saw through it.*broke your word/,
      );

      await page.getByRole("link", { name: "Leave" }).click();
      await expect(page.getByRole("link", { name: "How you negotiate" })).toBeVisible();
      await page.goto("#/data");
      await expect(page.getByText(/^The story: /)).toHaveCount(7);
      expect(counteroffer("verify", await download(story.button(/JSON/).first())).status).toBe(0);
    });
  });
}

test("the story can be played by keyboard", async ({ page }) => {
  test.slow();
  const story = new StoryPage(page);
  story.useKeyboardAlone();
  await page.goto("#/story");
  await story.playThrough(() => Promise.resolve());
  await story.choose("Start again");
  await expect(story.headline).toHaveText(/You are one short/);
});

test("the story resumes where it was left, and a double press skips nothing", async ({ page }) => {
  const story = new StoryPage(page);
  await page.goto("#/story");
  await expect(story.button("No thanks")).toBeEnabled();
  await story.button("No thanks").dblclick();
  await expect(story.headline).toHaveText(/you both stay short/);
  await story.choose("See inside Bart’s head");
  await expect(story.reveal).toBeVisible();
  await page.goBack();
  await story.choose("See inside Bart’s head");
  await expect(story.reveal).toBeVisible();
  await story.button("Continue").dblclick();
  await expect(story.headline).toHaveText(/Neva makes one offer/);
  await page.getByRole("link", { name: "Leave" }).click();
  await expect(page.getByRole("link", { name: "Continue your unfinished game" })).toHaveCount(0);
  await page.getByRole("link", { name: "My games" }).click();
  await expect(page.getByRole("heading", { name: "My games" })).toBeVisible();
  await page.getByRole("link", { name: "Go on with the story" }).click();
  await story.choose("Deal");
  await expect(page.locator(".deal-animation")).toContainText("Deal!");
  await expect(story.headline).toHaveText(/You took \d+ points, and let Neva have \d+/);

  await page.evaluate(() => localStorage.setItem("counteroffer:story", "{"));
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("cannot be read");
  await story.choose("Start again");
  await expect(story.headline).toHaveText(/You are one short/);
});
