#!/usr/bin/env node
// Answers the commands that qieci uses as wrangler 4.86 does, from an account kept in a JSON file.
import { readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";

const file = resolve("account.json");
const account = JSON.parse(readFileSync(file, "utf8"));
const args = process.argv.slice(2);
const option = (name) => args[args.indexOf(`--${name}`) + 1];
const json = (path) => JSON.parse(readFileSync(path, "utf8"));
const values = () => account.namespaces.find(({ id }) => id === option("namespace-id")).values;

function fail(message) {
  console.error(`✘ [ERROR] ${message}`);
  process.exit(1);
}

const COMMANDS = {
  "kv namespace list": () => console.log(JSON.stringify(account.namespaces, ["id", "title"])),
  "kv namespace create": () =>
    account.namespaces.push({ id: `id${account.namespaces.length}`, title: args[3], values: {} }),
  "kv key put": () => {
    values()[args[3]] = readFileSync(option("path"), "base64");
  },
  "kv key get": () => {
    if (!(args[3] in values())) fail("Failed to fetch the value - 404: Not Found);");
    process.stdout.write(Buffer.from(values()[args[3]], "base64"));
  },
  "secret list": () => {
    const worker = account.workers[option("name")] ?? fail(`Worker "${option("name")}" not found.`);
    console.log(JSON.stringify(Object.keys(worker.secrets).map((name) => ({ name }))));
  },
  deploy: () => {
    const config = json("wrangler.json");
    const secrets = { ...account.workers[config.name]?.secrets, ...json(option("secrets-file")) };
    account.workers[config.name] = { config, secrets, script: readFileSync(config.main, "utf8") };
  },
};

process.chdir(option("cwd"));
const command = Object.keys(COMMANDS).find((name) => args.join(" ").startsWith(name));
if (command.startsWith("kv key") && !args.includes("--remote")) fail("This would use local KV.");
if (command === account.failing) fail("Failed to fetch - 500: Internal Server Error");
COMMANDS[command]();
account.calls.push(args.join(" "));
writeFileSync(file, JSON.stringify(account));
