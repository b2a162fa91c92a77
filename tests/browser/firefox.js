// Drives Firefox through Marionette, its built-in remote protocol. Playwright needs a patched build.
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import net from "node:net";
import os from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { findProgram } from "./browser.js";

const START_MILLISECONDS = 120_000;

// With port 0, Firefox takes a free port and writes its number into the profile.
const PREFERENCES = {
  "marionette.port": 0,
  "network.dns.disabled": true,
  "ui.prefersReducedMotion": 1,
};

/** Each message is its length in bytes, a colon, and JSON. */
async function* messagesFrom(socket) {
  let pending = Buffer.alloc(0);
  for await (const chunk of socket) {
    pending = Buffer.concat([pending, chunk]);
    for (let colon; (colon = pending.indexOf(":")) >= 0;) {
      const end = colon + 1 + Number(pending.subarray(0, colon).toString());
      if (pending.length < end) break;
      yield JSON.parse(pending.subarray(colon + 1, end).toString());
      pending = pending.subarray(end);
    }
  }
}

export class Firefox {
  #profile = fs.mkdtempSync(path.join(os.tmpdir(), "graph-firefox-"));
  #process;
  #socket;
  #messages;
  #sent = 0;

  async start() {
    const lines = Object.entries(PREFERENCES).map(
      ([key, value]) => `user_pref("${key}", ${value});\n`,
    );
    fs.writeFileSync(path.join(this.#profile, "user.js"), lines.join(""));
    const args = ["--headless", "--marionette", "--no-remote", "--profile", this.#profile];
    const env = { ...process.env, HOME: this.#profile };
    const program = findProgram("FIREFOX", "firefox-esr", "firefox");
    this.#process = spawn(program, args, { env, stdio: "ignore" });
    await once(this.#process, "spawn");
    this.#socket = net.connect(await this.#port(), "127.0.0.1");
    this.#messages = messagesFrom(this.#socket);
    await this.#messages.next();
    await this.#send("NewSession", {});
    await this.#send("SetWindowRect", { width: 1300, height: 900 });
  }

  get #isRunning() {
    return this.#process?.pid && this.#process.exitCode === null && !this.#process.signalCode;
  }

  async #port() {
    const file = path.join(this.#profile, "MarionetteActivePort");
    for (const end = Date.now() + START_MILLISECONDS; this.#isRunning && Date.now() < end;) {
      const port = fs.existsSync(file) && Number(fs.readFileSync(file, "utf8"));
      if (port) return port;
      await sleep(100);
    }
    throw new Error("Firefox did not start");
  }

  async stop() {
    this.#socket?.destroy();
    if (this.#isRunning) {
      this.#process.kill();
      await once(this.#process, "exit");
    }
    fs.rmSync(this.#profile, { recursive: true, maxRetries: 5 });
  }

  async #send(command, parameters) {
    const text = JSON.stringify([0, ++this.#sent, `WebDriver:${command}`, parameters]);
    this.#socket.write(`${Buffer.byteLength(text)}:${text}`);
    const { value: [, , error, result] = [0, 0, { message: "Firefox has gone" }] } =
      await this.#messages.next();
    if (error) throw new Error(`${command}: ${error.message}`);
    return result?.value;
  }

  /** Runs a function in the page once the picture is redrawn, and returns its result. */
  evaluate(body, ...args) {
    const script = `return new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))
      .then(() => (${body})(...arguments));`;
    return this.#send("ExecuteScript", { script, args });
  }

  open(url) {
    return this.#send("Navigate", { url });
  }

  back() {
    return this.#send("Back", {});
  }

  texts(selector) {
    const read = (wanted) => [...document.querySelectorAll(wanted)].map((one) => one.textContent);
    return this.evaluate(read, selector);
  }

  type(text) {
    const actions = [...text].flatMap((value) =>
      ["keyDown", "keyUp"].map((type) => ({ type, value })),
    );
    return this.#send("PerformActions", { actions: [{ type: "key", id: "keys", actions }] });
  }

  async click(selector) {
    const centreOf = (wanted) => {
      const { x, y, width, height } = document.querySelector(wanted).getBoundingClientRect();
      return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
    };
    const actions = [
      { type: "pointerMove", ...(await this.evaluate(centreOf, selector)) },
      { type: "pointerDown", button: 0 },
      { type: "pointerUp", button: 0 },
    ];
    await this.#send("PerformActions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  }
}
