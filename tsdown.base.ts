import type { Rolldown, UserConfig } from "tsdown";

const STAGE_MODULE = /packages\/(?:segmenter-core|hmm-tagger|entity-finder|svm-chunker)\//;

/**
 * Puts each chunk that holds a stage inside one function. V8 assumes that a function at the top of a
 * module may be replaced, and checks it at each call in a loop; and a minifier or a user's bundler
 * turns the constant buffers there into variables. Inside a function, all of them stay constants.
 */
export const stagesInOneScope: Rolldown.Plugin = {
  name: "stages-in-one-scope",
  renderChunk(code, { fileName, moduleIds }) {
    if (!fileName.endsWith(".js") || !moduleIds.some((id) => STAGE_MODULE.test(id))) return null;
    const statements = this.parse(code).body;
    const links = statements.filter(({ type }) => /^(?:Import|Export)/.test(type));
    const exported = links.flatMap((link) =>
      link.type === "ExportNamedDeclaration" && !link.source ? link.specifiers : [],
    );
    const imported = links.flatMap((link) =>
      link.type === "ImportDeclaration" ? link.specifiers.map(({ local }) => local.name) : [],
    );
    const textOf = ({ start, end }: { start: number; end: number }): string =>
      code.slice(start, end);
    const names = [...new Set(exported.map(({ local }) => textOf(local)))]
      .filter((name) => !imported.includes(name))
      .join(", ");
    const body = links.reduceRight(
      (rest, { start, end }) => rest.slice(0, start) + rest.slice(end),
      code,
    );
    const scope = `const { ${names} } = (function () {\n${body}\nreturn { ${names} };\n})();`;
    return [scope, ...links.map(textOf)].join("\n");
  },
};

/** Inference is a package's root export and training its `/train` export, so bundles can omit it. */
const base: UserConfig = {
  entry: { index: "src/index.ts", train: "src/train/index.ts" },
  platform: "neutral",
  deps: { neverBundle: [/^node:/] },
  dts: { oxc: true },
  logLevel: "warn",
};

export default base;
