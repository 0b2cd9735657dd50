// A static host for dist/, on loopback.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";

export const ROOT = path.resolve(import.meta.dirname, "../../..");
export const DIST = path.join(ROOT, "dist");

const FOLDERS = ["/", "/a/b/", "/publix/x/y/", "/untyped/"];
const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

export interface Site {
  origin: string;
  close(): void;
}

/** Under /untyped/ it serves wasm as a careless host would. "start" is how JATOS names the page. It serves `files` if given. */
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
    const type = folder === "/untyped/" && name.endsWith(".wasm") ? undefined : TYPES[path.extname(name)];
    read(folder, name).then(
      (body) => response.writeHead(200, { "content-type": type ?? "application/octet-stream" }).end(body),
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
