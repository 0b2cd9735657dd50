// A visit to every screen of a room on a host, in any language.
import { expect } from "@playwright/test";

import { showSlides } from "./language-tour.ts";
import type { Tourist } from "./tourist.ts";

export async function friends(first: Tourist, second: Tourist): Promise<void> {
  await second.open("#/join");
  await second.page.getByRole("textbox").fill("1");
  await second.press("join");
  await second.stop("a mistyped code", second.text("code-mistyped"));
  await first.open("#/play/contract?agent=remote&case=used-car&opener=0");
  await first.stop("invitation", first.text("send-this-link"));
  await second.open(await first.page.getByRole("textbox").inputValue());
  await first.press("send-offer", "all-messages");
  await first.page.getByRole("textbox", { name: first.words.match("type-a-message") }).fill("שלום");
  await first.press("send-message");
  await first.stop("typing", first.text("is-here"));
  await second.stop("an offer", second.button("accept").and(second.page.locator(":not([aria-disabled])")));
  await second.press("accept", "rematch");
  await first.stop("reveal", first.text("wants-a-rematch"));
}

/** The organizer's page is English, but for its slides. */
export async function liveClass(teacher: Tourist, organizersLink: string, students: Tourist[]): Promise<void> {
  await teacher.page.goto(organizersLink);
  await expect(teacher.page).not.toHaveURL(/key=/);
  await teacher.open("#/teach");
  await teacher.button("action-on-lesson", { action: "open-a-live-room", title: "text-the-used-car-" }).click();
  await teacher.stop("open a room", "play-each-other");
  await teacher.press("play-each-other");
  const code = await teacher.page.locator(".join .code").innerText();
  for (const [place, student] of students.entries()) {
    await student.open(`#/join/${code}`);
    await student.stop("name", student.text("type-your-name"));
    await student.page.getByRole("textbox").fill(["נועה", "דן"][place]!);
    await student.press("continue");
    await student.stop("instructions", student.page.locator(".prose li").first());
    await student.press("continue");
    await student.stop("waiting", student.text(["keep-this-page-open", "is-here"]));
  }
  await Promise.all(
    students.map(async (student) => {
      const step = student.page.getByRole("button", { name: student.words.match(["accept", "send-offer"]) });
      await expect(async () => {
        if (!(await student.text("about-that-game").isVisible()))
          await step.and(student.page.locator(":not([aria-disabled])")).first().click({ timeout: 1_000 });
        await expect(student.text("about-that-game")).toBeVisible({ timeout: 500 });
      }).toPass();
      await student.page.getByRole("textbox").fill("9000");
      await student.stop("question", "continue");
      await student.press("continue");
      await student.stop("reveal", student.text("both-sheets"));
      await student.press("continue");
      await student.stop("debrief", student.text("company-title"));
      await student.press("continue");
      await student.stop("the end", student.text("result-is-in"));
    }),
  );
  await teacher.page.getByRole("button", { name: "Show the slides" }).click();
  await showSlides(teacher, "live");
}
