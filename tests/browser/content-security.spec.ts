// Every other test fails if the Content Security Policy blocks anything of ours. This one shows that the policy is in force.
import { test } from "./support/host.ts";
import { expect } from "./support/test.ts";

test("no script from elsewhere runs, and none that is put into a page", async ({
  page,
  sink,
  host,
  expectedErrors,
}) => {
  expectedErrors.push(/Content Security Policy/, new RegExp(host.address));
  await page.route(`${sink.origin}/outside.js`, (route) => route.fulfill({ body: "document.title = 'ran'" }));
  for (const address of ["", "manual.html", host.address, `${host.address}manual.html`]) {
    await page.goto(address);
    for (const script of [{ src: `${sink.origin}/outside.js` }, { text: "document.title = 'ran'" }]) {
      const refused = page.evaluate((script) => {
        document.head.append(Object.assign(document.createElement("script"), script));
        return new Promise((resolve) => (onsecuritypolicyviolation = (event) => resolve(event.effectiveDirective)));
      }, script);
      expect(await refused, address).toBe("script-src-elem");
    }
    await expect(page).not.toHaveTitle("ran");
  }
});
