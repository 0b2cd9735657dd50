// The story, the results and the rooms, checked with axe. `TOUR=all` checks them in every view.
import type { Page } from "@playwright/test";

import { Catalogue } from "./support/catalogue.ts";
import { test, unscrolled } from "./support/host.ts";
import { LEGS } from "./support/language-tour.ts";
import { friends, liveClass } from "./support/room-tour.ts";
import { Tourist } from "./support/tourist.ts";
import { expect } from "./support/test.ts";
import { VIEWS } from "./support/tour.ts";

/** Checks each screen that these pages show on their way. */
function expectAccessible(pages: Page[], way: (...tourists: Tourist[]) => Promise<void>): Promise<void> {
  const check = (screen: string, page: Page) => unscrolled(page, () => expect.soft(page, screen).toBeAccessible());
  return way(...pages.map((page) => new Tourist(page, new Catalogue("en"), check)));
}

const IS_WHOLE = process.env.TOUR === "all";

test.use({ readsResults: true });

for (const [view, options] of Object.entries(VIEWS).filter(([view]) => IS_WHOLE || view === "narrow")) {
  test.describe(view, () => {
    test.use(options);
    test.slow();

    const inThisView = async (opening: Promise<Page>) => {
      const page = await opening;
      await page.setViewportSize(options.viewport);
      await page.emulateMedia({ colorScheme: view === "dark" ? "dark" : "light", reducedMotion: "reduce" });
      return page;
    };

    for (const name of ["home", "story", "hidden-goals"] as const) {
      test(`every screen of ${name} is accessible`, ({ page }) => expectAccessible([page], LEGS[name]));
    }

    test("every screen of two friends is accessible", async ({ device }) => {
      await expectAccessible([await inThisView(device("phone")), await inThisView(device("phone"))], friends);
    });

    test("every screen of a live class is accessible", async ({ device, host }) => {
      const pages = await Promise.all([device("laptop"), device("phone"), device("phone")].map(inThisView));
      await expectAccessible(pages, (teacher, ...students) => liveClass(teacher, host.organizersLink, students));
    });
  });
}
