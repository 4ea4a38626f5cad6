import { createAnnotator } from "@qieci/annotator";
import { jsonPieces } from "@qieci/core";
import { splitRun } from "@qieci/corpus";
import { writeCells } from "../fields/cells.ts";
import type { Records, ResultNames } from "../fields/records.ts";
import { createAnswers, LONG_TEXT, type Members, textOf } from "./answers.ts";
import type { Batch, Job, LineBatch } from "./job.ts";
import { spacedWords } from "./spaced-words.ts";

export interface Renderer {
  /** Of what is added to a record. */
  names: ResultNames;
  /** A batch's output as UTF-8. */
  whole(batch: Batch): Uint8Array;
  /** The same as it is made, for a batch whose output is too large to hold. Otherwise nothing. */
  streamed(batch: Batch): Iterable<string> | undefined;
}

export function createRenderer(job: Job): Renderer {
  const { task, format, delimiter } = job;
  const bare = createAnnotator(job.model);
  const annotator = job.dictionary.length > 0 ? bare.withDictionary(job.dictionary) : bare;
  const answers = createAnswers(annotator, job);
  const isPlain = task === "segment" && format === "text" && delimiter === " ";
  // With its text, a line of these tasks is a record that training reads.
  const isRecord = task === "segment" || task === "tag" || task === "annotate";
  const withText = (text: string): Members => ({ text: textOf(text, job), ...answers.json(text) });
  const lineMembers = isRecord ? withText : answers.json;
  // A record has its text already, unless the offsets count into its words joined.
  const fieldMembers = job.segmented ? withText : answers.json;

  function* ofLines({ run, firstLine }: LineBatch): Generator<string> {
    let number = firstLine;
    for (const line of splitRun(run)) {
      if (format === "conllu") {
        yield* answers.conllu?.(line, number++) ?? [];
        continue;
      }
      const output = format === "text" ? answers.text(line) : asJson(lineMembers(line), line);
      if (typeof output !== "string") yield* endLine(output);
      else if (run.endsWith("\n")) yield `${output}\n`;
      // A piece of a line is followed by more words.
      else yield output && output + delimiter;
    }
  }

  function* ofRecords({ layout, texts, rows }: Records): Generator<string> {
    for (let at = 0; at < texts.length; at++) {
      const text = texts[at];
      if (layout.delimiter) {
        yield `${rows[at]}${layout.delimiter}${writeCells(answers.cells(text), layout.delimiter)}\n`;
        continue;
      }
      const output = asJson(renamed(fieldMembers(text), layout.names), text);
      // The results go on from the record's last field, so they lose their opening brace.
      let row: string | undefined = rows[at];
      for (const piece of typeof output === "string" ? [`${output}\n`] : endLine(output)) {
        yield row === undefined ? piece : row + piece.slice(1);
        row = undefined;
      }
    }
  }

  const pieces = (batch: Batch): Iterable<string> =>
    "run" in batch ? ofLines(batch) : ofRecords(batch);
  return {
    // This also makes a missing stage fail now, not when the first line arrives.
    names: { keys: Object.keys(fieldMembers("字")), columns: answers.columns },
    whole(batch) {
      if (isPlain && "run" in batch) return spacedWords(annotator, batch.run);
      // Joining the strings first would copy them all once more.
      return Buffer.concat(Array.from(pieces(batch), (piece) => Buffer.from(piece)));
    },
    streamed(batch) {
      const isLarge =
        "run" in batch
          ? batch.run.length > LONG_TEXT && (format !== "text" || task === "annotate")
          : batch.texts.some((text) => text.length > LONG_TEXT);
      return isLarge && isRecord ? pieces(batch) : undefined;
    },
  };
}

function asJson(members: Members, text: string): string | Iterable<string> {
  return text.length > LONG_TEXT ? jsonPieces(members) : JSON.stringify(members);
}

function* endLine(pieces: Iterable<string>): Generator<string> {
  yield* pieces;
  yield "\n";
}

function renamed(members: Members, names: readonly string[]): Members {
  // The names change all together or not at all.
  if (names[0] === Object.keys(members)[0]) return members;
  return Object.fromEntries(Object.values(members).map((value, at) => [names[at], value]));
}
