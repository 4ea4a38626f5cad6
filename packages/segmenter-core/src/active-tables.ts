import type { MemberTables } from "./stored-segmenter.ts";

/**
 * The tables that the loops read. V8 treats a property that was set only once as a constant, so a
 * process with one model gets loops as fast as the block's own. A second model makes V8 recompile
 * them in a slower, general form.
 */
export const active = {} as MemberTables;

export function activate(tables: MemberTables): void {
  if (active.nodes !== tables.nodes) Object.assign(active, tables);
}
