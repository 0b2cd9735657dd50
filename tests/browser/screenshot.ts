// Draws the README's picture and the link preview, and every screen into target/screens/: `npm run screenshot`, after `cargo xtask dist`.
import path from "node:path";

import { ROOT } from "./support/site.ts";
import { test } from "./support/test.ts";
import { LEGS, tour, VIEWS } from "./support/tour.ts";

const FOLDER = path.join(ROOT, "target/screens");
const SHEET_WIDTH = 1960;

test("the game screen", async ({ game, page }) => {
  await game.open("agent=tom2-lying&seed=841&games=5");
  await game.button(/^pink diamond/).click();
  await game.button("yellow star in your tray").click();
  await game.message.selectOption("D1");
  await game.send();
  await game.button("I doubt that").click();
  await page.getByRole("img", { name: "Mira looks surprised" }).waitFor();
  await game.button("green square in your tray").last().click();
  await page.screenshot({ path: "docs/game.png", animations: "disabled" });
});

test("the picture of a link's preview", async ({ page }) => {
  await page.setViewportSize({ width: 1200, height: 630 });
  await page.goto("");
  await page.locator(".greeting").waitFor();
  await page.addStyleTag({
    content: `nav, .pitch ~ *, .daily, .game-cards, .doors { display: none !important }
      .frame { padding: 48px 72px 0 } .bar .brand { font-size: 44px }
      .hero { grid-template-columns: 1fr 400px; height: 520px } .hero h1 { font-size: 76px } .pitch { font-size: 30px }
      .greeting .speech { font-size: 24px } .greeting .portrait { width: 400px }`,
  });
  await page.screenshot({ path: "style/preview.png", animations: "disabled" });
});

for (const [view, options] of Object.entries(VIEWS)) {
  test.describe(view, () => {
    test.use(options);

    for (const [name, leg] of Object.entries(LEGS)) {
      test(`the contact sheet of ${name}`, async ({ page, browser }) => {
        const figures: string[] = [];
        await tour(page, leg, async (screen) => {
          const picture = await page.screenshot({
            path: path.join(FOLDER, view, `${name}-${screen.replaceAll(/\W+/g, "-")}.png`),
            fullPage: !(await page.getByRole("dialog").isVisible()),
            scale: "css",
          });
          figures.push(`<div>${screen}<img src="data:image/png;base64,${picture.toString("base64")}"></div>`);
        });
        const sheet = await browser.newPage({ viewport: { width: SHEET_WIDTH, height: 100 }, deviceScaleFactor: 1 });
        await sheet.setContent(`<!doctype html>
          <style>
            body { columns: ${Math.min(options.viewport.width, 620)}px; background: #555; color: #fff; font: 16px sans-serif }
            div { break-inside: avoid; padding-bottom: 12px }
            img { display: block; width: 100%; max-height: 1600px; object-fit: cover; object-position: top }
          </style>${figures.join("")}`);
        await sheet.screenshot({ path: path.join(FOLDER, `${view}-${name}.png`), fullPage: true });
        await sheet.close();
      });
    }
  });
}
