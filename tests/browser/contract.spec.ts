import type { ContractPage } from "./support/contract-page.ts";
import { counteroffer, moves, readJson } from "./support/sessions.ts";
import { FINISH, games, smallStudy } from "./support/study-page.ts";
import { DEVICES, expect, looksRight, test } from "./support/test.ts";
import { VIEWS } from "./support/tour.ts";

/** It splits every issue down the middle, finds the office that both want, and misses the team. */
const COMPROMISE = {
  Salary: "€56,000",
  Office: "Porto",
  "Home days": "2 a week",
  Travel: "4 days",
  "Days off": "26",
  Notice: "3 months",
  Team: "Billing",
  Start: "May",
};

const TWELVE_ISSUES = "agent=conceder&case=random&issues=12&options=5&seed=1";

function table(...rows: string[]): string {
  return `table=${encodeURIComponent(["issue,option,step,Buyer,Seller", ...rows].join("\n"))}`;
}

async function isVerified(contract: ContractPage): Promise<void> {
  expect(counteroffer("verify", await contract.download()).status).toBe(0);
}

test("the used car, from the home page: a price is slid and typed, and the zone is revealed", async ({
  contract,
  page,
}) => {
  await page.goto("#/games/contract");
  const gallery = contract.region("Contract");
  await gallery.getByRole("combobox", { name: "Case" }).selectOption("lease");
  await gallery.getByRole("radio", { name: "Landlord" }).check();
  await gallery.getByRole("combobox", { name: "Case" }).selectOption("used-car");
  await expect(gallery.getByRole("radio", { name: "Seller" })).toBeChecked();
  await gallery.getByRole("link", { name: "Take on Connie" }).click();
  await expect(contract.region("Your role")).toContainText("A dealer will pay $8,300");
  await expect(contract.yourTurn).toBeVisible();
  expect(await page.locator("body").innerHTML()).not.toContain("just as good for $10,400");

  await page.getByRole("slider", { name: "Price" }).press("ArrowLeft");
  await expect(contract.field("Price")).toHaveValue("$12,950");
  await contract.field("Price").fill("8800");
  await expect(page.getByRole("slider")).toHaveAttribute("aria-valuetext", "$8,800, 500 points");
  await expect(contract.figure("Your draft")).toHaveText("500");
  await contract.insist();

  expect(await contract.scores()).toEqual([500, 1600]);
  const zone = page.getByRole("figure");
  await expect(zone).toContainText("Zone of agreement: $8,300 to $10,400");
  await expect(zone).toContainText("You: $8,300 or more");
  await expect(zone).toContainText("The deal: $8,800");
  await expect(contract.findings).toContainText("You got 24% of the zone of agreement");
  await expect(contract.region("Result")).toContainText("limit was $10,400.");
  await expect(contract.region("Both sheets")).toContainText("just as good for $10,400");
  await isVerified(contract);
});

test("the labels of the two lines stay apart, whichever line is higher", async ({ contract, page }) => {
  await contract.open("agent=conceder&case=used-car&seed=1");
  await contract.field("Price").fill("5000");
  // The seller's second offer has left the end of the scale, so there is room on both sides of it.
  await contract.send();
  await contract.send();
  const amount = (side: string) => page.locator(`.offer-path .${side} text`).last();
  const theirs = Number((await amount("them").textContent())!.replaceAll(/\D/g, ""));
  for (const [difference, higher, lower] of [
    [-50, "you", "them"],
    [50, "them", "you"],
  ] as const) {
    await contract.field("Price").fill(String(theirs + difference));
    await expect(amount("you")).toHaveText(`$${(theirs + difference).toLocaleString("en")}`);
    expect((await amount(higher).boundingBox())!.y + 20).toBeLessThan((await amount(lower).boundingBox())!.y);
  }
});

