// A stand-in for JATOS, written from jatos.js and its reference.
import type { Page } from "@playwright/test";

import { counteroffer, write } from "./sessions.ts";
import { DIST, serve, type Site } from "./site.ts";
import { unzip } from "./zip.ts";

/** The page's side. The first write of the counter loses to another participant's. */
const JATOS_JS = `let count = 2, writes = 0, isEnding = false;
  const end = (...call) => (isEnding ? Promise.reject("only once") : ((isEnding = true), endRun(...call)));
  window.jatos = {
    workerId: 7, studyResultId: 3, urlQueryParameters: { PROLIFIC_PID: "p9" }, onLoad: (ready) => setTimeout(ready, 50),
    batchSession: { get: () => count, set: (_, next) => (writes++ ? Promise.resolve((count = next)) : Promise.reject(count++)) },
    submitResultData: (data) => submitResult(data),
    endStudyAjax: (successful = true, message) => end(successful ? "FINISHED" : "FAIL", message),
    abortStudy: (message, showEndPage = true) => (showEndPage ? location.assign("about:blank") : end("ABORTED", message)),
  };`;

/** One run of one study. */
export class Jatos {
  /** The data of each result. Every load of the page opens a new one. */
  results: string[] = [];
  ending?: { state: string; message?: string };
  /** A call to submit data neither succeeds nor fails. */
  isSilent = false;
  /** The `.jas` file of the archive. */
  description: unknown;
  #site?: Site;

  /** Packs the study, imports the archive, and gives the link that starts the run. */
  async import(page: Page, study: object): Promise<string> {
    const archive = write("pilot.jzip", "");
    const file = write("pilot.json", JSON.stringify(study));
    const packed = counteroffer("study", "pack", file, "--site", DIST, "--out", archive);
    if (packed.status !== 0) throw new Error(packed.output);
    const files = unzip(archive);
    this.description = JSON.parse(String(files.get("pilot.jas")));
    const assets = new Map([...files].map(([name, bytes]) => [name.slice(name.indexOf("/") + 1), bytes]));
    this.#site = await serve(assets.set("jatos.js", Buffer.from(JATOS_JS)));

    await page.exposeFunction("submitResult", (data: string) => {
      if (this.ending || this.isSilent) return new Promise(() => undefined);
      this.results[this.results.length - 1] = data;
      return Promise.resolve();
    });
    await page.exposeFunction("endRun", (state: string, message?: string) => {
      this.ending = { state, message };
      if (state === "ABORTED") this.results = [];
    });
    await page.route("**/start", (route) => {
      if (this.ending) return route.fulfill({ status: 403, body: "This study run is over." });
      this.results.push("");
      return route.continue();
    });
    return `${this.#site.origin}/publix/x/y/start`;
  }

  close(): void {
    this.#site?.close();
  }
}
