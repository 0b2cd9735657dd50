// One press goes one step.
import { CONSENT, DEBRIEF, FINISH, smallStudy } from "./support/study-page.ts";
import { expect, test } from "./support/test.ts";

const instructions = (id: string) => ({ id, type: "instructions", text: `Page ${id}.` });

test("a double click or a double tap on Continue skips no page of the same height", async ({ study, sink, page }) => {
  const steps = [CONSENT, instructions("one"), instructions("two"), DEBRIEF, FINISH];
  await study.open(smallStudy(sink, { steps, conditions: [] }));
  await study.agree();
  await study.button("Continue").dblclick({ delay: 100 });
  await expect(page.getByText("Page two.")).toBeVisible();

  // Safari on a phone gives each tap's click a count of 1.
  await study.button("Continue").evaluate(async () => {
    const taps = [0, 1].map(() => new PointerEvent("pointerup", { bubbles: true, pointerType: "touch" }));
    for (const tap of taps) {
      const button = document.querySelector(".study main .primary")!;
      button.dispatchEvent(tap);
      button.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 1 }));
      await new Promise(requestAnimationFrame);
    }
  });
  await expect(page.getByText("It was an agent.")).toBeVisible();
  await study.button("Continue").click();
  await expect(study.code).toHaveValue("DONE");
});
