import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";

import type { Page } from "@playwright/test";

import { counteroffer, download, write } from "./support/sessions.ts";
import { DEVICES, expect, test } from "./support/test.ts";

const PASTED = [
  "Week 3",
  "Issue\tOption\tStep\tBuyer\tSeller",
  "Price\t$6,000\t50\t3800\t-2200",
  "\t$12,000\t\t-2200\t3800",
  "<b>Winter tyres</b>\tIncluded\t\t400\t-150",
  "\tNot included\t\t0\t0",
  "No deal\t\t\t0\t0",
].join("\r\n");

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const issue = (page: Page, number: number) => page.getByRole("region", { name: `Issue ${number}`, exact: true });
const picture = (page: Page) => page.getByRole("region", { name: "Try it" });

/** A GeniusWeb folder with two issues of two values each. */
function domain(name: string, space = "LinearAdditiveUtilitySpace"): string {
  const folder = test.info().outputPath("domains", name);
  mkdirSync(folder, { recursive: true });
  const issuesValues = { fruit: { values: ["apple", "pear"] }, size: { values: ["large", "small"] } };
  const utilities = (valueUtilities: object) => ({ DiscreteValueSetUtilities: { valueUtilities } });
  const profile = (party: string, apple: number) => ({
    [space]: {
      name: party,
      domain: { name, issuesValues },
      issueWeights: { fruit: 0.75, size: 0.25 },
      issueUtilities: { fruit: utilities({ apple, pear: 1 - apple }), size: utilities({ large: 1, small: 0 }) },
    },
  });
  const files = { [name]: { name, issuesValues }, profileA: profile("profileA", 1), profileB: profile("profileB", 0) };
  for (const [stem, json] of Object.entries(files))
    writeFileSync(path.join(folder, `${stem}.json`), JSON.stringify(json));
  return folder;
}

for (const [device, options] of DEVICES) {
  test.describe(device, () => {
    test.use(options);

    test("a case is typed from nothing, shows its zone as it changes, is kept, and is played", async ({ page }) => {
      await page.goto("#/games/contract");
      await page.getByRole("link", { name: "Make your own case" }).click();
      await expect(picture(page)).toContainText(/\$8,300.*\$10,400/);
      await page.getByLabel("Example").selectOption("An empty case");
      await expect(page.getByRole("status")).toContainText("Add an issue to begin");
      await expect(button(page, "Play now")).toBeDisabled();

      await button(page, "Add a price or a number").click();
      const fields = {
        Name: "Fee",
        Unit: "€",
        Step: "10",
        "lowest value, points for Buyer": "700",
        "lowest value, points for Seller": "-300",
        "highest value, points for Buyer": "-300",
        "highest value, points for Seller": "seven",
      };
      for (const [label, text] of Object.entries(fields)) await issue(page, 1).getByLabel(label).fill(text);
      await issue(page, 1).getByLabel("lowest value", { exact: true }).fill("1,000");
      await issue(page, 1).getByLabel("highest value", { exact: true }).pressSequentially("2000");
      await expect(page.getByRole("status")).toContainText("issue 1, highest value, points for Seller: it must be a");
      await issue(page, 1).getByLabel("highest value, points for Seller").fill("700");
      await expect(picture(page)).toContainText(/€1,300.*€1,700/);
      const seller = page.getByRole("group", { name: "Second role" });
      await seller.getByLabel("Points with no deal").fill("500");
      await expect(picture(page)).toContainText("No deal is possible");
      await seller.getByLabel("Points with no deal").fill("100");
      await seller.getByLabel("Brief").fill("You need the work.");
      await page.getByRole("group", { name: "First role" }).getByLabel("Brief").fill("The buyer's secret.");
      await expect(page).toBeAccessible();

      await page.reload();
      await expect(picture(page)).toContainText(/€1,400.*€1,700/);
      await page.getByLabel("Your role").selectOption("Play as Seller");
      await button(page, "Play now").dblclick();
      await expect(page.getByRole("main")).toContainText("You need the work.");
      await expect(page.getByRole("main")).not.toContainText("The buyer's secret.");
      await page.goBack();
      await expect(issue(page, 1).getByLabel("Name")).toHaveValue("Fee");
    });
  });
}

test("a pasted table fills the form, a removal is undone, and the download is read alike everywhere", async ({
  page,
}) => {
  await page.goto("#/case");
  await button(page, "Paste a table").click();
  await page.getByRole("textbox", { name: "Table" }).fill(PASTED.replace("400", "many"));
  await expect(page.getByRole("alert")).toContainText(/row 5.*not "many"/);
  await expect(button(page, "Use this table")).toBeDisabled();
  await page.getByRole("textbox", { name: "Table" }).fill(PASTED);
  await button(page, "Use this table").click();
  await expect(issue(page, 2).getByLabel("Name")).toHaveValue("<b>Winter tyres</b>");

  await issue(page, 1).getByRole("button", { name: "Remove this issue" }).click();
  await expect(issue(page, 1).getByLabel("option 2", { exact: true })).toHaveValue("Not included");
  await button(page, "Undo").click();
  await expect(issue(page, 1).getByLabel("Step")).toHaveValue("50");

  const file = await download(button(page, "Download"));
  expect(JSON.parse(counteroffer("inspect", "contract", file, "--json").output)).toMatchObject([{ outcomes: 242 }]);
  await page.getByLabel("Example").selectOption("job-offer");
  await expect(issue(page, 8)).toBeVisible();
  await expect(page.getByLabel("Your role")).toHaveText("Play as CandidatePlay as Recruiter");
  await page.getByLabel("Open a file").setInputFiles(file);
  await expect(issue(page, 3)).toHaveCount(0);
  await button(page, "Play now").click();
  await expect(page.getByRole("main")).toContainText("<b>Winter tyres</b>");
});

test("a folder of domains opens, and a wrong file leaves the case as it was", async ({ page }) => {
  await page.goto("#/case");
  domain("market");
  await page.getByLabel("Open a folder").setInputFiles(path.dirname(domain("orchard")));
  await expect(page.getByLabel("Title")).toHaveValue("market");
  await expect(picture(page)).toContainText("Both want the same in: size.");
  await expect(issue(page, 1).getByLabel("option 1, points for profileA")).toHaveValue("75.0000");
  await page.getByLabel("Opened case").selectOption("2. orchard");
  await expect(page.getByLabel("Title")).toHaveValue("orchard");

  await page.getByLabel("Open a file").setInputFiles(write("notes.csv", "Nothing to see\n"));
  await expect(page.getByRole("alert")).toContainText("notes.csv");
  await page.getByLabel("Open a folder").setInputFiles(domain("groups", "SumOfGroupsUtilitySpace"));
  await expect(page.getByRole("alert")).toContainText("SumOfGroupsUtilitySpace");
  await expect(page.getByLabel("Title")).toHaveValue("orchard");
});
