// Opens the real page in WebKitGTK, the engine of Safari, on an X server of its own. WebDriver only
// loads pages and looks at them. The pointer and the keys are real, and come from xdotool, because
// WebKit's rules about the user's gestures are a large part of what is tested.

import assert from "node:assert/strict";
import { execFile, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { onPath, scratchFile, Tab, until } from "./browser.js";

async function freePort() {
    const server = createServer().listen(0, "127.0.0.1");
    await once(server, "listening");
    const { port } = server.address();
    await promisify(server.close.bind(server))();
    return port;
}

async function startDisplay() {
    const options = { stdio: ["ignore", "pipe", "ignore"] };
    const server = spawn(onPath("Xvfb"), ["-displayfd", "1", "-screen", "0", "1280x800x24", "-noreset"], options);
    const [number] = await once(server.stdout, "data");
    return { server, name: `:${String(number).trim()}` };
}

// As much of Playwright's Page as Tab uses.
export class WebKitPage {
    #processes = [];
    #environment;
    #address;
    #corner;

    static async launch() {
        const page = new WebKitPage();
        try {
            await page.#start();
        } catch (error) {
            await page.close();
            throw error;
        }
        return page;
    }

    async #start() {
        const display = await startDisplay();
        this.#processes.push(display.server);
        const home = scratchFile(".");
        this.#environment = { PATH: process.env.PATH, DISPLAY: display.name, HOME: home, GTK_A11Y: "none", NO_AT_BRIDGE: "1" };
        const port = await freePort();
        const options = { env: this.#environment, stdio: "ignore" };
        this.#processes.push(spawn(onPath("openbox"), [], options), spawn(onPath("WebKitWebDriver"), [`--port=${port}`], options));
        this.#address = `http://127.0.0.1:${port}`;
        await until(() => this.#ask("GET", "status").catch(() => false));
        const { sessionId } = await this.#ask("POST", "session", { capabilities: {} });
        this.#address += `/session/${sessionId}`;
        await this.#ask("POST", "window/maximize", {});
    }

    async close() {
        await this.#ask("DELETE", "").catch(() => {});
        this.#processes.reverse().forEach((child) => child.kill());
    }

    async #ask(method, path, body) {
        const answer = await fetch(`${this.#address}/${path}`.replace(/\/$/, ""), { method, body: JSON.stringify(body) });
        const { value } = await answer.json();
        assert.ok(answer.ok, `${path}: ${value?.error}: ${value?.message}`);
        return value;
    }

    async open(address) {
        await this.#ask("POST", "url", { url: "about:blank" });
        await this.#ask("POST", "url", { url: address });
        // The browser's own bar is above the page.
        this.#corner = await this.evaluate(() => [screen.width - innerWidth, screen.height - innerHeight]);
    }

    async tab(address) {
        await this.open(address);
        const tab = new Tab(this);
        await tab.started();
        return tab;
    }

    // Later calls are about the page in the first frame, which must lie at the corner.
    enterFrame() {
        return this.#ask("POST", "frame", { id: 0 });
    }

    on() {}

    reload() {
        return this.#ask("POST", "refresh", {});
    }

    evaluate(work, ...args) {
        return this.#ask("POST", "execute/sync", { script: `return (${work})(...arguments)`, args });
    }

    async screenshot() {
        return Buffer.from(await this.#ask("GET", "screenshot"), "base64");
    }

    async xdotool(...words) {
        await promisify(execFile)(onPath("xdotool"), words.map(String), { env: this.#environment });
        await sleep(200);
    }

    async chooseFile(path) {
        const input = await this.#ask("POST", "element", { using: "css selector", value: "input[type=file]" });
        await this.#ask("POST", `element/${Object.values(input)[0]}/value`, { text: path });
    }

    mouse = {
        move: (x, y) => this.xdotool("mousemove", Math.round(x + this.#corner[0]), Math.round(y + this.#corner[1])),
        click: async (x, y) => {
            await this.mouse.move(x, y);
            await this.xdotool("click", 1);
        },
    };

    // By the names of X, such as "Right" and "ctrl+o".
    keyboard = {
        press: (key) => this.xdotool("key", key),
        type: (text) => this.xdotool("type", text),
    };

    clipboard() {
        const options = { env: this.#environment, encoding: "utf8" };
        return promisify(execFile)(onPath("xclip"), ["-o", "-selection", "clipboard"], options).then(({ stdout }) => stdout, () => "");
    }

    copy(text) {
        const options = { env: this.#environment, input: text, stdio: ["pipe", "ignore", "ignore"] };
        execFileSync(onPath("xclip"), ["-i", "-selection", "clipboard"], options);
    }
}
