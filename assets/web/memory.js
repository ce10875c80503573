// What outlives a reload. With storage blocked, it lasts as long as the page does.

const fallback = new Map();

export function recall(name) {
  try {
    return localStorage.getItem(name) ?? fallback.get(name);
  } catch {
    return fallback.get(name);
  }
}

export function keep(name, value) {
  try {
    localStorage.setItem(name, value);
  } catch {
    fallback.set(name, value);
  }
}
