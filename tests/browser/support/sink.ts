// A stand-in for DataPipe and for a researcher's own address, written from the documented contracts.
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";

import type { Session } from "./sessions.ts";

/**
 * What it does with an upload. "lose-reply" keeps the file and then drops the connection. "metadata" keeps it and
 * answers with an error, as DataPipe does with Psych-DS metadata on.
 */
type Behavior = "take" | "queue" | "metadata" | "refuse" | "crash" | "drop" | "hang" | "lose-reply";

export class Sink {
  behavior: Behavior = "take";
  /** By name. A POST's are named by session and part. */
  readonly files = new Map<string, string>();
  /** The name of every upload that arrived, taken or not. */
  readonly attempts: string[] = [];
  counterCalls = 0;
  /** It turns away this many further requests, as DataPipe does past 40 at once. */
  busyFor = 0;
  origin = "";
  #finalReply = Promise.resolve();

  readonly #server = createServer((request, response) => {
    const chunks: Buffer[] = [];
    response.setHeader("access-control-allow-origin", "*").setHeader("access-control-allow-headers", "content-type");
    request.on("data", (chunk: Buffer) => chunks.push(chunk));
    request.on("end", () => {
      if (request.method === "POST") this.#receive(request.url ?? "", Buffer.concat(chunks).toString(), response);
      else response.writeHead(200, { "content-type": "text/html" }).end("<title>Recruiter</title><h1>Recruiter</h1>");
    });
  });

  async start(): Promise<void> {
    await new Promise<void>((resolve) => this.#server.listen(0, "127.0.0.1", resolve));
    this.origin = `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}`;
  }

  close(): void {
    this.#server.close().closeAllConnections();
  }

  /** Takes a session's final upload, but answers only when the returned function is called. */
  holdFinalReply(): () => void {
    let answer = (): void => undefined;
    this.#finalReply = new Promise((resolve) => (answer = resolve));
    return answer;
  }

  get sessions(): Session[] {
    return [...this.files.values()].map((text) => JSON.parse(text) as Session);
  }

  get final(): Session | undefined {
    return this.sessions.findLast((session) => session.study?.ending);
  }

  #receive(path: string, body: string, response: ServerResponse): void {
    const reply = (status: number, content: object) => {
      response.writeHead(status).end(JSON.stringify(content));
    };
    if (this.busyFor > 0) {
      this.busyFor -= 1;
      return void response.writeHead(429).end("Rate exceeded.");
    }
    if (path === "/api/condition/") {
      const condition = this.counterCalls++ % 2;
      return this.behavior === "crash"
        ? reply(400, { error: "UNKNOWN_ERROR_GETTING_CONDITION" })
        : reply(200, { condition });
    }
    const upload = path === "/api/data/" ? (JSON.parse(body) as { filename: string; data: string }) : undefined;
    const data = upload?.data ?? body;
    const session = JSON.parse(data) as Session;
    const name = upload?.filename ?? `${session.id}_${session.study?.part}`;
    this.attempts.push(name);

    if (this.behavior === "hang") return;
    if (this.behavior === "drop") return void response.destroy();
    if (this.behavior === "refuse") return reply(400, { error: "DATA_COLLECTION_NOT_ACTIVE" });
    if (this.behavior === "crash") return reply(500, { error: "UPLOAD_EXCEPTION" });
    if (!("trial_type" in session)) return reply(400, { error: "INVALID_DATA" });
    // DataPipe looks only at the name, so other bytes under a name that it knows are lost.
    if (upload && this.files.has(name)) return reply(400, { error: "FILE_EXISTS" });
    this.files.set(name, data);
    if (this.behavior === "lose-reply") return void response.destroy();
    if (this.behavior === "metadata") return reply(400, { error: "METADATA_ERROR" });
    const status = this.behavior === "queue" ? 202 : 201;
    const allowed = session.study?.ending ? this.#finalReply : Promise.resolve();
    void allowed.then(() => reply(status, { error: null, message: "Success" }));
  }
}
