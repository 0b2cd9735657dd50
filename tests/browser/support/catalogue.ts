// A language's messages, by which a test finds things on a screen that it cannot read.
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";

import {
  Identifier,
  Message,
  Resource,
  parse,
  type Pattern,
  SelectExpression,
  serialize,
  StringLiteral,
  TextElement,
  VariableReference,
  Visitor,
} from "@fluent/syntax";
import type { BrowserContext } from "@playwright/test";

import { DIST, ROOT } from "./site.ts";

/** This is the usual tag of a made-up language that runs from the right. */
export const MADE_UP = "ar-XB";

const LETTERS = "אבגדהוזחטיכלמנסעפצקרשתךםןף";
/** The page puts these marks of direction around messages and their values. */
const MARKS = "[\\u2066-\\u2069]*";
/** These messages are not words. */
const KEPT = /^(decimal-mark|group-mark|list-mark|language-in-english|language-origin)$/;

/** Writes English in Hebrew letters, and makes each word of four letters or more a third longer. */
export function madeUp(text: string): string {
  const inHebrew = (word: string) => word.toLowerCase().replace(/./g, (letter) => LETTERS[letter.charCodeAt(0) - 97]!);
  return text.replace(/[a-z]+/gi, (word) =>
    inHebrew(word + word.slice(0, word.length < 4 ? 0 : Math.ceil(word.length / 3))),
  );
}

class MadeUpWriter extends Visitor {
  visitMessage(message: Message): void {
    if (!KEPT.test(message.id.name)) this.genericVisit(message);
  }

  visitTextElement(text: TextElement): void {
    text.value = madeUp(text.value);
  }
}

function inMadeUpLanguage(source: string): string {
  const resource = parse(source, {});
  new MadeUpWriter().visit(resource);
  return serialize(resource, {});
}

/** Gives every page of a context the made-up language, as the site's build would if `wording` had a folder for it. */
export async function addMadeUpLanguage(context: BrowserContext): Promise<void> {
  // The browser takes a page that a test has rewritten for one from the internet, which may not reach a local host.
  await context.grantPermissions(["local-network-access"]);
  const copy = (english: string) => {
    const listed = english.replace(/(content="|hreflang="|-)en(?="|-\w+\.bin)/g, `$1${MADE_UP}`);
    const words = (_: string, id: string, text: string) => `"${id}":"${KEPT.test(id) ? text : madeUp(text)}"`;
    return english + listed.replace(/"([\w-]+)":"([^"]*)"/g, words);
  };
  await context.route(/\/(index\.html)?(\?.*)?$/, async (route) => {
    if (route.request().resourceType() !== "document") return route.fallback();
    const response = await route.fetch();
    const body = (await response.text()).replace(
      /<(meta name="counteroffer-language" content="en"|link rel="counteroffer-words".* hreflang="en").*\n/g,
      copy,
    );
    await route.fulfill({ body, contentType: "text/html" });
  });
  await context.route(new RegExp(`words-.*-${MADE_UP}-`), (route) => {
    const name = path.posix.basename(route.request().url()).replace(MADE_UP, "en");
    return route.fulfill({
      body: gzipSync(inMadeUpLanguage(gunzipSync(readFileSync(path.join(DIST, name))).toString())),
    });
  });
}

export class Catalogue {
  readonly tag: string;
  private readonly messages = new Map<string, Pattern>();

  constructor(tag: string) {
    const folder = path.join(ROOT, "wording", tag === MADE_UP ? "en" : tag);
    const files = readdirSync(folder).filter((file) => file.endsWith(".ftl"));
    const source = files.map((file) => readFileSync(path.join(folder, file), "utf8")).join("\n");
    this.tag = tag;
    for (const entry of parse(tag === MADE_UP ? inMadeUpLanguage(source) : source, {}).body) {
      if (entry instanceof Message && entry.value) this.messages.set(entry.id.name, entry.value);
    }
  }

  /** An id that ends in `-` stands for the first that begins with it. A variable has any value but those given. */
  private expression(id: string, values: Record<string, string>): string {
    const found = id.endsWith("-")
      ? [...this.messages].find(([known]) => known.startsWith(id))?.[1]
      : this.messages.get(id);
    if (!found) throw new Error(`There is no message ${id}.`);
    const literal = (text: string) => text.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&").replace(/\s+/g, "\\s*");
    const ofPattern = ({ elements }: Pattern): string =>
      elements
        .map((element) => {
          if (element instanceof TextElement) return literal(element.value);
          const { expression } = element;
          if (expression instanceof StringLiteral) return literal(expression.parse().value);
          if (expression instanceof SelectExpression)
            return `(${expression.variants.map(({ value }) => ofPattern(value)).join("|")})`;
          const value = expression instanceof VariableReference ? values[expression.id.name] : undefined;
          return value === undefined ? ".*" : this.expression(value, {});
        })
        .join(MARKS);
    return MARKS + ofPattern(found) + MARKS;
  }

  /** Matches a whole text that is one of these messages. `values` gives the message that a variable holds. */
  match(ids: string | string[], values: Record<string, string> = {}): RegExp {
    return new RegExp(
      `^\\s*(${[ids]
        .flat()
        .map((id) => this.expression(id, values))
        .join("|")})\\s*$`,
    );
  }

  /** Gives a message's words, as a study's wording has them. */
  source(id: string): string {
    const message = serialize(new Resource([new Message(new Identifier(id), this.messages.get(id))]), {});
    return message.slice(`${id} =`.length).replaceAll("\n    ", "\n").trim();
  }

  /** Lists the words in Latin letters that the catalogue itself has, such as the names of browsers. */
  latinWords(): string[] {
    const words: string[] = [];
    const collector = new (class extends Visitor {
      visitTextElement({ value }: TextElement): void {
        words.push(...(value.match(/[A-Za-z]{2,}/g) ?? []));
      }
    })();
    for (const [id, pattern] of this.messages) if (!KEPT.test(id)) collector.visit(pattern);
    return words;
  }

  get runsFromTheRight(): boolean {
    return [MADE_UP, "he"].includes(this.tag);
  }

  get hasLatinLetters(): boolean {
    return !this.runsFromTheRight && this.tag !== "zh-Hans";
  }
}
