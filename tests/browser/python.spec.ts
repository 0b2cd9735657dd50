// Agents of the installed wheel, which people play through a host.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import path from "node:path";
import { createInterface } from "node:readline";

import { ContractPage } from "./support/contract-page.ts";
import { type Host, looksRightUnscrolled, test as base } from "./support/host.ts";
import { ROOT } from "./support/site.ts";
import { expect } from "./support/test.ts";

const PYTHON = path.join(ROOT, "target", "python", process.platform === "win32" ? "Scripts" : "bin", "python");

/** Starts Python with these arguments, and gives the first line that it prints. */
type StartPython = (words: string[], variables?: Record<string, string>) => Promise<string>;

const test = base.extend<{ python: StartPython }>({
  python: async ({}, use, info) => {
    const started: ChildProcess[] = [];
    await use(async (words, variables) => {
      const [cwd, env] = [info.outputPath(), { ...process.env, ...variables }];
      const child = spawn(PYTHON, words, { cwd, env, stdio: ["ignore", "pipe", "inherit"] });
      started.push(child);
      return ((await once(createInterface(child.stdout), "line")) as [string])[0];
    });
    started.forEach((child) => child.kill());
  },
});

function connect(host: Host, example: string, ...flags: string[]): string[] {
  const key = host.organizersLink.split("key=")[1]!;
  const agent = [PYTHON, path.join(ROOT, "examples", "agents", example), ...flags];
  return ["-m", "counteroffer", "connect", host.address, "--key", key, "--name", "mine", "--", ...agent];
}

test("a person makes a deal with an agent that is a Python class", async ({ device, host, python }) => {
  expect(await python(connect(host, "contract.py"))).toContain("Connected as remote:mine");
  const contract = new ContractPage(await device("laptop"));
  await contract.page.goto("#/play/contract?agent=remote:mine&case=lease&delay=0");
  await expect(contract.yourTurn).toBeVisible();
  await contract.send();
  await contract.accept();
  const game = (await contract.session()).games[0]!;
  expect([game.seats[1]!.agent, game.outcome!.ending]).toEqual(["remote:mine", "agreement"]);
  await expect(contract.page.getByText("An outside agent")).toBeVisible();
});

test("a person types to a language model, and one of our agents answers", async ({ device, host, python }) => {
  const address = await python([path.join(ROOT, "python", "tests", "model_server.py")]);
  const variables = { OPENAI_BASE_URL: address, OPENAI_API_KEY: "sk-test-7f3a" };
  await python(connect(host, "language_model.py", "stand-in", "--voice", "diplomat"), variables);
  const contract = new ContractPage(await device("phone"));
  await contract.page.goto("#/play/contract?agent=remote:mine&case=job-offer&delay=0");
  const others = contract.page.getByRole("region", { name: "The other players" });
  await expect(others.getByRole("log")).toContainText("read by a language model at 127.0.0.1", { timeout: 20_000 });

  await others.getByRole("button", { name: "Messages" }).click();
  await contract.field("Type a message").fill("What do you care about?");
  await contract.page.keyboard.press("Enter");
  await expect(others.getByRole("log")).toContainText(/Well, .* matters most to me/, { timeout: 20_000 });
  await looksRightUnscrolled(contract);
  await others.getByRole("button", { name: "Close" }).click();
  await contract.walkAway();

  const { notes } = (await contract.session()).games[0] as unknown as { notes: { text: string }[] };
  const purposes = notes.map(({ text }) => (JSON.parse(text) as { purpose: string }).purpose);
  expect(purposes).toEqual(["understand", "heard", "word"]);
});
