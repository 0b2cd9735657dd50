// Session files, and the command line that checks them.
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";

import { type Locator, test } from "@playwright/test";

import { ROOT } from "./site.ts";

interface Entry {
  at: number;
  seat: number;
  action: { type: string; keep?: number[]; message?: [number, number] | null; phrase?: string; mood?: string };
  compute_ms?: number;
}

export interface Game {
  screened: boolean;
  scenario: { goals: [number, number][] };
  seats: { agent: string | null }[];
  actions: Entry[];
  pauses?: { at: number; cause: string; millis: number }[];
  clock: number;
  hints?: { after: number; action: Entry["action"] | null }[];
  answers?: Record<string, string>;
  outcome: { ending: string; scores: number[]; gains: number[] } | null;
}

export interface Session {
  id: string;
  seed: string;
  started: string;
  games: Game[];
  study?: {
    mode: string;
    participant: string | null;
    parameters: Record<string, string>;
    assignment: { arm: string; method: string } | null;
    steps: { condition: string | null }[];
    answers: { value: unknown; game: number | null; correct: boolean | null; millis: number }[];
    events: { type: string; millis?: number }[];
    ending: string | null;
    part: number;
  };
}

export function program(): string {
  return path.join(ROOT, "target", test.info().project.name === "bench" ? "release" : "debug", "counteroffer");
}

export function counteroffer(...args: string[]): { status: number | null; output: string } {
  const run = spawnSync(program(), args, { encoding: "utf8" });
  return { status: run.status, output: run.stdout + run.stderr };
}

export function readJson<T = Session>(file: string): T {
  return JSON.parse(readFileSync(file, "utf8")) as T;
}

export function write(name: string, contents: string | Buffer): string {
  const file = test.info().outputPath(name);
  writeFileSync(file, contents);
  return file;
}

/** Presses a button, and gives the path of the file that it downloads. */
export async function download(button: Locator): Promise<string> {
  const [file] = await Promise.all([button.page().waitForEvent("download"), button.click()]);
  const saved = test.info().outputPath(file.suggestedFilename());
  await file.saveAs(saved);
  return saved;
}

/** A game's offers, acceptances and withdrawals, without times or talk. */
export function moves(game: Game | undefined): Pick<Entry, "seat" | "action">[] {
  return (game?.actions ?? [])
    .filter(({ action }) => action.type !== "talk")
    .map(({ seat, action }) => ({ seat, action }));
}

export function squareName([row, column]: [number, number] = [0, 0]): string {
  return `${"ABCDE"[column]}${row + 1}`;
}
