import { readFile } from "node:fs/promises";
import { defineConfig, Rolldown } from "tsdown";
import base, { stagesInOneScope } from "../../tsdown.base.ts";

/** Imports `file?raw` as the file's text, and `file?bundle` as the text of a bundle of it. */
const textImports: Rolldown.Plugin = {
  name: "text-imports",
  async load(id) {
    const [file, query] = id.split("?");
    if (query !== "raw" && query !== "bundle") return null;
    const code = query === "raw" ? await readFile(file, "utf8") : await bundle(file);
    return { code: `export default ${JSON.stringify(code)}`, moduleType: "js" };
  },
};

async function bundle(input: string): Promise<string> {
  const { output } = await Rolldown.build({
    input,
    plugins: [textImports, stagesInOneScope],
    output: { minify: true },
    write: false,
  });
  return output[0].code;
}

export default defineConfig({
  ...base,
  entry: { index: "src/index.ts", kv: "src/kv/layout.ts", deployment: "src/deployment.ts" },
  // The client's types are inferred from the schemas, which takes the full compiler.
  dts: { oxc: false },
  plugins: [
    textImports,
    {
      name: "standalone-worker",
      async buildEnd() {
        const source = await bundle("src/worker.ts");
        this.emitFile({ type: "asset", fileName: "worker.js", source });
      },
    },
  ],
});
