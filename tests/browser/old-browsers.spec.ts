import { expect, test } from "./support/test.ts";

test("a browser that lacks some of the CSS is warned, and can still play", async ({ game, page }) => {
  await page.addInitScript(() => (CSS.supports = (feature: string) => !feature.includes("subgrid")));
  await game.open("agent=tom0&seed=3");
  await expect(page.getByText("This browser is too old")).toBeVisible();
});

for (const [feature, remove] of [
  ["DecompressionStream", () => Reflect.deleteProperty(window, "DecompressionStream")],
  ["vector instructions", () => (WebAssembly.validate = () => false)],
  ["WebAssembly", () => Reflect.deleteProperty(window, "WebAssembly")],
] as const) {
  test(`a browser without ${feature} is told which ones to use`, async ({ page, expectedErrors }) => {
    expectedErrors.push(/is not defined/);
    await page.addInitScript(`(${String(remove)})()`);
    await page.goto("");
    await expect(page.getByRole("heading")).toHaveText("This browser cannot run Counteroffer");
    await expect(page.getByRole("alert")).toContainText("Chrome 117");
  });
}