test("a price that is off the scale or between steps is never sent", async ({ contract, page }) => {
  await contract.open("agent=boulware&case=used-car&seed=1");
  for (const text of ["9525", "99000", "cheap", ""]) {
    await contract.field("Price").fill(text);
    await contract.field("Price").press("Enter");
    await expect(page.getByRole("alert")).toHaveText("Type a number from $5,000 to $13,000, in steps of $50.");
    await expect(contract.button("Send offer")).toBeDisabled();
  }
  await contract.field("Price").pressSequentially("7.500");
  await contract.button("Send offer").dblclick();
  await expect(contract.history).toContainText("You: I offer $7,500");
  await expect(page.getByText("Round 2 of 10")).toBeVisible();
  await contract.walkAway();
  const own = moves((await contract.session()).games[0]).filter(({ seat }) => seat === 0);
  expect(own.map(({ action }) => action.type)).toEqual(["offer", "withdraw"]);
});

test("the job offer: preparation, a lie, and all that a compromise misses", async ({ contract, page }) => {
  await contract.open("agent=conceder&case=job-offer&seed=1");
  await contract.button("Prepare").click();
  await expect(contract.button("Save")).toBeDisabled();
  await contract.field(/^Your target/).fill("6,000");
  await contract.field(/^Your limit/).fill("4000");
  await contract.dialog.getByRole("combobox").selectOption({ label: "Salary" });
  await contract.button("Save").click();
  await page.reload();
  await expect(page.getByRole("list", { name: "Your preparation" })).toContainText("Your target: 6,000 points");
  await expect(contract.button("Prepare")).toHaveCount(0);

  await contract.button("Tell…").click();
  await expect(contract.dialog.getByRole("status")).toHaveText("What matters most to me: Home days.");
  await contract.dialog.getByLabel("What you say").selectOption({ label: "Start" });
  await expect(contract.dialog).toContainText("That is not true.");
  await contract.button("Tell").click();
  await contract.pick(COMPROMISE);
  await expect(contract.figure("Your draft")).toHaveText("5,350");
  await contract.insist();

  expect(await contract.scores()).toEqual([5350, 5050]);
  for (const finding of [
    "4,400 points left on the table",
    "Give way to “Travel: 8 days”, and get “Home days: 4 a week”. That is +1,100 for you and +1,100",
    "Found You both wanted “Office: Porto”.",
    "Missed You both wanted “Team: Maps”. That cost you 450",
  ])
    await expect(contract.findings).toContainText(finding);
  const preparation = page.getByRole("note", { name: "Your preparation" });
  await expect(preparation).toContainText(/Wrong You guessed Salary\. .* was Travel\./);
  await expect(preparation).toContainText("Not reached Your target: 6,000 points");
  await expect(preparation).toContainText("Kept Your limit: 4,000 points");
  await expect(contract.region("Result")).toContainText("What matters most to me: Start. False");
  await expect(contract.issue("Travel").getByRole("listitem").nth(2)).toHaveText(/4 days The dealYou: 300.*: 1,400/);
  await expect(contract.region("Every possible deal").getByRole("img")).toHaveAccessibleName(
    /The deal: 5,350 across and 5,050 up\..*Nash point/,
  );
  const file = await contract.download();
  expect(readJson(file).games[0]?.answers).toEqual({ target: "6000", limit: "4000", "their-top-issue": "0" });
  expect(counteroffer("verify", file).status).toBe(0);
});

test("the lease: a package makes a zone, and the draft outlasts a reload", async ({ contract, page }) => {
  await contract.open("agent=conceder&case=lease&seed=1");
  await contract.field("Rent").fill("2950");
  await contract.pick({ Length: "5 years", Ovens: "Landlord pays", Courtyard: "Every day" });
  await page.reload();
  await expect(contract.field("Rent")).toHaveValue("€2,950 a month");
  await expect(contract.option("Length", "5 years")).toBeChecked();
  await contract.insist();
  expect(await contract.scores()).toEqual([150, 150]);
  await expect(page.getByRole("figure")).toContainText("Zone of agreement: €2,800 a month to €3,100 a month");
  await expect(contract.findings).toContainText("Nothing left on the table");

  await page.getByRole("link", { name: "Data" }).click();
  await page.getByRole("link", { name: "Replay" }).click();
  await expect(contract.figure("Your offer")).toHaveText("–");
  await contract.button("Step forward").click();
  await expect(contract.figure("Your offer")).toHaveText("150");
  await expect(contract.option("Length", "5 years")).toBeChecked();
  await expect(contract.option("Length", "1 year")).toBeDisabled();
  await page.getByRole("slider", { name: "Replay" }).press("End");
  expect(await contract.scores()).toEqual([150, 150]);
});

