import { readFileSync } from "node:fs";
import path from "node:path";

import type { Locator, Page } from "@playwright/test";

import { ContractPage } from "./support/contract-page.ts";
import { counteroffer, download, readJson, write } from "./support/sessions.ts";
import { DEBRIEF, FINISH } from "./support/study-page.ts";
import { expect, test } from "./support/test.ts";

const CASE = "Issue\tOption\tStep\tBuyer\tSeller\nPrice\t$100\t10\t10.5\t0\n\t$200\t\t0.5\t10\nNo deal\t\t\t1\t1";

function unfold(page: Page, name: string | RegExp): Promise<void> {
  return page.getByRole("button", { name, expanded: false }).last().click();
}

async function paste(cell: Locator, text: string): Promise<void> {
  await cell.page().evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await cell.press("ControlOrMeta+v");
}

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test("a scripted study goes from the builder to a session that verifies and reruns", async ({
  study,
  page,
  browser,
}) => {
  const check = study.region("Launch check");
  const cell = (name: string) => page.getByLabel(name, { exact: true }).last();
  await page.goto("");
  await page.getByRole("link", { name: "Build a study" }).click();
  await study.button(/A scripted counterpart/).click();
  await expect(check).toContainText("It can run");
  for (let left = 2; left > 0; left--) await study.button("Remove condition 1").click();

  await unfold(page, /Games: main/);
  await unfold(page, "Set-up");
  await unfold(page, /The game's settings/);
  await study.region("The study").getByLabel("Open a file").setInputFiles(write("case.tsv", CASE));
  await expect(page.getByRole("row", { name: /^Price \$100 to \$200/ })).toBeVisible();
  await check.getByRole("button", { name: /script, offers: there is no issue "warranty"/ }).click();
  await paste(
    cell("Price, round 1"),
    "Round\tPrice\tLine\tDelay\r\n1\t110\t\t\r\n2\t125\t<b>Well</b>, no: 50%\t0,5\r\n",
  );
  await check.getByRole("button", { name: /script, offer 2: Price must be \$100 to \$200 in steps of \$10/ }).click();
  await expect(cell("Price, round 2")).toBeFocused();
  await cell("Price, round 2").fill("$180");
  await paste(cell("Price, round 1"), "190\n170\n150\n");
  await expect(page.getByRole("row", { name: /^2 / })).toContainText("+6 / +2.5");
  await expect(page).toBeAccessible();

  await study.button("Add condition").last().click();
  await study.button("Add change").click();
  await unfold(page, "Set-up");
  await unfold(page, "Script");
  await expect(cell("Mood, round 2")).not.toBeEditable();
  await page.getByRole("checkbox", { name: "moods" }).check();
  await cell("Mood, round 2").fill("angry");
  await unfold(page, "Bonus");
  await cell("For each point").fill("0.1");
  await page.reload();
  await expect(check).toContainText("It can run");
  const link = await check.getByRole("textbox", { name: "The study’s link" }).inputValue();

  const participant = new ContractPage(await browser.newPage({ reducedMotion: "reduce" }));
  const face = (mood: string) => participant.page.getByRole("img", { name: new RegExp(`^Alex .*${mood}`, "i") });
  await participant.page.goto(link);
  await participant.press(participant.button("I agree"));
  await participant.press(participant.button("Continue"));
  for (const name of ["No", "100 points"]) await participant.page.getByRole("radio", { name, exact: true }).check();
  await participant.press(participant.button("Continue"));
  await expect(participant.history).toContainText("$190");
  await expect(face("neutral")).toBeVisible();
  await participant.field("Price").fill("120");
  await participant.press(participant.button("Send offer"));
  await participant.page.reload();
  await expect(participant.history).toContainText("$170");
  await expect(participant.history.getByText("<b>Well</b>, no: 50%")).toHaveCount(1);
  await expect(face("angry")).toBeVisible();
  await participant.field("Price").fill("150");
  await participant.press(participant.button("Send offer"));
  await expect(participant.page.getByRole("radiogroup").or(participant.page.getByRole("group")).last()).toContainText(
    "again",
  );
  for (const radio of await participant.page.getByRole("radio", { name: /^4/ }).all()) await radio.check();
  await participant.press(participant.button("Continue"));
  await expect(participant.region("Result")).toContainText("5.5");
  await participant.press(participant.button("Continue"));
  await participant.press(participant.button("Continue"));
  await expect(participant.page.getByText("£0.55")).toBeVisible();

  const file = await download(participant.button(/^Download/));
  const own = readJson(file).games[0]!.actions.filter((entry) => entry.seat === 1);
  expect(own.map((entry) => entry.action.type)).toEqual(["offer", "mood", "say", "offer", "accept"]);
  expect(counteroffer("verify", file).output).toContain("1 session verified");
  const tables = test.info().outputPath("tables");
  expect(counteroffer("export", file, "--rerun", "--out", tables).status).toBe(0);
  expect(readFileSync(path.join(tables, "participants.csv"), "utf8")).toContain(",0.55,");
});

test("in Multi-Issue a scripted agent says its line as text, and signs what the participant accepts", async ({
  study,
  bargain,
  page,
}) => {
  const settings = { table: "issue,units,you,them\nDesks,4,5,2\nLamps,3,1,6\nBATNA,,2,2" };
  const script = { offers: [{ Desks: 1, Lamps: 3 }], lines: ["<i>Take it</i>"], delays: [0.2] };
  const setup = { agents: ["scripted"], reveal: false, settings, script };
  const steps = [{ id: "main", type: "games", game: "multi-issue", setup }, DEBRIEF, FINISH];
  await study.open({ format: "counteroffer-study", version: 1, name: "pilot", title: "A pilot", steps });
  await expect(bargain.history).toContainText("<i>Take it</i>");
  await expect(page.getByRole("img", { name: /^Sasha .*neutral/i })).toBeVisible();
  await bargain.press(bargain.button("Accept"));
  await bargain.press(bargain.button(/^Sign/));
  await expect(study.region("Result")).toContainText("15");
});
