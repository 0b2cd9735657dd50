import { readFileSync } from "node:fs";

import type { Page } from "@playwright/test";

import { slidesAreClosed } from "./support/class-page.ts";
import { ContractPage } from "./support/contract-page.ts";
import { test } from "./support/host.ts";
import { PlayerPage } from "./support/player-page.ts";
import { counteroffer, download } from "./support/sessions.ts";
import { simulateStudents } from "./support/simulated-students.ts";
import { expect, looksRight } from "./support/test.ts";

async function openRoom(page: Page, link: string, lesson: string, choice: string): Promise<string> {
  await page.goto(link);
  await expect(page).not.toHaveURL(/key=/);
  await page.getByRole("link", { name: "Choose a lesson" }).click();
  await page.getByRole("button", { name: `Open a live room: ${lesson}` }).click();
  await page.getByRole("button", { name: choice }).dblclick();
  return page.getByRole("region", { name: "Join" }).locator(".code").innerText();
}

async function join(page: Page, link: string, name: string): Promise<ContractPage> {
  const student = new ContractPage(page);
  await page.goto(link);
  await page.getByLabel("Type your name").fill(name);
  await student.button("Continue").click();
  await expect(student.field("Type your name")).toBeHidden();
  return student;
}

/** Goes through the preparation, and agrees to the first offer that comes. */
async function agree(student: ContractPage): Promise<void> {
  const step = student
    .button(/^(Accept|Send offer)$/)
    .and(student.page.locator(":not([aria-disabled=true])"))
    .first();
  await expect(async () => {
    if (!(await student.reveal.isVisible())) await step.click({ timeout: 1_000 });
    await expect(student.reveal).toBeVisible({ timeout: 500 });
  }).toPass({ intervals: [100], timeout: 60_000 });
}

