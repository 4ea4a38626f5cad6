import { createInterface } from "node:readline";
import { loadAnnotator } from "@qieci/annotator/node";
import { expect, it, onTestFinished } from "vitest";
import { qieci } from "./support/run-command.ts";
import { mayor, scratch, TEXT, writeModelFolder } from "./support/tiny-models.ts";

const run = (...args) => qieci(args, scratch);

it("serves the shipped models on loopback, and follows a local upload and rollback", async () => {
  const server = qieci(["serve"], scratch, { PORT: "0" });
  onTestFinished(() => server.kill());
  let url = "";
  createInterface({ input: server.process.stdout }).on("line", (line) => {
    url ||= line.match(/ready on (.*)/)?.[1];
  });
  await expect.poll(() => url, { timeout: 50_000 }).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
  const { models } = await (await fetch(`${url}/v1/models`)).json();
  expect(models.map(({ name }) => name)).toEqual(["general", "small", "ud"]);

  const second = await run("serve", "--port", new URL(url).port);
  expect([second.exitCode, second.stderr]).toEqual([1, expect.stringContaining("Set PORT")]);

  const tags = async () => {
    const response = await fetch(`${url}/v1/tag`, { method: "POST", body: TEXT });
    return (await response.json()).tokens;
  };
  const shipped = (await loadAnnotator()).tag(TEXT);
  expect(await tags()).toEqual(shipped);
  await run("upload", mayor.folder, "--name", "general");
  await expect.poll(tags, { timeout: 20_000 }).toEqual(mayor.zh.tag(TEXT));
  await run("rollback");
  await expect.poll(tags, { timeout: 20_000 }).toEqual(shipped);
}, 120_000);

it("refuses to upload a model that does not load, or under a bad name", async () => {
  const swapped = writeModelFolder("swapped", { segmenter: mayor.stages.tagger });
  expect(await run("upload", swapped)).toMatchObject({
    exitCode: 1,
    stderr: expect.stringMatching(/segmenter\.qcm was not uploaded.*got a tagger/),
  });
  expect((await run("upload", mayor.folder, "--name", "我的")).stderr).toContain("--name");
});
