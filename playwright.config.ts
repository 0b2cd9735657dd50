import { defineConfig } from "@playwright/test";

export default defineConfig({
  testDir: "tests/browser",
  outputDir: "target/browser-results",
  forbidOnly: true,
  fullyParallel: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    viewport: { width: 1280, height: 720 },
    screenshot: "only-on-failure",
    launchOptions: {
      // `cargo xtask` finds it. Without it, Playwright uses its own.
      executablePath: process.env.CHROMIUM,
      args: ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"],
    },
  },
  projects: [
    { name: "tests", testMatch: "*.spec.ts" },
    { name: "webkit", testMatch: "webkit.ts" },
    { name: "bench", testMatch: "*bench.ts", workers: 1, timeout: 600_000 },
    { name: "screenshot", testMatch: "screenshot.ts" },
  ],
});
