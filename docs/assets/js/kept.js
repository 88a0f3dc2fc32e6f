// What a reader has typed, kept for as long as the tab lives, so that Back and reload lose nothing.

/**
 * Keep a value for this page, or forget it if it is undefined. It returns whether that worked.
 * @param {string} name
 * @param {unknown} value
 */
export function keep(name, value) {
  const key = `${location.pathname} ${name}`;
  try {
    sessionStorage.removeItem(key); // so that a failure cannot leave an older value behind
    if (value !== undefined) sessionStorage.setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false; // storage is full, or switched off
  }
}

/** @param {string} name */
export function kept(name) {
  try {
    return JSON.parse(sessionStorage.getItem(`${location.pathname} ${name}`) ?? "null");
  } catch {
    return null;
  }
}
