// Downloads all that Python needs, and holds on to it, so that a restart needs no connection.

import { SITE } from "./dom.js";

/** @typedef {Record<string, Blob>} Files Each file by its name. */

const FOLDER = new URL("assets/python/", SITE);
// Types are set here, since a server may not know them: stock nginx has none for .mjs.
/** @type {Record<string, string>} */
const TYPES = { js: "text/javascript", mjs: "text/javascript", wasm: "application/wasm" };

/** @type {Files} */
const held = {};

/**
 * @param {URL} address
 * @param {AbortSignal} signal
 * @param {(bytes: number) => void} arrived
 */
async function download(address, signal, arrived) {
  const name = address.pathname.split("/").at(-1) ?? "";
  if (name in held) return arrived(held[name].size);
  const response = await fetch(address, { signal });
  if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
  const reader = response.body.getReader();
  const chunks = [];
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    chunks.push(next.value);
    arrived(next.value.length);
  }
  held[name] = new Blob(chunks, { type: TYPES[name.split(".").at(-1) ?? ""] });
}

/**
 * @param {AbortSignal} signal
 * @returns {Promise<{address: string, files: string[], bytes: number, wheels: string[]}>}
 */
async function settings(signal) {
  await download(new URL("runtime.json", FOLDER), signal, () => {});
  return JSON.parse(await held["runtime.json"].text());
}

/**
 * The packages that read workbooks, which most readers never need.
 * @param {AbortSignal} signal
 */
export async function workbookWheels(signal) {
  const { wheels } = await settings(signal);
  await Promise.all(wheels.map((name) => download(new URL(name, FOLDER), signal, () => {})));
  return wheels.map((name) => new File([held[name]], name));
}

/**
 * @param {AbortSignal} signal
 * @param {(share: number) => void} progress
 * @returns {Promise<Files>}
 */
export async function pythonFiles(signal, progress) {
  const { address, files, bytes } = await settings(signal);
  const addresses = [...files.map((name) => address + name), "project.zip", "../js/worker.js"];
  let received = 0;
  const arrived = (size = 0) => {
    received += size;
    progress(Math.min(received / bytes, 1));
  };
  await Promise.all(addresses.map((each) => download(new URL(each, FOLDER), signal, arrived)));
  return held;
}
