// Playwright's own protocol needs a patched Firefox, and its BiDi channel needs commands that the ESR lacks.
import { mkdirSync } from "node:fs";

import { test } from "@playwright/test";
import puppeteer from "puppeteer-core";

import { playEverything } from "./support/other-browsers.ts";

/** On top of Puppeteer's, which stop updates, telemetry and Safe Browsing. The site's address needs no DNS. */
const NO_BACKGROUND_NETWORKING = {
  "app.normandy.enabled": false,
  "browser.region.network.url": "",
  "dom.push.connection.enabled": false,
  "extensions.systemAddon.update.enabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.dns.disabled": true,
  "network.proxy.type": 0,
  "network.trr.mode": 5,
};

playEverything(async (errors) => {
  const executablePath = process.env.FIREFOX;
  if (!executablePath) throw new Error("Set FIREFOX to the path of Firefox, or run `cargo xtask test browser`.");
  const downloads = test.info().outputPath("downloads");
  mkdirSync(downloads);
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath,
    defaultViewport: { width: 1280, height: 720 },
    extraPrefsFirefox: {
      ...NO_BACKGROUND_NETWORKING,
      "browser.download.alwaysOpenPanel": false,
      "browser.download.dir": downloads,
      "browser.download.folderList": 2,
      // Puppeteer lifts this, but a person who opens the single file has it.
      "security.fileuri.strict_origin_policy": true,
    },
  });
  const page = await browser.newPage();
  page.on("pageerror", (error) => errors.push(String(error)));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  return {
    downloads,
    goto: (address) => page.goto(address),
    reload: () => page.reload(),
    click: (xpath) => page.locator(`xpath/${xpath}`).click(),
    evaluate: async (inPage, argument) => await page.evaluate(inPage, argument),
    close: () => browser.close(),
  };
});
