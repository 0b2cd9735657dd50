// Small files that several specs open.
import { CONSENT, FINISH, games } from "./study-page.ts";

export const EXPERIMENT = {
  format: "counteroffer-experiment",
  version: 1,
  title: "Does lying pay?",
  game: "hidden-goals",
  agents: ["tom0", "tom2-lying"],
  warm_up: 3,
  repetitions: 6,
};

export const EVERY_STEP = {
  format: "counteroffer-study",
  version: 1,
  name: "tour",
  title: "Trading chips",
  steps: [
    { ...CONSENT, text: "# Taking part\n\nYou will play one short game, and answer some questions." },
    { id: "rules", type: "instructions", text: "# Rules\n\n- You get **one** offer.\n- Each step costs a chip." },
    {
      id: "check",
      type: "check",
      questions: [{ id: "offers", text: "How many offers?", options: ["One", "Two"], answer: "One" }],
    },
    games({}, { questions: [{ id: "liked", type: "likert", text: "I liked it." }] }),
    {
      id: "after",
      type: "survey",
      questions: [
        { id: "role", type: "choice", text: "Your role?", options: ["Proposer", "Responder"] },
        { id: "sure", type: "slider", text: "How sure?", optional: true },
        { id: "loss", type: "number", text: "Your loss?", least: -100, most: 100, optional: true },
        { id: "words", type: "text", text: "Anything else?", optional: true },
      ],
    },
    { id: "debrief", type: "debrief", text: "# About this study\n\nYour partner was an agent." },
    FINISH,
  ],
  recruitment: { source: "sona" },
  sinks: [{ type: "download" }],
  endings: { complete: { code: "DONE" } },
};
