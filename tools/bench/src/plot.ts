import { type EChartsOption, init } from "echarts";

export interface Axis {
  name: string;
  scale?: "linear" | "log";
}

export interface Series {
  name: string;
  /** "reference" is a dashed line to compare against; "points" are named where they stand. */
  kind: "line" | "reference" | "points";
  points: [x: number, y: number][];
}

export interface Plot {
  title: string;
  x: Axis;
  y: Axis;
  series: Series[];
}

/** Okabe and Ito's colours, which colour-blind readers can tell apart. */
const COLOURS = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000"];

/** Draws a plot as the text of an SVG file, on white so that it reads in a dark page too. */
export function plotSvg({ title, x, y, series }: Plot): string {
  const axis = ({ name, scale }: Axis, nameGap: number): object => ({
    type: scale === "log" ? "log" : "value",
    scale: true,
    name,
    nameLocation: "middle",
    nameGap,
    axisLine: { onZero: false },
  });
  const option: EChartsOption = {
    animation: false,
    backgroundColor: "#fff",
    color: COLOURS,
    textStyle: { fontFamily: "sans-serif" },
    title: { text: title, left: "center", top: 12, textStyle: { fontSize: 15 } },
    legend: {
      bottom: 8,
      itemGap: 48,
      data: series.filter(({ kind }) => kind !== "points").map(({ name }) => name),
    },
    grid: { top: 56, right: 48, bottom: 84, left: 68 },
    xAxis: axis(x, 28),
    yAxis: axis(y, 40),
    series: series.map(({ name, kind, points: data }) => {
      if (kind === "points") {
        return {
          type: "scatter",
          name,
          data,
          label: { show: true, position: "top", formatter: "{a}" },
        };
      }
      const isReference = kind === "reference";
      return {
        type: "line",
        name,
        data,
        symbol: isReference ? "none" : "circle",
        symbolSize: 7,
        lineStyle: { type: isReference ? "dashed" : "solid" },
      };
    }),
  };
  const chart = init(null, null, { renderer: "svg", ssr: true, width: 720, height: 420 });
  try {
    chart.setOption(option);
    return `${chart.renderToSVGString()}\n`;
  } finally {
    chart.dispose();
  }
}
