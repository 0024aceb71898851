// Firefox and WebKit over WebDriver. Debian has no geckodriver, so Firefox is spoken to by WebDriver
// BiDi, which it has built in. Both take the same actions.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import WebSocket from "ws";
import { eventually } from "./visitor.js";

/**
 * @typedef {object} Driver
 * @property {(url: string) => Promise<unknown>} go
 * @property {(expression: string) => Promise<any>} evaluate Its value must be JSON.
 * @property {(actions: object[]) => Promise<unknown>} perform
 */

/** The programs of one test, which share a home folder that is thrown away. */
export class Programs {
  home = mkdtempSync(join(tmpdir(), "guarini-browser-"));
  #running = [];

  /** @param {string} program @param {string[]} flags @param {object} [more] For its environment. */
  async start(program, flags, more) {
    const env = { ...process.env, HOME: this.home, ...more };
    const child = spawn(program, flags, { env, detached: true });
    await once(child, "spawn");
    this.#running.unshift(child);
    return child;
  }

  /** Ends each with its children. */
  async stop() {
    for (const child of this.#running.filter(({ exitCode }) => exitCode === null)) {
      process.kill(-child.pid);
      await once(child, "exit");
    }
    rmSync(this.home, { recursive: true, maxRetries: 10 });
  }
}

/** @param {import("node:stream").Readable} stream @param {RegExp} pattern @returns {Promise<string>} */
async function firstMatch(stream, pattern) {
  const said = [];
  for await (const line of createInterface(stream)) {
    const [found] = line.match(pattern) ?? [];
    if (found) return found;
    said.push(line);
  }
  throw new Error(`It did not start: ${said.join("\n")}`);
}

/** @param {Programs} programs @returns {Promise<Driver>} */
export async function firefox(programs) {
  // It would otherwise call its makers. The server under test has no name to look up.
  const settings = 'user_pref("network.dns.disabled", true); user_pref("network.proxy.type", 0);';
  writeFileSync(join(programs.home, "user.js"), settings);
  const flags = ["--headless", "--profile", programs.home, "--remote-debugging-port", "0"];
  const { stdout, stderr } = await programs.start(process.env.FIREFOX ?? "firefox-esr", flags);
  const socket = new WebSocket(`${await firstMatch(stderr, /ws:\/\/\S+/)}/session`);
  for (const stream of [stdout, stderr]) stream.resume();
  await once(socket, "open");
  let id = 0;
  async function call(method, params) {
    socket.send(JSON.stringify({ id: ++id, method, params }));
    const reply = JSON.parse((await once(socket, "message"))[0]);
    const fault = reply.error ? reply.message : reply.result.exceptionDetails?.text;
    if (fault) throw new Error(`${method}: ${fault}`);
    return reply.result;
  }
  await call("session.new", { capabilities: {} });
  const { context } = await call("browsingContext.create", { type: "tab" });
  return {
    go: (url) => call("browsingContext.navigate", { context, url, wait: "complete" }),
    async evaluate(source) {
      const script = { expression: `JSON.stringify(${source})`, awaitPromise: false };
      const { result } = await call("script.evaluate", { ...script, target: { context } });
      return JSON.parse(result.value);
    },
    perform: (actions) => call("input.performActions", { context, actions }),
  };
}

/** @returns {Promise<number>} */
async function freePort() {
  const listener = createServer().listen(0, "127.0.0.1");
  await once(listener, "listening");
  const { port } = listener.address();
  await once(listener.close(), "close");
  return port;
}

/** It has no headless mode, and so gets a screen of its own. @param {Programs} programs @returns {Promise<Driver>} */
export async function webkit(programs) {
  const screen = await programs.start("Xvfb", ["-displayfd", "1", "-screen", "0", "1280x900x24"]);
  const DISPLAY = `:${await firstMatch(screen.stdout, /^\d+$/)}`;
  const port = await freePort();
  const settings = { DISPLAY, WEBKIT_DISABLE_COMPOSITING_MODE: "1", NO_AT_BRIDGE: "1" };
  const { stdout, stderr } = await programs.start("WebKitWebDriver", [`--port=${port}`], settings);
  for (const stream of [stdout, stderr]) stream.resume();
  async function call(path, body) {
    const request = body && { method: "POST", body: JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, request);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }
  await eventually(() => call("status"));
  const session = `session/${(await call("session", { capabilities: {} })).sessionId}`;
  await call(`${session}/window/rect`, { width: 1280, height: 900 });
  return {
    go: (url) => call(`${session}/url`, { url }),
    evaluate: (source) => call(`${session}/execute/sync`, { script: `return ${source}`, args: [] }),
    perform: (actions) => call(`${session}/actions`, { actions }),
  };
}
