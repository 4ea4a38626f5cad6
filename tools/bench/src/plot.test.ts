import { expect, test } from "vitest";
import { plotSvg } from "./plot.ts";

test("draws the title, the axes and each series' name, with markup escaped", () => {
  const svg = plotSvg({
    title: "Speed <b>",
    x: { name: "Size", scale: "log" },
    y: { name: "Score" },
    series: [
      {
        name: "curve",
        kind: "line",
        points: [
          [1, 2],
          [10, 3],
        ],
      },
      { name: "peer", kind: "points", points: [[5, 2.5]] },
    ],
  });
  expect(svg).toMatch(/^<svg/);
  for (const text of ["Speed &lt;b&gt;", "Size", "Score", "curve", "peer"])
    expect(svg).toContain(`>${text}<`);
});
