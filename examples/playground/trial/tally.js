// Adds up what a tab measures of each seed. A sample has an `error`, or else:
//   shares:  [{title, total, counts: [[name, count]]}]
//   spreads: [{title, values: [{value, weight = 1, extras}]}], where `extras` show that value in the picture.

function entryOf(map, key, make) {
  if (!map.has(key)) map.set(key, make());
  return map.get(key);
}

export class Tally {
  tried = 0;
  failed = 0;
  failures = new Map();
  shares = new Map();
  spreads = new Map();

  add({ seed, error, shares, spreads }) {
    ++this.tried;
    if (error) return this.#addFailure(seed, error);
    for (const { title, total, counts } of shares) {
      const share = entryOf(this.shares, title, () => ({ total: 0, counts: new Map() }));
      share.total += total;
      for (const [name, count] of counts) share.counts.set(name, (share.counts.get(name) ?? 0) + count);
    }
    for (const { title, values } of spreads) {
      const spread = entryOf(this.spreads, title, () => new Map());
      for (const { value, weight = 1, extras } of values)
        entryOf(spread, value, () => ({ value, seed, extras, weight: 0 })).weight += weight;
    }
  }

  #addFailure(seed, { code, option, message }) {
    ++this.failed;
    ++entryOf(this.failures, `${code} ${option}`, () => ({ message, seed, count: 0 })).count;
  }
}

// For `counts`: how many of `things` have each of `names`.
export function countsOf(names, things) {
  const counts = new Map(names.map((name) => [name, 0]));
  for (const name of things) counts.set(name, (counts.get(name) ?? 0) + 1);
  return [...counts];
}

export const spreadOf = (title, value) => ({ title, values: [{ value }] });
