import { write } from "./support/sessions.ts";
import { expect, test } from "./support/test.ts";

test("a table of one's own is checked, and then played", async ({ bargain, page }) => {
  await page.goto("#/games/multi-issue");
  await page.getByRole("link", { name: "Use your own table" }).click();
  await page.getByRole("textbox").fill("Item\tQty\tYou\tThem\nTea\t25\t3\t1");
  await expect(page.getByRole("alert")).toContainText(
    'row 2, column 2 (Qty): it must be a whole number from 1 to 20, not "25"',
  );
  await expect(bargain.button("Play now")).toBeDisabled();
  await expect(page).toBeAccessible();

  const file = write(
    "table.csv",
    "\uFEFFWeek 3\r\nItem;Qty;You;Them\r\n<b>Tea & ä</b>;4;3;1\r\nRice;2;1;777\r\nBATNA;;2;5\r\n",
  );
  await page.getByLabel("Open a file").setInputFiles(file);
  await page.getByLabel("Opponent").selectOption("draft");
  await bargain.button("Play now").click();
  await expect(bargain.history).toContainText("I can only take turns choosing among three to five goods");
  await expect(bargain.button("Take all <b>Tea & ä</b>")).toBeVisible();
  expect(await page.getByRole("main").innerHTML()).not.toContain("777");
  await bargain.sign();
  expect(await bargain.scores()).toEqual([12, 1554]);
});

test("goods with one initial and no picture are named in the question before signing", async ({ bargain, page }) => {
  await page.goto("#/table");
  await page.getByRole("textbox").fill("Item\tQty\tYou\tThem\nTea\t4\t3\t1\nToast\t2\t1\t777");
  await page.getByLabel("Opponent").selectOption("draft");
  await bargain.button("Play now").click();
  await bargain.button(/^(Accept|Sign)$/).click();
  await expect(page.getByRole("dialog")).toContainText(/4.*Tea.*2.*Toast/);
});

test("a workbook is read, the opponent is the one that is shown, and Back finds the table", async ({
  bargain,
  page,
}) => {
  await page.goto("#/table");
  await page.getByLabel("Open a file").setInputFiles("tests/browser/support/payoff-table.xlsx");
  await expect(page.getByRole("rowheader")).toHaveText(["Desks", "Laptops", "No deal"]);
  await expect(page.getByRole("listitem")).toHaveText('row 4 ("Grand Total") is set aside: it is a total');
  const shown = await page.getByLabel("Opponent").inputValue();
  await bargain.button("Play now").click();
  await expect(page).toHaveURL(new RegExp(`agent=${shown}&`));
  await expect(bargain.button("Take all Laptops")).toBeVisible();
  await page.goBack();
  await expect(page.getByLabel("Payoff table", { exact: true }).and(page.getByRole("textbox"))).toHaveValue(
    /Grand Total/,
  );
});
