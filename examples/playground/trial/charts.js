// Draws a tally as small charts. `open({seed, extras})` follows a click on an extreme, a bar or a failure.

import { button, counted, element, formatNumber } from "../dom.js";

const mostBars = 24;

const percent = (share) => `${formatNumber(100 * share, 1)}%`;
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const figure = (className, title, ...parts) =>
  element("figure", { className }, element("figcaption", {}, title), ...parts);

function bar(dimension, share) {
  const made = element("i");
  made.style[dimension] = percent(share);
  return made;
}

function shareChart(title, { total, counts }) {
  const most = Math.max(1, ...counts.values());
  const rows = [...counts].map(([name, count]) => {
    const cells = [bar("width", count / most), percent(count / (total || 1))].map((content) =>
      element("td", {}, content),
    );
    return element("tr", {}, element("th", { scope: "row" }, name), ...cells);
  });
  return figure("shares", title, element("table", {}, ...rows));
}

// Bars of one whole width, from the least value to the most.
function binsOf(points) {
  const [least, most] = [points[0].value, points.at(-1).value];
  const width = Math.ceil((most - least + 1) / mostBars);
  const bins = Array.from({ length: Math.floor((most - least) / width) + 1 }, (_, index) => {
    const low = least + index * width;
    return { label: width > 1 ? `${low} to ${low + width - 1}` : String(low), weight: 0 };
  });
  for (const point of points) {
    const bin = bins[Math.floor((point.value - least) / width)];
    bin.weight += point.weight;
    bin.example ??= point;
  }
  return bins;
}

function spreadChart(title, points, open) {
  const total = sum(points.map(({ weight }) => weight));
  const mean = sum(points.map(({ value, weight }) => value * weight)) / total;
  const bins = binsOf(points);
  const tallest = Math.max(...bins.map(({ weight }) => weight));
  const labels = bins.map(({ label, weight }) => `${label}: ${percent(weight / total)}`);
  const columns = bins.map(({ weight, example }, index) => {
    return element(
      "span",
      { title: labels[index], onclick: () => example && open(example) },
      example ? bar("height", weight / tallest) : "",
    );
  });
  const extreme = (word, point) => {
    const properties = {
      ariaLabel: `${title}: ${word} ${point.value}. Open seed ${point.seed}`,
      title: `Open seed ${point.seed}`,
    };
    return button(`${word} ${formatNumber(point.value)}`, () => open(point), properties);
  };
  const foot = element(
    "div",
    { className: "extremes" },
    extreme("least", points[0]),
    `mean ${formatNumber(mean, mean < 100 ? 1 : 0)}`,
    extreme("most", points.at(-1)),
  );
  return figure(
    "spread",
    title,
    element("div", { className: "bars", role: "img", ariaLabel: labels.join(", ") }, ...columns),
    foot,
  );
}

function failureLine(failure, open) {
  const link = button(`Open seed ${failure.seed}`, () => open(failure));
  return element("p", { className: "failure" }, `${counted(failure.count, "seed")}: ${failure.message} `, link);
}

// What never varies gets a few words in place of a chart.
export function charts({ failures, shares, spreads }, open) {
  const sorted = [...spreads].map(([title, values]) => [title, [...values.values()].sort((a, b) => a.value - b.value)]);
  const constants = sorted
    .filter(([, points]) => points.length === 1)
    .map(([title, [{ value }]]) => element("li", {}, `${title}: ${formatNumber(value)}`));
  return [
    ...[...failures.values()].map((failure) => failureLine(failure, open)),
    ...[...shares].filter(([, { counts }]) => counts.size).map(([title, share]) => shareChart(title, share)),
    ...sorted.filter(([, points]) => points.length > 1).map(([title, points]) => spreadChart(title, points, open)),
    ...(constants.length ? [figure("constants", "The same on every seed", element("ul", {}, ...constants))] : []),
  ];
}
