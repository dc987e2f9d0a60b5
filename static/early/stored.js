// What the player has in localStorage, as far as it can be read with no Python.

import { root } from "./dom.js";

const key = (name) => `gin-rummy:${location.pathname.replace(/[^/]*$/, "")}:${name}`;
const LINK = ["deal", "seat", "rules", "house", "level"];

export function read(name) {
  try {
    return localStorage.getItem(key(name)) ?? "";
  } catch {
    return ""; // storage is denied
  }
}

export function parsed(name) {
  try {
    return JSON.parse(read(name)) ?? {};
  } catch {
    return {};
  }
}

export function matchUnderWay() {
  const { hands, meta } = parsed("match");
  return Boolean(hands && !meta?.finished);
}

function crc32(text) {
  let crc = -1;
  for (const byte of new TextEncoder().encode(text)) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc >>> 0;
}

// The snapshot (gin/web/features/early/snapshot.py), if it is of the very table that Python is going to draw.
export function snapshot(release) {
  const slot = read("at-table") || "match";
  const found = parsed(`snapshot-${slot}`);
  const query = new URLSearchParams(location.search);
  // A reload goes back to the daily deal, whatever match the link once asked for.
  const answered = slot !== "match" && history.state?.depth !== undefined;
  const current =
    found.version === 1 &&
    found.release === release &&
    found.language === root.lang &&
    found.stamp === crc32([slot, "settings", found.order].map(read).join("\n")) &&
    (answered || LINK.every((name) => !query.has(name) || query.get(name) === found.link?.[name]));
  return current ? found : null;
}