test("the piano has no zone: walking away asks first, and is right", async ({ contract, page }) => {
  await contract.open("agent=linear&case=no-zone&seed=1&rounds=1&seat=second");
  await expect(contract.yourTurn).toHaveText("Your turn: your last offer");
  await contract.button("Walk away").click();
  await expect(contract.dialog).toContainText("you get 0 points");
  await contract.button("Stay").click();
  await contract.walkAway();
  await expect(page.getByRole("figure")).toContainText("No zone of agreement");
  await expect(contract.findings).toContainText("No deal was the right result");

  await contract.open("agent=linear&case=no-zone&seed=2&rounds=1");
  await contract.send();
  await expect(contract.yourTurn).toHaveText("Your turn: accept or walk away");
  await expect(contract.button("Send offer")).toBeDisabled();
  await contract.accept();
  await expect(contract.findings).toContainText("You would have done better to walk away");
});

test("a random case: their offer is shown in place and can be copied, and hints make a deal", async ({
  contract,
  page,
}) => {
  await contract.open("agent=diplomat&case=random&seed=1&seat=second");
  const offered = page.getByRole("radio", { name: /offered by/ });
  await expect(offered).toHaveCount(4);
  await contract.button("Copy their offer").click();
  for (const option of await offered.all()) await expect(option).toBeChecked();
  await expect(contract.figure("Your draft")).toHaveText(await contract.figure(/’s offer$/).innerText());

  await expect(async () => {
    await contract.button("Hint").click({ timeout: 1_000 });
    await expect(contract.dialog.getByRole("status")).not.toContainText(/hint-|why-|One moment/);
    await contract.button((await contract.button("Do that").isEnabled()) ? "Do that" : "Back to the game").click();
    await expect(contract.reveal).toBeVisible({ timeout: 500 });
  }).toPass({ intervals: [0] });
  await expect(contract.region("Result")).toContainText("You have a deal");
  await expect(contract.region("Both sheets").getByRole("row", { name: /^Delivery \d+% \d+%$/ })).toBeVisible();
  await isVerified(contract);
  await contract.button("Next game").click();
  await expect(page.getByRole("heading", { name: "game 2" })).toBeVisible();
});

test("a case of one's own keeps its decimals, its long list and its markup as text", async ({ contract, page }) => {
  const colors = Array.from({ length: 30 }, (_, n) => `<b>Color</b>,Shade ${n},,${n}.25,${30 - n}`);
  await contract.open(`agent=conceder&seed=1&seconds=600&${table(...colors, "No deal,,,1.5,2")}`);
  await expect(contract.clock).toBeVisible();
  await expect(contract.figure("No deal")).toHaveText("1.50");
  await page.getByRole("combobox", { name: "<b>Color</b>" }).selectOption({ label: "Shade 10, 10.25 points" });
  await contract.insist();
  expect(await contract.scores()).toEqual([10.25, 20]);
  await expect(page.locator("main b")).toHaveCount(0);
});

