// Someone who clicks at random, and then finishes whatever game that has left.
import { createHash } from "node:crypto";

import { expect, type Page } from "@playwright/test";

import { PlayerPage } from "./player-page.ts";
import { counteroffer, type Game, moves, type Session, write } from "./sessions.ts";

/** These are offered only once a game, a study or the story is over. */
const ENDS = ["Next game", "Play again", "Play now", "Your completion code", "Start again", "Rematch"];
/** Outside a dialog, these are enabled only on the person's turn. The first that is offered is the shortest way out. */
const WAYS_ON = [
  ...ENDS,
  ...["End with no deal", "Back to the game", "Close", "Not yet", "Stay in the study"],
  ...["Walk away", "Reject", "Done talking", "Send nothing", "Send chips", "Pass", "Pass for the last time", "Back"],
  ...["I am Player 1", "I am Player 2", "Show me", "I agree", "Continue", "Skip the bet"],
  ...["Next", "Play", "No thanks"],
];
/** Chosen seldom, so that games get somewhere first. */
const QUITS = ["Walk away", "Finish the game", "Withdraw", "Withdraw and erase", "I do not agree"];
const KEYS = ["Tab", "Shift+Tab", "Enter", "Space", "Escape", "ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"];
const TEXTS = ["", "7", "-3,5", "1e999", 'ä 汉 🙂 "<b>'];
const PATIENCE_MS = 30_000;
const MOST_STEPS_TO_FINISH = 200;

interface Order {
  /** "hurry" is "wander" without waiting for the turn. */
  mode: "wander" | "hurry" | "finish";
  /** Each from 0 to 1: for the control, and for its value. */
  rolls: [number, number];
}

const RULES = { ENDS, WAYS_ON, QUITS, TEXTS, PATIENCE_MS };

interface Report {
  /** The controls' names. */
  used: string[];
  isOver: boolean;
  fault?: string;
}

