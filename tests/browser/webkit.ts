// WebKitGTK through classic WebDriver. It needs Debian's webkit2gtk-driver and xvfb, and is not part of CI.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import path from "node:path";
import { createInterface } from "node:readline";

import { expect, test } from "@playwright/test";

import { playEverything } from "./support/other-browsers.ts";

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

playEverything(async (errors) => {
  const [port, home] = [await freePort(), test.info().outputPath("home")];
  mkdirSync(home);
  writeFileSync(path.join(home, "user-dirs.dirs"), `XDG_DOWNLOAD_DIR="${home}"\n`);
  const driver = spawn("WebKitWebDriver", [`--port=${port}`], {
    env: { ...process.env, XDG_CONFIG_HOME: home },
    stdio: ["ignore", "pipe", "ignore"],
  });
  await once(driver, "spawn");
  // Classic WebDriver has no events, so errors are read from the browser's output.
  createInterface(driver.stdout).on("line", (line) => /CONSOLE .*ERROR/.test(line) && errors.push(line));

  const send = async <T>(route: string, body?: object, method = body ? "POST" : "GET"): Promise<T> => {
    const response = await fetch(`http://127.0.0.1:${port}/${route}`, { method, body: JSON.stringify(body) });
    const { value } = (await response.json()) as { value: T };
    if (!response.ok) throw new Error(`${route}: ${JSON.stringify(value)}`);
    return value;
  };
  await expect(() => send("status")).toPass({ timeout: 15_000 });
  const options = { args: ["--automation", "--enable-write-console-messages-to-stdout=true", "--geometry=1280x900"] };
  const { sessionId } = await send<{ sessionId: string }>("session", {
    capabilities: { alwaysMatch: { "webkitgtk:browserOptions": options } },
  });
  const session = `session/${sessionId}`;
  return {
    downloads: home,
    goto: (url) => send(`${session}/url`, { url }),
    reload: () => send(`${session}/refresh`, {}),
    async click(value) {
      const element = await send<Record<string, string>>(`${session}/element`, { using: "xpath", value });
      await send(`${session}/element/${Object.values(element)[0]}/click`, {});
    },
    evaluate: (inPage, argument) =>
      send(`${session}/execute/sync`, { script: `return (${String(inPage)})(...arguments)`, args: [argument] }),
    close: () => send<void>(session, undefined, "DELETE").finally(() => driver.kill()),
  };
});
