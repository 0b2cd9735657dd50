// `TOUR=all` also tours every language that ships, and `PICTURES=1` saves each screen into target/screens.
import { readdirSync } from "node:fs";
import path from "node:path";

import type { Page } from "@playwright/test";

import { addMadeUpLanguage, Catalogue, MADE_UP } from "./support/catalogue.ts";
import { test } from "./support/host.ts";
import { LEGS } from "./support/language-tour.ts";
import { friends, liveClass } from "./support/room-tour.ts";
import { Tourist } from "./support/tourist.ts";
import { readingFaults } from "./support/reading-faults.ts";
import { ROOT } from "./support/site.ts";
import { expect } from "./support/test.ts";
import { VIEWS } from "./support/tour.ts";

const SHIPPED = readdirSync(path.join(ROOT, "wording")).filter((tag) => tag !== "en");
const IS_WHOLE = process.env.TOUR === "all";

/** Gives each page a tourist, and lists what they stumble over on their way. */
async function faultsOn(pages: Page[], tag: string, way: (...tourists: Tourist[]) => Promise<void>): Promise<string[]> {
  const words = new Catalogue(tag);
  const expected = {
    latinWords: words.hasLatinLetters ? undefined : words.latinWords(),
    runsFromTheRight: words.runsFromTheRight,
  };
  const faults: string[] = [];
  let count = 0;
  const visit = async (screen: string, page: Page) => {
    faults.push(...(await page.evaluate(readingFaults, expected)).map((fault) => `${screen}: ${fault}`));
    if (!process.env.PICTURES) return;
    const name = `${test.info().title} ${String(++count).padStart(2, "0")} ${screen}`.replaceAll(/\W+/g, "-");
    const file = path.join(ROOT, "target/screens", `${tag}-${page.viewportSize()!.width}`, `${name}.png`);
    await page.screenshot({ path: file, fullPage: !(await page.getByRole("dialog").isVisible()) });
  };
  if (tag === MADE_UP) for (const page of pages) await addMadeUpLanguage(page.context());
  await way(...pages.map((page) => new Tourist(page, words, visit)));
  return faults;
}

test.use({ readsResults: true });

for (const tag of [MADE_UP, ...(IS_WHOLE ? SHIPPED : [])]) {
  for (const view of ["phone", "laptop"] as const) {
    test.describe(`${tag} on a ${view}`, () => {
      test.use(VIEWS[view]);
      test.slow();
      const isWanted = (name: string) => name !== "slides" || view === "laptop";

      for (const [name, leg] of Object.entries(LEGS).filter(([name]) => isWanted(name))) {
        const causedErrors = name === "troubles" ? [/404|did not arrive|unreachable|drill|WebAssembly/] : [];

        test(`${name}`, async ({ page, expectedErrors }) => {
          expectedErrors.push(...causedErrors);
          expect(await faultsOn([page], tag, leg)).toEqual([]);
        });
      }
    });
  }

  test.describe(`${tag} on a host`, () => {
    test("friends", async ({ device }) => {
      expect(await faultsOn([await device("phone"), await device("phone")], tag, friends)).toEqual([]);
    });
  });
}

// A host has a lesson's pages only in the languages that ship.
for (const tag of IS_WHOLE ? SHIPPED : ["he"]) {
  test.describe(`${tag} in a class`, () => {
    test("live", async ({ device, host }) => {
      test.slow();
      const pages = [await device("laptop"), await device("phone"), await device("phone")];
      expect(
        await faultsOn(pages, tag, (teacher, ...students) => liveClass(teacher, host.organizersLink, students)),
      ).toEqual([]);
    });
  });
}
