// A class, as its teacher meets it.
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";

import { expect, type Locator, type Page, test } from "@playwright/test";

import { HiddenGoalsPage } from "./hidden-goals-page.ts";
import { PlayerPage } from "./player-page.ts";
import { counteroffer, download, readJson, type Session, write } from "./sessions.ts";
import { ROOT } from "./site.ts";

export interface Student {
  code: string;
  file: string;
  session: Session;
}

/** `name` is a class's, such as liar-k3f9. */
export function simulatedStudents(name: string, count: number): Student[] {
  const lesson = readJson<object>(path.join(ROOT, `examples/lessons/${name.split("-")[0]}.json`));
  const [study, folder] = [write(`${name}.json`, JSON.stringify({ ...lesson, name })), test.info().outputPath(name)];
  counteroffer("study", "simulate", study, "--participants", String(count), "--out", folder, "--seed", "1");
  const files = readdirSync(folder).map((file) => path.join(folder, file));
  const codes = counteroffer("study", "codes", ...files).output.split("\n");
  return files.map((file, place) => ({
    file,
    code: codes[place]!,
    session: JSON.parse(readFileSync(file, "utf8")) as Session,
  }));
}

export class ClassPage extends PlayerPage {
  async open(name: string): Promise<void> {
    await this.page.goto(`#/teach/class?class=${name}`);
    await this.ready();
  }

  async ready(): Promise<void> {
    await expect(this.button("Try with a simulated class")).toBeEnabled({ timeout: 60_000 });
  }

  get students(): Locator {
    return this.button(/^Remove /);
  }

  get report(): Locator {
    return this.region("Collect").getByRole("status");
  }

  get slide(): Locator {
    return this.page.getByRole("dialog", { name: "Slides" });
  }

  async paste(text: string): Promise<void> {
    await this.page.getByLabel("Paste a chat log").fill(text);
    await this.button("Add the codes").click();
  }

  async nextSlide(title: string): Promise<void> {
    await this.page.keyboard.press("ArrowRight");
    await expect(this.slide.getByRole("heading", { level: 2 })).toHaveText(title);
  }
}

/** Accepts Alex's first offer in each of the three games. */
export async function takeTheLesson(page: Page, link: string, nickname: string, believes: string): Promise<Student> {
  const game = new HiddenGoalsPage(page);
  await page.goto(link);
  await page.getByLabel("Choose a nickname").fill(nickname);
  await game.button("Continue").click();
  await expect(page.getByRole("heading", { name: "Get to your goal" })).toBeVisible();
  await game.button("Continue").click();
  for (let games = 0; games < 3; games++) {
    await game.button("Accept").click();
    await page.getByRole("radio", { name: believes, exact: true }).check();
    await game.button("Continue").click();
    await expect(game.region("Result")).toBeVisible();
    await game.button(/^(Continue|Next game)$/).click();
  }
  await expect(page.getByRole("heading", { name: "Before you compare notes" })).toBeVisible();
  await game.button("Continue").click();
  await expect(page.getByRole("img", { name: "Your result code, to scan" })).toBeVisible();
  const file = await download(game.button(/^Download/));
  return {
    code: await page.getByRole("textbox", { name: "Your result code" }).inputValue(),
    file,
    session: readJson(file),
  };
}

/** Closed slides leave the history a moment later, and a page that is opened before that may be left with them. */
export async function slidesAreClosed(page: Page): Promise<void> {
  await expect(page.locator("dialog.deck")).toBeHidden();
  await page.waitForFunction(() => history.state === null);
}
