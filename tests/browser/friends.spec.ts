import type { Page } from "@playwright/test";

import { ContractPage } from "./support/contract-page.ts";
import { looksRightUnscrolled, test } from "./support/host.ts";
import { PlayerPage } from "./support/player-page.ts";
import { PromisesPage } from "./support/promises-page.ts";
import { counteroffer } from "./support/sessions.ts";
import { expect } from "./support/test.ts";

const ANY_STEP = /^(Reject|Done talking|Send nothing|Pass.*)$/;
/** A press that is waiting for its button would also take "Send nothing" at the moment when that appears. */
const TALK_STEP = /^(Reject|Done talking)$/;

function invitation(page: Page): Promise<string> {
  return page.getByRole("textbox", { name: "Invitation link" }).inputValue();
}

function others(page: Page) {
  return page.getByRole("region", { name: "The other players" });
}

async function say(page: Page, text: string): Promise<void> {
  await others(page).getByRole("button", { name: "Messages" }).click();
  await page.getByRole("textbox", { name: "Type a message" }).fill(text);
  await page.keyboard.press("Enter");
  await others(page).getByRole("button", { name: "Close" }).click();
}

/** Takes whichever small step the game asks for, until this is on the screen. */
async function playUntil(promises: PromisesPage, goal = promises.reveal, steps = ANY_STEP): Promise<void> {
  const step = promises.button(steps).first();
  await expect(async () => {
    if (!(await goal.isVisible())) await step.click({ timeout: 1_000 });
    await expect(goal).toBeVisible({ timeout: 1 });
  }).toPass({ intervals: [100], timeout: 120_000 });
}

test("two phones and two agents play Promises through a cut connection", async ({ device, network }) => {
  test.slow();
  const [first, second] = [new PromisesPage(await device("phone")), new PromisesPage(await device("phone"))];
  await first.page.goto("#/play/promises?agent=remote&agent=peer-a&agent=multi-personality&seed=1&first=0&delay=0");
  await expect(first.page.getByText("Send this link to your friend")).toBeVisible();
  await looksRightUnscrolled(first);
  await second.page.goto(await network.open(await invitation(first.page)));
  await expect(others(first.page)).toContainText("is here");
  await say(second.page, "<b>Hello</b> & good luck");
  await expect(others(first.page).getByRole("log")).toContainText("<b>Hello</b> & good luck");
  await looksRightUnscrolled(first);

  await Promise.all([first, second].map((player) => playUntil(player, player.button("Send nothing"), TALK_STEP)));
  network.cut();
  await expect(second.page.getByRole("alert")).toContainText("The connection is lost");
  await expect(others(first.page)).toContainText("is offline");
  await first.button("Send nothing").click();
  network.mend();
  await expect(others(first.page)).toContainText("is here");
  await expect(second.page.getByText("The connection is lost")).toBeHidden();
  await first.page.reload();

  await Promise.all([playUntil(first), playUntil(second)]);
  const [own, other] = [(await first.session()).games[0]!, (await second.session()).games[0]!];
  expect(other.actions).toEqual(own.actions);
  expect(own.seats.map(({ agent }) => agent)).toEqual([null, null, "peer-a", "multi-personality"]);
  expect((await second.scores())[0]).toBe(own.outcome!.scores[1]);
  expect(counteroffer("verify", await second.download()).status).toBe(0);
});

test("friends make a deal through a restart of the host, and have a rematch", async ({
  device,
  host,
  expectedErrors,
}) => {
  expectedErrors.push(/WebSocket connection to .* failed/);
  const [first, second] = [new ContractPage(await device("laptop")), new ContractPage(await device("phone"))];
  await first.page.goto("#/play/contract?agent=remote&case=used-car&opener=0");
  const link = await invitation(first.page);
  await second.page.goto(link);
  await first.field("Price").fill("9000");
  await first.button("Send offer").dblclick();
  await expect(second.yourTurn).toBeVisible();
  await looksRightUnscrolled(first);
  await looksRightUnscrolled(second);

  const third = await device("phone");
  await third.goto(link);
  await expect(third.getByRole("heading", { name: "Every seat is taken" })).toBeVisible();

  await host.kill();
  await expect(first.page.getByRole("alert")).toContainText("The connection is lost");
  await host.start();
  await expect(second.page.getByText("The connection is lost")).toBeHidden();
  await second.accept();
  await expect(first.reveal).toBeVisible();
  expect([await first.scores(), await second.scores()]).toEqual([
    [1400, 700],
    [700, 1400],
  ]);
  await first.button("Rematch").click();
  await expect(others(second.page)).toContainText("wants a rematch");
  await second.button("Rematch").click();
  await expect(first.yourTurn.or(first.page.getByText("Round 1 of")).first()).toBeVisible();
});

for (const game of ["Hidden Goals", "One Shot", "Promises", "Multi-Issue", "Contract"]) {
  test(`the page of ${game} invites a friend, and Back leaves the game`, async ({ device }) => {
    const [first, second] = [new PlayerPage(await device("laptop")), new PlayerPage(await device("phone"))];
    await first.page.goto("");
    await first.page.getByRole("link", { name: game }).click();
    await first.region(game).getByRole("link", { name: "Invite a friend" }).click();
    await second.page.goto(await invitation(first.page));
    for (const player of [first, second]) {
      await expect(others(player.page)).toContainText("is here");
      await looksRightUnscrolled(player);
    }
    await first.page.goBack();
    await expect(first.region(game)).toBeVisible();
    await expect(others(second.page)).toContainText("is offline");
    await first.page.goForward();
    await expect(others(second.page)).toContainText("is here");
  });
}

test("on the static site, whatever needs a host says so and how to get one", async ({ page }) => {
  for (const route of ["#/play/contract?agent=remote", "#/play/promises?agent=remote:mine", "#/join", "#/host"]) {
    await page.goto("about:blank");
    await page.goto(route);
    await expect(page.getByRole("alert")).toContainText(/This needs a host.*counteroffer host/);
  }
  await expect(page).toBeAccessible();
  await page.goto("#/teach");
  await page.getByRole("button", { name: "Open a live room: The job offer" }).click();
  await expect(page.getByRole("dialog", { name: "This needs a host" })).toContainText("counteroffer host");
});
