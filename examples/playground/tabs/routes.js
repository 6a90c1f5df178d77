// Counts the rooms of one kind along the routes of a map.

// For each count that some route has: the chance of it for a player who chooses at random, and one such route.
// Rooms come layer by layer, so each is finished before those that it leads to.
export function visitsOnRoutes(rooms, kind) {
  const entrances = rooms.filter(({ layer }) => layer === 0);
  const arrivals = rooms.map(() => new Map());
  const finished = new Map();
  const add = (counts, count, weight, route) => {
    if (counts.has(count)) counts.get(count).weight += weight;
    else counts.set(count, { weight, route });
  };
  for (const { id } of entrances) add(arrivals[id], 0, 1 / entrances.length);
  for (const room of rooms) {
    for (const [before, { weight, route }] of arrivals[room.id]) {
      const count = before + (room.kind === kind ? 1 : 0);
      const longer = { id: room.id, before: route };
      if (!room.exits.length) add(finished, count, weight, longer);
      for (const exit of room.exits) add(arrivals[exit], count, weight / room.exits.length, longer);
    }
  }
  return [...finished].map(([count, { weight, route }]) => ({ count, weight, path: idsOf(route) }));
}

function idsOf(route) {
  const ids = [];
  for (let step = route; step; step = step.before) ids.push(step.id);
  return ids.reverse();
}
