// The manual is served with the site, and the screens link to it.
import path from "node:path";
import { pathToFileURL } from "node:url";

import { test } from "./support/host.ts";
import { DIST } from "./support/site.ts";
import { expect } from "./support/test.ts";

const PAGES = {
  "": "The manual",
  agents: "Write an agent",
  "games/hidden-goals": "Hidden Goals",
  "games/one-shot": "One Shot",
  "games/promises": "Promises",
  "games/multi-issue": "Multi-Issue",
  "games/contract": "Contract",
  teach: "Teach your first class",
  build: "Run a pilot study",
  data: "Analyze your data",
  lab: "Watch agents, and run experiments",
};

test("each screen opens its page of the manual in a new tab, with its pictures", async ({ page }) => {
  for (const [screen, title] of Object.entries(PAGES)) {
    await page.goto("about:blank");
    await page.goto(`#/${screen}`);
    const opened = page.context().waitForEvent("page");
    await page.getByRole("link", { name: "Manual" }).click();
    const manual = await opened;
    await expect(manual.getByRole("heading", { level: 1 })).toContainText(title);
    for (const picture of await manual.getByRole("img").all()) {
      await expect(picture).toHaveJSProperty("naturalWidth", 1280);
    }
    await manual.close();
  }
});

test("a host serves the manual, which leads back to the site", async ({ device, host }) => {
  const page = await device("phone");
  await page.goto(host.organizersLink);
  await page.goto((await page.getByRole("link", { name: "Manual" }).getAttribute("href"))!);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Host a class or a study");
  await page.getByRole("link", { name: "Counteroffer", exact: true }).click();
  await expect(page.getByRole("button", { name: "Play now" })).toBeVisible();
});

test("the single file has no manual beside it, and offers none", async ({ browser }) => {
  const page = await browser.newPage();
  await page.goto(pathToFileURL(path.join(DIST, "counteroffer.html")).href);
  await expect(page.getByRole("button", { name: "Play now" })).toBeVisible();
  await expect(page.getByRole("link", { name: "Manual" })).toHaveCount(0);
  await page.close();
});
