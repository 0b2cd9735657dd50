// Simulated students, who speak the host's protocol from one page and bargain in Contract.
import type { Page } from "@playwright/test";

interface News {
  screen?: { id: string; page: string | Record<string, unknown> };
  view?: { view: View };
  status: { taken: number; is_ready: boolean };
}

interface View {
  sheet: { seat: number; opener: number; issues: { points: number[] }[] };
  table: { by: number; number: number } | null;
}

/** Each makes offers until the third or a later one, which they accept. It returns when all have been let in. */
export function simulateStudents(page: Page, room: string, names: string[]): Promise<unknown> {
  const join = ([room, names]: readonly [string, string[]]): Promise<unknown> => {
    const student = (id: string, place: number, hasJoined: (value: unknown) => void): void => {
      const socket = new WebSocket(new URL("socket", location.href.replace("http", "ws")));
      const send = (message: unknown): void => socket.send(JSON.stringify(message));
      let [screen, view, sent] = [undefined as News["screen"], undefined as View | undefined, 0];
      const move = ({ sheet, table }: View): object | undefined => {
        if ((table ? 1 - table.by : sheet.opener) !== sheet.seat) return undefined;
        if (table && table.number >= 3 + (place % 4)) return { type: "accept", offer: table.number };
        const option = ({ points }: { points: number[] }, issue: number) =>
          (place * (issue + 3) + (place >> issue)) % points.length;
        return { type: "offer", package: sheet.issues.map(option) };
      };
      socket.onopen = () => send({ join: { room, id, token: crypto.randomUUID().replaceAll("-", "") } });
      socket.onmessage = ({ data }: MessageEvent<string>) => {
        if (data === '"ping"') return send("pong");
        const { news } = JSON.parse(data) as { news?: News };
        if (!news) throw new Error(`${id} was told ${data}`);
        hasJoined(id);
        [screen, view] = [news.screen ?? screen, news.view?.view ?? (news.screen ? undefined : view)];
        const kind = Object.keys(screen!.page)[0]!;
        const action = kind === "playing" && view && move(view);
        const goesOn = kind === "reading" || (kind === "over" && !news.status.is_ready);
        if (news.status.taken === sent && (action || goesOn)) {
          send({ ask: { number: ++sent, screen: screen!.id, request: action ? { act: { action } } : "continue" } });
        }
      };
    };
    return Promise.all(names.map((id, place) => new Promise((resolve) => student(id, place, resolve))));
  };
  return page.evaluate(join, [room, names] as const);
}