/** Runs in the page, where a step costs far less than a round trip. */
async function useControls({ orders, ...rules }: { orders: Order[] } & typeof RULES): Promise<Report> {
  const report: Report = { used: [], isOver: false };
  const pause = (millis: number) => new Promise((resolve) => setTimeout(resolve, millis));
  const name = (control: Element) => (control.ariaLabel ?? (control.closest("label") ?? control).textContent).trim();
  const isOfAGame = ({ hash }: { hash: string }) => /^#\/(play|continue|learn|study|story|join)/.test(hash);
  const usable = () => {
    const scope = document.querySelector("dialog:modal") ?? document;
    return [...scope.querySelectorAll<HTMLElement>("button, select, input, textarea, summary, main a[href^='#']")]
      .filter((control) => !control.matches(":disabled, [aria-disabled], .globe"))
      .filter((control) => !(control instanceof HTMLAnchorElement) || isOfAGame(control))
      .filter((control) => control.checkVisibility({ visibilityProperty: true }));
  };
  const wayOn = (among: HTMLElement[]) => {
    const named = new Map(among.map((control) => [name(control), control]));
    // The story's offers are named by their points.
    return rules.WAYS_ON.map((way) => named.get(way)).find(Boolean) ?? among.find((it) => it.matches(".split"));
  };

  // A friend who has asked for a rematch has nothing more to press.
  const awaitsRematch = () => document.querySelector(".primary[aria-disabled]")?.textContent.trim() === "Rematch";

  const isInARoom = location.hash.startsWith("#/join");
  // A host rightly refuses a move that was pressed before the answer to the last one came, and says so.
  const alarms = `[role=alert] h1, .banner.warning${isInARoom ? ":not(.pinned)" : ""}`;
  const isAlarmed = () => [...document.querySelectorAll(alarms)].some((alarm) => alarm.checkVisibility());
  const failed = (what: string) => ({ ...report, fault: `${what}: ${document.body.innerText}` });

  // The ways on are known by their English, so the language must stay, though a key can open its picker.
  document.querySelector<HTMLDialogElement>("dialog:has(.languages)")?.close();
  // A key can follow a link to the rest of the site.
  if (!isOfAGame(location)) {
    history.back();
    await new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
    await pause(0);
  }
  for (const { mode, rolls } of orders) {
    let controls = usable();
    const deadline = performance.now() + rules.PATIENCE_MS;
    while (!isAlarmed() && !wayOn(controls) && !(mode === "hurry" && controls.length > 0)) {
      if (awaitsRematch()) return { ...report, isOver: true };
      if (performance.now() > deadline) return failed("Nothing leads on");
      await pause(50);
      controls = usable();
    }
    if (isAlarmed()) return failed("The page reports a fault");
    report.isOver = controls.some((control) => rules.ENDS.includes(name(control)));
    if (mode === "finish" && report.isOver) break;

    // Neighbors share a weight, so that a board's squares do not crowd out its buttons.
    const weight = (control: HTMLElement) => {
      if (rules.QUITS.includes(name(control))) return 0.2;
      if (control.matches(".primary, .answers *, .their-offer *")) return 4;
      const group = control.closest("[role=group], [role=radiogroup], fieldset, section");
      return 1 / Math.sqrt(group?.querySelectorAll("button, input").length || 1);
    };
    const pick = <T>(options: ArrayLike<T>) => options[Math.floor(rolls[1] * options.length)]!;
    const weights = controls.map(weight);
    let left = rolls[0] * weights.reduce((sum, one) => sum + one);
    const unanswered = controls.filter((control) => control.matches(".wanting *"));
    const control =
      mode === "finish"
        ? (pick(unanswered) ?? wayOn(controls))
        : controls[weights.findIndex((one) => (left -= one) <= 0)]!;

    let used = name(control);
    control.focus();
    if (control.matches("select, textarea, input:not([type=radio], [type=checkbox], [readonly])")) {
      const field = control as HTMLInputElement | HTMLSelectElement;
      if (field instanceof HTMLSelectElement)
        field.value = pick(field.querySelectorAll<HTMLOptionElement>("option:enabled")).value;
      else if (field.type === "range") field.value = String(+field.min + rolls[1] * (+field.max - +field.min));
      else field.value = pick(rules.TEXTS);
      for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
      used += ` = ${field.value}`;
    } else control.click();
    report.used.push(used);
    await pause(0);
    // A host takes a moment to answer, and presses that only repeat would use up the steps that are left to finish.
    const until = performance.now() + (isInARoom && mode === "finish" ? 300 : 0);
    while (performance.now() < until && usable().includes(control) && name(control) === used) await pause(20);
  }
  return report;
}

export class Clicker extends PlayerPage {
  /** Every step so far, in words. */
  readonly trail: string[] = [];
  readonly counts = { steps: 0, reloads: 0, backs: 0, keys: 0, moves: 0, finished: 0, finishedOnPurpose: 0 };
  readonly #seed: string;
  #draws = 0;
  #verified: string[] = [];
  /** They are kept here because a withdrawal erases them. */
  readonly #games = new Map<string, Game>();

  constructor(page: Page, seed: string) {
    super(page);
    this.#seed = seed;
  }

  /** Gives the next random number, from 0 to 1. */
  roll(): number {
    return createHash("sha256").update(`${this.#seed} ${this.#draws++}`).digest().readUInt32BE() / 2 ** 32;
  }

  /** The pauses that are there for the eye take a tenth of the time. Time-outs, which are all longer, stay. */
  async shortenPauses(): Promise<void> {
    await this.page.addInitScript(() => {
      const slowly = window.setTimeout.bind(window);
      const quickly = (then: () => void, millis = 0) => slowly(then, millis <= 2000 ? millis / 10 : millis);
      Object.assign(window, { setTimeout: quickly });
    });
  }

