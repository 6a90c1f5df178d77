// Reads a link that the playground of 0.1.0 made.

// There, a floor was drawn with # for floor.
const asLevel = (floor) => floor.replace(/[#Xx1.0]/g, (mark) => (".0".includes(mark) ? "#" : "."));

export function fromFirstRelease({ seed, options, bag, items, how, ...extras }) {
  if (!options) return { seed, extras, options: { region: bag, items, ...how } };
  const floor = options.floor && asLevel(options.floor);
  return { seed, extras, options: { ...options, floor, keep_clear: options.keep_clear?.map(({ x, y }) => [x, y]) } };
}
