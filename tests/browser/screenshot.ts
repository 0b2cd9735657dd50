// Draws the README's picture: `npm run screenshot`, after `cargo xtask dist`.
import { test } from "./support/test.ts";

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
