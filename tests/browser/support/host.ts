// The real program as a host on loopback, and devices that reach it.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { createInterface } from "node:readline";

import type { BrowserContext, BrowserContextOptions, Page } from "@playwright/test";

import type { PlayerPage } from "./player-page.ts";
import { program } from "./sessions.ts";
import { DIST } from "./site.ts";
import { DEVICES, expect, looksRight, TALL_WINDOW, test as base } from "./test.ts";

export class Host {
  address = "";
  /** This link holds the organizer's key. */
  organizersLink = "";
  private process?: ChildProcess;

  /** It starts on the port and with the data that it had, if it has run before. */
  async start(): Promise<void> {
    const port = this.address ? new URL(this.address).port : "0";
    const flags = ["--site", DIST, "--port", port, "--data", test.info().outputPath("host")];
    const process = spawn(program(), ["host", ...flags], { stdio: ["ignore", "pipe", "inherit"] });
    this.process = process;
    const links: string[] = [];
    for await (const line of createInterface(process.stdout)) {
      links.push(...(/http:\S+/.exec(line) ?? []));
      if (line.startsWith("Ctrl+C")) break;
    }
    [this.address, this.organizersLink] = links as [string, string];
  }

  async kill(): Promise<void> {
    if (this.process?.kill("SIGKILL")) await once(this.process, "exit");
  }
}

/** It passes one device's connections on to a host, and can be cut. */
export class Network {
  private readonly sockets = new Set<Socket>();
  private isCut = false;
  private readonly server = createServer((near) => {
    if (this.isCut) return void near.destroy();
    const far = connect(this.hostPort, "127.0.0.1");
    near.pipe(far).pipe(near);
    for (const socket of [near, far]) {
      this.sockets.add(socket);
      socket.on("error", () => [near, far].map((end) => end.destroy()));
    }
  });
  private hostPort = 0;

  /** Gives the same link, through this network. */
  async open(link: string): Promise<string> {
    const address = new URL(link);
    this.hostPort = Number(address.port);
    await once(this.server.listen(0, "127.0.0.1"), "listening");
    address.port = String((this.server.address() as AddressInfo).port);
    return address.href;
  }

  cut(): void {
    this.isCut = true;
    this.sockets.forEach((socket) => socket.destroy());
  }

  mend(): void {
    this.isCut = false;
  }

  close(): void {
    this.cut();
    this.server.close();
  }
}

interface Fixtures {
  host: Host;
  network: Network;
  /** Each call gives a new device, with its own storage. It fails the test as the first page would. */
  device: (kind: "laptop" | "phone") => Promise<Page>;
}

const [[, LAPTOP], [, PHONE]] = DEVICES;

export const test = base.extend<Fixtures>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  host: async ({}, use) => {
    const host = new Host();
    await host.start();
    await use(host);
    await host.kill();
  },
  network: async ({ expectedErrors }, use) => {
    const network = new Network();
    expectedErrors.push(/WebSocket connection to .* failed/, /Failed to load resource/);
    await use(network);
    network.close();
  },
  device: async ({ browser, host, expectedErrors }, use) => {
    const [contexts, errors]: [BrowserContext[], string[]] = [[], []];
    await use(async (kind) => {
      const { viewport, contextOptions } = kind === "phone" ? PHONE : LAPTOP;
      const options: BrowserContextOptions = { viewport, hasTouch: kind === "phone", ...contextOptions };
      const context = await browser.newContext({ ...options, baseURL: host.address });
      contexts.push(context);
      context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
      context.on("weberror", (error) => errors.push(String(error.error())));
      context.on(
        "request",
        (request) => !/^(blob:)?http:\/\/127\.0\.0\.1:/.test(request.url()) && errors.push(request.url()),
      );
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(errors.filter((error) => !expectedErrors.some((pattern) => pattern.test(error)))).toEqual([]);
  },
});

/** A phone's bar of buttons covers whatever has scrolled under it, so the check uses a phone on which nothing has to. */
export async function unscrolled(page: Page, check: () => Promise<void>): Promise<void> {
  const size = page.viewportSize()!;
  // Slides fill the screen, where a window cannot be resized. They have no such bar.
  if (size.width >= 700 || (await page.evaluate(() => document.fullscreenElement !== null))) return check();
  await page.setViewportSize({ ...size, height: TALL_WINDOW });
  await check();
  await page.setViewportSize(size);
}

export function looksRightUnscrolled(player: PlayerPage): Promise<void> {
  return unscrolled(player.page, () => looksRight(player));
}
