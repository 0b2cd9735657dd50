// A static host for dist/, on loopback.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";
import { gzipSync } from "node:zlib";

export const ROOT = path.resolve(import.meta.dirname, "../../..");
export const DIST = path.join(ROOT, "dist");

const FOLDERS = ["/", "/a/b/", "/publix/x/y/"];
const TYPES: Record<string, string> = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
};

export interface Site {
  origin: string;
  close(): void;
}

/** It compresses only the page, as most hosts do. "start" is how JATOS names the page. It serves `files` if given. */
export async function serve(files?: Map<string, Buffer>): Promise<Site> {
  const read = async (folder: string, name: string): Promise<Buffer> => {
    const body = files ? files.get(name) : await readFile(path.join(DIST, name));
    if (!body || !FOLDERS.includes(folder)) throw new Error("no such file");
    return body;
  };
  const server = createServer((request, response) => {
    const address = new URL(request.url ?? "/", "http://site").pathname;
    const folder = address.slice(0, address.lastIndexOf("/") + 1);
    const name = ["", "start"].includes(address.slice(folder.length)) ? "index.html" : address.slice(folder.length);
    const type = { "content-type": TYPES[path.extname(name)] ?? "application/octet-stream" };
    read(folder, name).then(
      (body) =>
        name === "index.html"
          ? response.writeHead(200, { ...type, "content-encoding": "gzip" }).end(gzipSync(body))
          : response.writeHead(200, { ...type, "content-length": body.length }).end(body),
      () => response.writeHead(404).end(),
    );
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  return {
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close: () => {
      server.close().closeAllConnections();
    },
  };
}
