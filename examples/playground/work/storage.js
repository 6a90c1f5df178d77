// Keeps text in the browser twice: for this window, so that another cannot overwrite it, and for the next visit.

// A browser may refuse storage altogether, or when it is full.
function attempt(store, use) {
  try {
    return use(window[store]);
  } catch {
    return undefined;
  }
}

function storage(stores) {
  return {
    // Says whether the text was kept.
    keep: (key, text) =>
      stores.map((store) => attempt(store, (items) => items.setItem(`seedmason/${key}`, text) ?? true)).every(Boolean),
    recall: (key) => stores.map((store) => attempt(store, (items) => items.getItem(`seedmason/${key}`))).find(Boolean),
  };
}

export const lasting = storage(["sessionStorage", "localStorage"]);
export const thisWindow = storage(["sessionStorage"]);
