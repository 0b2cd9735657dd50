import { pathToFileURL } from "node:url";

import { counteroffer, download } from "./support/sessions.ts";
import { expect, test } from "./support/test.ts";

test("the downloaded file plays all five games, and styles the tools, with the network off", async ({
  page,
  context,
  game,
  promises,
  bargain,
  contract,
  expectedErrors,
}) => {
  await page.goto("#/teach");
  const file = pathToFileURL(await download(page.getByRole("link", { name: "Download counteroffer.html" }))).href;
  expectedErrors.push(/^(file|blob|data):/);
  await context.setOffline(true);
  await page.goto(file);
  const open = (link: string) => page.goto(`${file}#/play/${link}&delay=0`);
  const verified = async () => expect(counteroffer("verify", await game.download()).status).toBe(0);

  await open("hidden-goals?agent=tom2-lying&seed=1");
  await game.playToTheEnd();
  await verified();

  await open("one-shot?agent=nash-bargaining&seed=66&seat=responder");
  await game.button("Accept").click();
  await expect(game.reveal).toBeVisible();
  await verified();

  await open("promises?agent=purb&seed=1&first=1");
  await promises.settle();
  await page.reload();
  await promises.act("Accept");
  await promises.finish();
  await verified();

  await open("multi-issue?agent=builder&seed=1");
  await expect(bargain.history).toContainText(/\w/);
  await bargain.walkAway();
  await verified();

  await open("contract?agent=diplomat&case=lease&seed=1");
  await contract.send();
  await contract.accept();
  await verified();

  await page.goto(`${file}#/build`);
  await game.button("Start from scratch").click();
  await expect(page.locator(".workbench")).toHaveCSS("display", "grid");
});