test("a class of 60, with an odd student and a dropout", async ({ device, host }) => {
  test.setTimeout(300_000);
  const teacher = new PlayerPage(await device("laptop"));
  const code = await openRoom(teacher.page, host.organizersLink, "The job offer", "Students play each other");
  const [joining, groups] = [teacher.region("Join"), teacher.region("Groups")];
  const simulated = Array.from({ length: 57 }, (_, place) => `Student ${place + 1}`);
  await teacher.button("Roster").click();
  await teacher.page
    .getByLabel("Who should be here")
    .fill(["Name", "Ana", "Ben", "Cy", "Dee", ...simulated].join("\n"));
  await teacher.button("Save the roster").click();

  // One simulated student is late, so 56 are paired at once.
  await teacher.button("Wait for my signal").click();
  const crowd = await device("laptop");
  await crowd.goto("#/join");
  await simulateStudents(crowd, code, simulated.slice(0, 56));
  await expect(groups).toContainText("56 ready, and waiting for you.");
  await teacher.button("Pair everyone now").click();
  await expect(joining).toContainText("28 of 28 groups done", { timeout: 60_000 });

  const anasPhone = await device("phone");
  await anasPhone.goto("");
  await anasPhone.getByRole("link", { name: "Join with a code" }).click();
  await anasPhone.getByLabel("Type the code").fill(code.toLowerCase().replace("-", " "));
  await anasPhone.keyboard.press("Enter");
  await expect(anasPhone.getByLabel("Type your name")).toBeVisible();
  const ana = await join(anasPhone, anasPhone.url(), "Ana");
  await ana.button("Continue").click();
  await expect(ana.page.getByRole("heading", { name: "Waiting for one more player" })).toBeVisible();
  await looksRight(ana);
  const ben = await join(await device("phone"), code, "Ben");
  await ben.button("Continue").click();
  await expect(ana.region("The other players")).toContainText("Ben is here");

  await teacher.button("Message all").click();
  await teacher.page.getByRole("textbox", { name: "Message" }).fill("Five minutes left");
  await teacher.button("Send").click();
  await teacher.button("Pause all").click();
  await expect(ben.page.getByText("Five minutes left")).toBeVisible();
  await expect(ben.page.getByText("Paused by your teacher")).toBeVisible();
  await teacher.button("Resume all").click();
  await ben.page.getByRole("alert").getByRole("button", { name: "Close" }).click();
  await expect(ben.page.getByText("Five minutes left")).toBeHidden();

  // Ben drops out, and the latecomer finishes with an agent. That leaves Cy with nobody.
  await ben.page.close();
  await simulateStudents(crowd, code, simulated.slice(56));
  await teacher.button("Give them an agent").click();
  await expect(joining).toContainText("29 of 30 groups done");
  const cy = await join(await device("laptop"), `#/join/${code}`, "cy");
  await cy.button("Continue").click();
  await expect(groups).toContainText("cy waits for a partner.");
  await expect(groups.getByRole("row").nth(1)).toContainText(/Ben away, 0:\d\d/);
  await expect(joining).toContainText("59 of 61 here");
  await expect(joining).toContainText("Missing: Dee");
  await looksRight(teacher);
  await teacher.button("Give them an agent").click();
  await groups.getByRole("button", { name: "Seat an agent" }).click();
  await teacher.page.getByRole("dialog").getByRole("button", { name: "Seat an agent" }).click();
  await expect(ana.region("The other players")).toContainText("An agent plays for Ben");
  await expect(cy.region("Your role")).toBeVisible();
  await expect(cy.field("Type a message")).toBeHidden();

  await Promise.all([agree(ana), agree(cy)]);
  const [anasScore] = await ana.scores();
  for (const [student, truth] of [
    [ana, "A real person left during the game"],
    [cy, "You played with a computer agent"],
  ] as const) {
    await student.button("Continue").click();
    await expect(student.region("Who you played with")).toContainText(truth);
    await student.button("Continue").click();
    await expect(student.page.getByText("Your result is saved for your teacher")).toBeVisible();
  }

  await teacher.page.reload();
  await expect(joining).toContainText("31 of 31 groups done");
  const table = readFileSync(await download(teacher.button("Download the results")), "utf8")
    .trim()
    .split(/\r?\n/);
  expect(table).toHaveLength(1 + 61);
  expect(table.find((row) => row.startsWith("Ana,"))).toContain(`,${anasScore},`);
  const count = (pattern: RegExp) => table.filter((row) => pattern.test(row)).length;
  expect(
    [/,Candidate,.*,finished,/, /,Recruiter,.*,finished,/, /^Ben,.*,not finished,/, /^Dee,.*,missing,/]
      .map((it) => count(it))
      .join(),
  ).toMatch(/^(30,29|29,30),1,1$/);
  await teacher.button("Each student’s score").click();
  expect(counteroffer("verify", await download(teacher.button("Download every move"))).status).toBe(0);
  await teacher.button("Close").click();

  await teacher.button("Show the slides").click();
  const slide = teacher.page.getByRole("dialog", { name: "Slides" });
  await expect(slide).toContainText(code);
  await teacher.page.keyboard.press("ArrowRight");
  await expect(slide).toContainText("59 students");
  await teacher.page.keyboard.press("ArrowRight");
  await expect(slide.getByRole("link", { name: /^Replay group/ })).toHaveCount(31);
  const [replay] = await Promise.all([
    teacher.page.waitForEvent("popup"),
    slide.getByRole("link", { name: /^Replay group 29:/ }).click(),
  ]);
  await expect(replay.getByText(/^“You” are Ana\.$/)).toBeVisible();
  await replay.getByRole("slider", { name: "Replay" }).press("End");
  await expect.poll(() => new ContractPage(replay).scores()).toContain(anasScore);

  // The projector shows no names after a reload, and Back leads to the monitor.
  await teacher.page.reload();
  await expect(slide).toContainText(code);
  await teacher.page.keyboard.press("Escape");
  await slidesAreClosed(teacher.page);
  await teacher.button("Show the slides").click();
  await expect(slide).toBeVisible();
  await teacher.page.goBack();
  await slidesAreClosed(teacher.page);
  await expect(teacher.region("Deals so far").getByRole("link", { name: /^Replay group/ })).toHaveCount(31);
  await teacher.page.setViewportSize({ width: 360, height: 640 });
  await expect(teacher.page).toBeAccessible();
});

test("a room in which students play the agents fills the slides, and offers result codes", async ({ device, host }) => {
  const teacher = new PlayerPage(await device("laptop"));
  const code = await openRoom(teacher.page, host.organizersLink, "The job offer", "Students play the agents");
  const ana = await join(await device("phone"), code, "Ana");
  await ana.button("Continue").click();
  await agree(ana);
  await expect(teacher.region("Deals so far").getByRole("link", { name: /^Replay group/ })).toHaveCount(1);
  await teacher.button("Settings").click();
  await teacher.page.getByRole("link", { name: "Collect result codes" }).click();
  await expect(teacher.page.getByLabel("Paste a chat log")).toBeVisible();
});
