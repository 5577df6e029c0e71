// The keys that the browser keeps: the phone's own, and one from a code that the table has yet to accept.

/** @typedef {'own' | 'offered'} Name */

/**
 * With storage blocked, the chair is held until the next reload.
 * @type {Map<Name, string | undefined>}
 */
const unstored = new Map();

/** @param {Name} name */
export function keyCalled(name) {
  try {
    return unstored.get(name) ?? localStorage.getItem(name) ?? undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {Name} name
 * @param {string | undefined} key
 */
export function keepKey(name, key) {
  unstored.delete(name);
  try {
    key ? localStorage.setItem(name, key) : localStorage.removeItem(name);
  } catch {
    unstored.set(name, key);
  }
}