test.describe("by keys alone at 200% zoom", () => {
  test.use(VIEWS.zoom);

  test("the tutorial", async ({ contract, page }) => {
    const unseen = await contract.useKeyboardAndWatchFocus();
    const coach = page.getByRole("status", { name: "Coach" });
    await page.goto("#/learn/contract");
    await expect(coach).toContainText("1 of 5");
    await contract.tabTo(page.getByRole("slider", { name: "Fee" }));
    await page.keyboard.press("PageDown");
    await expect(coach).toContainText("2 of 5");
    await contract.ask("What matters most to you?");
    await expect(coach).toContainText("3 of 5Playing time matters most");
    await contract.tabTo(contract.option("Playing time", "2 hours"));
    await page.keyboard.press("ArrowRight");
    await expect(coach).toContainText("4 of 5");
    await contract.send();
    await expect(coach).toContainText("5 of 5");
    await contract.accept();
    await expect(contract.region("What next")).toContainText("That is the whole game.");
    expect(unseen).toEqual([]);
  });

  test("twelve issues", async ({ contract, page }) => {
    const unseen = await contract.useKeyboardAndWatchFocus();
    await contract.open(TWELVE_ISSUES);
    const chosen = page.getByRole("group", { name: "Issues" }).getByRole("radio", { checked: true });
    for (let issue = 0; issue < 12; issue++) {
      const before = await chosen.nth(issue).getAttribute("value");
      await contract.tabTo(chosen.nth(issue));
      await page.keyboard.press("ArrowRight");
      await expect(chosen.nth(issue)).not.toHaveAttribute("value", before!);
    }
    await contract.send();
    await contract.walkAway();
    expect(unseen).toEqual([]);
  });
});

for (const [device, options] of DEVICES) {
  test.describe(`on ${device}`, () => {
    test.use(options);

    for (const [name, query] of Object.entries({
      "twelve issues": TWELVE_ISSUES,
      "the lease": "agent=diplomat&case=lease&seed=1",
    })) {
      test(`${name} and the reveal look right`, async ({ contract, page }) => {
        await contract.open(query);
        await contract.send();
        await looksRight(contract);
        await expect(contract.button("Send offer")).toBeInViewport({ ratio: 1 });
        const last = page.getByRole("radio").last();
        await last.click();
        await expect(last).toBeInViewport({ ratio: 1 });
        await expect(contract.button("Send offer")).toBeInViewport({ ratio: 1 });
        await contract.button("Read the whole brief").click();
        await expect(contract.dialog).toContainText("With no deal you get");
        await contract.button("Back to the game").click();
        await contract.accept();
        await looksRight(contract);
      });
    }
  });
}

test("on a phone, a question can be answered where it shows", async ({ contract, page }) => {
  await page.setViewportSize(VIEWS.phone.viewport);
  await contract.open("agent=diplomat&case=lease&seed=2&seat=second");
  await expect(contract.button("Reply")).toBeInViewport();
  await contract.button("Reply").click();
  await contract.button("Tell").click();
  await expect(contract.history).toContainText("You: What matters most to me: Rent.");
});

test("a study's switches take away talk, hints and the reveal", async ({ contract, study, sink, page }) => {
  const step = (id: string, setup: object) =>
    games({ agents: ["boulware"], count: 1, settings: { case: "job-offer" }, ...setup }, { id, game: "contract" });
  const steps = [
    step("bare", { chat: false, hints: false }),
    step("aided", { chat: true, hints: true, reveal: true }),
    games({ agents: ["builder"], count: 1, settings: { series: "camping" } }, { id: "goods", game: "multi-issue" }),
    FINISH,
  ];
  await study.open(smallStudy(sink, { steps, conditions: undefined }));
  const aids = contract.button(/^(Ask…|Tell…|Remark…|happy|Hint)$/);
  await expect(contract.yourTurn).toBeVisible();
  await expect(aids).toHaveCount(0);
  await contract.confirmWalkingAway();
  await expect(contract.figure("Your score")).toHaveText("3,900");
  await expect(contract.region("Both sheets")).toHaveCount(0);
  await study.button("Continue").click();

  await expect(aids).toHaveCount(5);
  await contract.walkAway();
  await expect(contract.findings).toContainText("There was a deal to be had");
  await study.button("Continue").click();

  await expect(page.getByRole("group", { name: "Goods" })).toBeVisible();
  await expect(study.button("Brief")).toHaveCount(0);
  await study.playOne();
  await expect(study.code).toHaveValue("DONE");
});

test("free play opens the brief in Multi-Issue too", async ({ bargain, page }) => {
  await bargain.open("agent=builder&series=camping&seed=1");
  await bargain.button("Brief").click();
  await expect(page.getByRole("dialog")).toContainText("You head for the dry ridge");
  await expect(page.getByRole("dialog")).toContainText(`you get ${await bargain.figure("No deal").innerText()} points`);
  await expect(page).toBeAccessible();
});
