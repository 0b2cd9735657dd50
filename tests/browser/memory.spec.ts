// A large file on the Data page, in a browser that gives WebAssembly little memory.
import path from "node:path";

import config from "../../playwright.config.ts";
import { readJson, write } from "./support/sessions.ts";
import { ROOT } from "./support/site.ts";
import { expect, test } from "./support/test.ts";

/** A page of WebAssembly's memory has 64 KiB, so this is 48 MiB. */
const MOST_PAGES = 768;
const launch = config.use!.launchOptions!;

test.use({ launchOptions: { ...launch, args: [...launch.args!, `--js-flags=--wasm-max-mem-pages=${MOST_PAGES}`] } });

function sessionOf(megabytes: number): string {
  const session = readJson(path.join(ROOT, "tests/fixtures/session-v1.json"));
  const repeats = Math.ceil((megabytes * 1e6) / JSON.stringify(session.games).length);
  const games = Array.from({ length: repeats }, () => session.games).flat();
  return write(`${megabytes}.json`, JSON.stringify({ ...session, games }));
}

test("a large file opens in little memory, and one that does not fit shows the crash screen", async ({
  page,
  expectedErrors,
}) => {
  await page.goto("#/data");
  await page.getByLabel("Open a file").setInputFiles(sessionOf(5));
  await expect(page.getByRole("listitem")).toContainText("replays as logged");

  expectedErrors.push(/unreachable/);
  await page.getByLabel("Open a file").setInputFiles(sessionOf(48));
  await expect(page.locator("#rescue")).toContainText("memory");
});
