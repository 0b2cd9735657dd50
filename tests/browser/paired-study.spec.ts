import { readFileSync } from "node:fs";

import type { Page } from "@playwright/test";

import { ContractPage } from "./support/contract-page.ts";
import { type Host, test } from "./support/host.ts";
import { PlayerPage } from "./support/player-page.ts";
import { counteroffer, download, write } from "./support/sessions.ts";
import { CONSENT, DEBRIEF, FINISH } from "./support/study-page.ts";
import { expect, looksRight } from "./support/test.ts";

const SETUP = { agents: ["remote"], settings: { case: "used-car", opener: 0 } };
const STUDY = {
  format: "counteroffer-study",
  version: 1,
  name: "pairs",
  title: "A car for sale",
  steps: [CONSENT, { id: "car", type: "games", game: "contract", setup: SETUP }, DEBRIEF, FINISH],
  recruitment: { source: "prolific" },
  bonus: { per_point: 0.001, of: "gain" },
};

/** Gives the link for the recruiter. Those who finish are sent back to the host's own home page. */
async function openStudy(page: Page, host: Host, study: object = STUDY): Promise<string> {
  const endings = { complete: { code: "WELL-DONE", address: `${host.address}#/?done={code}` } };
  await page.goto(host.organizersLink);
  await page.locator("input[type=file]").setInputFiles(write("pairs.json", JSON.stringify({ ...study, endings })));
  return page.getByRole("textbox", { name: "The study’s link" }).inputValue();
}

async function arrive(page: Page, link: string, id: string): Promise<ContractPage> {
  await page.goto(link.replace("{{%PROLIFIC_PID%}}", id));
  return new ContractPage(page);
}

/** The buyer's limit is $10,400 and the seller's is $8,300. It gives the buyer, and then the seller. */
async function sellAt(pair: ContractPage[], price: number): Promise<ContractPage[]> {
  for (const person of pair) await expect(person.region("Your role")).toBeVisible();
  const [buyer, seller] = ((await pair[0]!.yourTurn.isVisible()) ? pair : pair.toReversed()) as [
    ContractPage,
    ContractPage,
  ];
  await buyer.field("Price").fill(String(price));
  await buyer.button("Send offer").click();
  await seller.accept();
  return [buyer, seller];
}

function rows(file: string): Record<string, string>[] {
  const [names, ...lines] = readFileSync(file, "utf8")
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split(","));
  return lines.map((cells) => Object.fromEntries(names!.map((name, place) => [name, cells[place]!])));
}

test("a paired study's export has the right groups and bonuses", async ({ device, host }) => {
  test.slow();
  const researcher = new PlayerPage(await device("laptop"));
  const link = await openStudy(researcher.page, host);

  const people = new Map<ContractPage, string>();
  const expected = new Map<string, string>();
  for (const [ids, price, bonuses] of [
    [["p1", "p2"], 9000, ["1.40", "0.70"]],
    [["p3", "p4"], 10_000, ["0.40", "1.70"]],
  ] as const) {
    const pair: ContractPage[] = [];
    for (const id of ids) {
      const person = await arrive(await device("phone"), link, id);
      await person.button("I agree").click();
      people.set(person, id);
      pair.push(person);
    }
    for (const [seat, person] of (await sellAt(pair, price)).entries()) {
      expect(await person.page.content()).not.toContain("WELL-DONE");
      await person.button("Continue").click();
      await expect(person.region("Who you played with")).toContainText("You played with a real person.");
      await person.button("Continue").click();
      await expect(person.field("Your completion code")).toHaveValue("WELL-DONE");
      await expect(person.page.getByRole("main")).toContainText(bonuses[seat]!);
      expected.set(people.get(person)!, bonuses[seat]!);
    }
  }
  await expect(researcher.region("Results so far")).toContainText(/Finished\s*4/);
  await looksRight(researcher);

  const folder = test.info().outputPath("export");
  const sessions = await download(researcher.button("Download the results"));
  expect(counteroffer("export", sessions, "--out", folder).status).toBe(0);
  const paid = readFileSync(`${folder}/bonuses.csv`, "utf8").trim().split("\n");
  expect(paid.toSorted()).toEqual([...expected].map((row) => row.join(",")).toSorted());
  const groupOf = Object.fromEntries(rows(`${folder}/participants.csv`).map((row) => [row.participant!, row.groups!]));
  const room = link.split("/join/")[1];
  expect(groupOf).toEqual({ p1: `${room}-1`, p2: `${room}-1`, p3: `${room}-2`, p4: `${room}-2` });

  await researcher.button("Analyze on the Data page").click();
  await expect(researcher.page.getByRole("main")).toContainText("pairs: p4");
});

test("one id has one session, which moves between devices", async ({ device, host }) => {
  const link = await openStudy(await device("laptop"), host);
  const waiting = ({ page }: PlayerPage) => page.getByRole("heading", { name: "Waiting for one more player" });
  const phone = await arrive(await device("phone"), link, "p1");
  await phone.button("I agree").dblclick();
  await expect(waiting(phone)).toBeVisible();

  const laptop = await arrive(await device("laptop"), link, "p1");
  await expect(waiting(laptop)).toBeVisible();
  await expect(phone.page.getByRole("heading", { name: "You have gone on elsewhere" })).toBeVisible();
  await phone.button("Continue here").click();
  await expect(waiting(phone)).toBeVisible();
  await phone.button("Withdraw").click();
  await phone.button("Withdraw and erase").click();
  await expect(phone.page.getByRole("main")).toContainText("have been deleted from the host");
});

test("the consent step says where typed text goes", async ({ device, host }) => {
  const setup = { ...SETUP, agents: ["remote:talker"], remote: { text_goes_to: "Acme, in Ireland" } };
  const steps = [CONSENT, { id: "car", type: "games", game: "contract", setup }, DEBRIEF, FINISH];
  const link = await openStudy(await device("laptop"), host, { ...STUDY, steps });
  const person = await arrive(await device("phone"), link, "5f0000000000000000000001");
  await expect(person.page.getByText("may also be sent to Acme, in Ireland.")).toBeVisible();
  await looksRight(person);
});
