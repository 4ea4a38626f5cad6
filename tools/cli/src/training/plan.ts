import type { Stage } from "@qieci/annotator";
import * as z from "zod";
import { streamLines } from "../corpus/lines.ts";
import { type CorpusOptions, readCorpus } from "../corpus/read-corpus.ts";
import { readLexicon } from "../corpus/read-lexicon.ts";
import { checkReadable, isRereadable } from "../corpus/text.ts";
import { InputError } from "../input-error.ts";
import { withProgress } from "../progress-bar.ts";
import { chunkerSettings, trainChunkerStage } from "../stages/chunker.ts";
import { entitiesSettings, trainEntitiesStage } from "../stages/entities.ts";
import { segmenterSettings, trainSegmenterStage } from "../stages/segmenter.ts";
import type { StageInputs } from "../stages/stage-inputs.ts";
import { taggerSettings, trainTaggerStage } from "../stages/tagger.ts";
import type { Stages } from "./model-folder.ts";

/** One stage's files and settings, from options or from a recipe. */
export interface StagePlan extends CorpusOptions {
  corpus: string[];
  lexicon?: string[];
  background?: string[];
  lexiconEncoding?: string;
  settings?: object;
  seed: number;
}

type Trainer = (inputs: StageInputs) => Promise<Uint8Array>;

function trainerOf<Settings>(
  schema: z.ZodType<Settings>,
  train: (inputs: StageInputs, settings: Settings) => Promise<Uint8Array>,
): (stage: Stage, given: object) => Trainer {
  return (stage, given) => {
    const known = Object.keys(z.toJSONSchema(schema).properties ?? {});
    const unknown = Object.keys(given).find((name) => !known.includes(name));
    if (unknown) {
      throw new InputError(
        `The ${stage} has no setting "${unknown}". It has: ${known.join(", ")}.`,
      );
    }
    const parsed = schema.safeParse(given);
    if (!parsed.success) {
      throw new InputError(`Wrong settings for the ${stage}:\n${z.prettifyError(parsed.error)}`);
    }
    return (inputs) => train(inputs, parsed.data);
  };
}

const TRAINERS = {
  segmenter: trainerOf(segmenterSettings, trainSegmenterStage),
  tagger: trainerOf(taggerSettings, trainTaggerStage),
  chunker: trainerOf(chunkerSettings, trainChunkerStage),
  entities: trainerOf(entitiesSettings, trainEntitiesStage),
};

/** Checks a plan at once, and gives the function that carries it out on a model's other stages. */
export function prepare(stage: Stage, plan: StagePlan): (model: Stages) => Promise<Uint8Array> {
  const { corpus, lexicon = [], background = [], encoding, seed } = plan;
  const train = TRAINERS[stage](stage, plan.settings ?? {});
  checkReadable([...corpus, ...lexicon, ...background]);
  const pipe = background.find((path) => !isRereadable(path));
  if (pipe) throw new InputError(`${pipe}: background text is read twice, so it must be a file`);
  return async (model) => {
    const corpora = [];
    for (const path of corpus) corpora.push(await readCorpus(path, plan));
    const lexicons = [];
    for (const path of lexicon) {
      const options = { encoding: plan.lexiconEncoding, encodingOption: "--lexicon-encoding" };
      lexicons.push(await readLexicon(path, options));
    }
    const inputs = { corpora, lexicons, model, seed };
    return withProgress(stage, (progress) =>
      train({ ...inputs, progress, background: () => streamLines(background, { encoding }) }),
    );
  };
}
