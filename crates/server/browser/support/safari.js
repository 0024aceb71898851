// Chromium stands in for the oldest Safari that the page supports, by losing what that one lacks.

import { createRequire } from "node:module";

const { api, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");

export const OLDEST_SAFARI = 16;

/** The version from which a browser has a feature under its own name. @param {object | object[]} support @returns {number} */
function since(support) {
  const plain = [support]
    .flat()
    .filter((way) => !way.flags && !way.prefix && !way.alternative_name);
  const versions = plain.map((way) => Number.parseFloat(`${way.version_added}`.replace("≤", "")));
  return Math.min(...versions.filter(Number.isFinite));
}

/** What only one of the Mac and the iPhone has at all, such as touch, is let be. @param {object} feature @returns {boolean} */
function isLacking({ __compat: { support } }) {
  const versions = [support.safari, support.safari_ios].map(since).filter(Number.isFinite);
  return versions.length === 0 || Math.max(...versions) > OLDEST_SAFARI;
}

/** Each as a global's name, and perhaps a member's. @type {string[][]} */
export const LACKING = Object.entries({ ...api, ...javascript.builtins }).flatMap(
  ([name, feature]) => {
    const members = Object.keys(feature).filter((key) => key !== "__compat");
    const lacking = members.filter((key) => feature[key].__compat && isLacking(feature[key]));
    const paths = lacking.map((member) => [name, member]);
    return isLacking(feature) ? [...paths, [name]] : paths;
  },
);

/** Runs in the page, before its scripts. @param {string[][]} lacking */
export function remove(lacking) {
  for (const [name, member] of lacking) {
    const owner = name === "Window" ? window : window[name];
    if (!member) Reflect.deleteProperty(window, name);
    else if (member.endsWith("_static")) delete owner?.[member.replace("_static", "")];
    else
      for (const holder of [owner, owner?.prototype])
        if (holder) Reflect.deleteProperty(holder, member);
  }
}
