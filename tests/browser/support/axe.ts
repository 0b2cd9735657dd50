import { readFileSync } from "node:fs";

import type { Page } from "@playwright/test";
import type Axe from "axe-core";

declare const axe: typeof Axe;

const SOURCE = readFileSync(new URL(import.meta.resolve("axe-core/axe.min.js")), "utf8");

/** Lists each element that breaks a rule of axe, with the reason. Loading axe is slow, so each document does it once. */
export async function axeFaults(page: Page): Promise<string[]> {
  if (await page.evaluate(() => !("axe" in window))) await page.evaluate(`${SOURCE}; undefined`);
  return page.evaluate(async () => {
    const { violations } = await axe.run({ rules: { "target-size": { enabled: true } }, resultTypes: ["violations"] });
    return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}\n${node.failureSummary}`));
  });
}