  /** Takes up to `steps` random steps from this address, finishes the game, and checks every stored log. */
  async visit(address: string, steps: number): Promise<void> {
    this.trail.push(`open ${address}`);
    await this.page.goto("#/");
    await this.page.goto(address);
    const before = await this.#tally();
    await this.wander(steps, { stopsAtTheEnd: address.includes("#/study") });
    const after = await this.#tally();
    this.counts.moves += after.moves - before.moves;
    this.counts.finished += after.finished - before.finished;

    await this.finish();
    this.counts.finishedOnPurpose += (await this.#tally()).finished - after.finished;
    await this.verifyLogs();
  }

  async verifyLogs(): Promise<void> {
    const logs = (await this.sessions()).map((session) => JSON.stringify(session));
    const file = write("stored.json", `[${logs.filter((log) => !this.#verified.includes(log)).join()}]`);
    expect(counteroffer("verify", file)).toMatchObject({ status: 0 });
    this.#verified = logs;
  }

  /** `hurry` is the share of the steps that do not wait for the turn. */
  async wander(steps: number, { hurry = 0.1, stopsAtTheEnd = false }): Promise<void> {
    for (const last = this.counts.steps + steps; this.counts.steps < last;) {
      const modes: Order["mode"][] = [];
      while (modes.length < last - this.counts.steps - 1 && this.roll() < 0.85)
        modes.push(this.roll() < hurry ? "hurry" : "wander");
      this.counts.steps += modes.length + 1;
      const isOver = await this.#use(modes);
      await this.#interrupt();
      if (isOver && stopsAtTheEnd) break;
    }
  }

  async finish(): Promise<void> {
    this.trail.push("finish on purpose");
    expect(await this.#use(Array<"finish">(MOST_STEPS_TO_FINISH).fill("finish")), "the end is reached").toBe(true);
  }

  async sessions(): Promise<Session[]> {
    const stored = Object.entries(await this.stored()).sort(([a], [b]) => a.localeCompare(b, "en", { numeric: true }));
    const gamesOf = (session: string) =>
      stored.filter(([key]) => key.startsWith(`${session}:`)).map(([, text]) => JSON.parse(text) as Game);
    return stored
      .filter(([key]) => key.split(":").length === 3)
      .map(([key, text]) => ({ ...(JSON.parse(text) as Session), games: gamesOf(key) }));
  }

  /** A step that cannot be taken from inside the page. */
  async #interrupt(): Promise<void> {
    const roll = this.roll();
    if (roll < 0.75) {
      const key = KEYS[Math.floor(this.roll() * KEYS.length)]!;
      this.#note("keys", `key ${key}`);
      await this.page.keyboard.press(key);
    } else if (roll < 0.875) {
      this.#note("reloads", "reload");
      await this.page.reload();
    } else {
      this.#note("backs", "browser Back, then Forward");
      await this.page.goBack();
      await expect(this.page.locator(".frame")).toBeVisible();
      await this.page.goForward();
    }
  }

  #note(kind: keyof Clicker["counts"], words: string): void {
    this.counts[kind]++;
    this.trail.push(words);
  }

  /** Whether it met the end of a game or a study. */
  async #use(modes: Order["mode"][]): Promise<boolean> {
    const orders = modes.map((mode): Order => ({ mode, rolls: [this.roll(), this.roll()] }));
    const { used, isOver, fault } = await this.page.evaluate(useControls, { orders, ...RULES });
    this.trail.push(...used);
    expect(fault).toBeUndefined();
    return isOver;
  }

  /** The moves that people have made, and the games that have ended. */
  async #tally(): Promise<{ moves: number; finished: number }> {
    for (const { id, games } of await this.sessions()) games.forEach((game, n) => this.#games.set(`${id}:${n}`, game));
    const games = [...this.#games.values()];
    return {
      moves: games.flatMap((game) => moves(game).filter(({ seat }) => !game.seats[seat]?.agent)).length,
      finished: games.filter((game) => game.outcome).length,
    };
  }
}
