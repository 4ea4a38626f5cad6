import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { describeTag } from "@qieci/annotator";
import { loadAnnotator } from "@qieci/annotator/node";
import { afterAll, expect, it, onTestFinished } from "vitest";
import { describeInBrowser, launchBrowser } from "./support/browser.ts";
import { startWorker } from "./support/start-worker.ts";

const TEXT = "李明在北京介绍了三项新技术。";
const eventually = (read) => expect.poll(read, { timeout: 20_000 });

describeInBrowser("the playground", async () => {
  const [worker, browser, zh] = await Promise.all([
    startWorker(),
    launchBrowser(),
    loadAnnotator(),
  ]);
  for (const name of ["general", "small"]) await worker.upload(name, name);
  afterAll(() => Promise.all([worker.stop(), browser.close()]));

  async function open(options) {
    const page = await browser.newPage(options);
    const strays = [];
    page.on(
      "request",
      (request) => request.url().startsWith(worker.url) || strays.push(request.url()),
    );
    page.on("pageerror", (error) => strays.push(error.message));
    onTestFinished(async () => {
      await page.close();
      expect(strays).toEqual([]);
    });
    await page.goto(worker.url);
    const words = () => page.locator(".word").allTextContents();
    const type = async (text, annotator = zh) => {
      await page.getByLabel("Text", { exact: true }).fill(text);
      await eventually(words).toEqual(annotator.cut(text));
    };
    const types = (selector) =>
      page.locator(selector).evaluateAll((nodes) => nodes.map((node) => node.dataset.type));
    return { page, words, type, types };
  }

  it("draws tags, chunks and entities, and explains them to mouse and keyboard", async () => {
    const { page, type, types } = await open();
    await type(TEXT);
    const { tokens, chunks, entities } = zh.annotate(TEXT);
    expect(await page.locator(".tag").allTextContents()).toEqual(tokens.map(({ tag }) => tag));
    expect(await types(".chunk")).toEqual(chunks.map((chunk) => chunk.type));
    expect(await types(".opens-entity")).toEqual(entities.map((entity) => entity.type));
    expect(entities.length).toBeGreaterThan(0);
    const tooltip = () => page.getByRole("tooltip").textContent();
    await page.keyboard.press("Tab");
    await page.keyboard.press("ArrowRight");
    expect(await tooltip()).toContain(describeTag(tokens[1].tag));
    await page.locator(".token").nth(3).hover();
    expect(await tooltip()).toContain(describeTag(tokens[3].tag));
  });

  it("takes a sample, the user's words and another model", async () => {
    const { page, words, type } = await open();
    await page.getByRole("button", { name: "新闻" }).click();
    await eventually(words).toEqual(zh.cut(await page.locator("#text").inputValue()));
    await page.getByLabel("Your words").fill("在北京 zz");
    await type(TEXT, zh.withDictionary(["在北京"]));
    await page.getByLabel("Model").selectOption("small");
    await eventually(() => page.getByRole("status").textContent()).toContain("small");
    expect(await words()).toContain("在北京");
  });

  it("keeps markup as text, on the page and in a curl command that runs", async () => {
    const { page, type } = await open();
    const markup = `<img src=x><b>it's</b> "$(echo 好)"`;
    await page.getByLabel("Your words").fill("<b>");
    await type(markup, zh.withDictionary(["<b>"]));
    expect(await page.locator("img, b").count()).toBe(0);
    const command = await page.locator("#curl").textContent();
    const env = { ...process.env, no_proxy: "127.0.0.1" };
    const { stdout } = await promisify(execFile)("sh", ["-c", command], { env });
    expect(JSON.parse(stdout)).toEqual(zh.withDictionary(["<b>"]).annotate(markup));
  });

  it("fits a phone, even with a long link", async () => {
    const { page, type } = await open({ viewport: { width: 360, height: 740 }, hasTouch: true });
    await type(`${TEXT} https://example.com/${"a".repeat(200)}`);
    await page.locator(".token").first().tap();
    expect(await page.getByRole("tooltip").isVisible()).toBe(true);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });

  it("shows the key field only when a key is needed", async () => {
    const first = await open();
    await first.type(TEXT);
    expect(await first.page.locator("#key").isVisible()).toBe(false);
    await worker.restart({ QIECI_PUBLIC: "false", QIECI_KEY: "right-key" });
    const { page, type } = await open();
    await page.locator("#key").fill("wrong-key");
    await eventually(() => page.getByRole("alert").textContent()).toBe("The key is wrong.");
    await page.locator("#key").fill("right-key");
    await type(TEXT);
    expect(await page.locator("#curl").textContent()).toContain("Bearer $QIECI_KEY");
  });
});
