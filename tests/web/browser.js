// Opens the real page in a headless Chromium, and works it as a user would.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { PNG } from "pngjs";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const webBuild = resolve(root, process.env.WEB_BUILD ?? "build-web");
export const desktopBuild = resolve(root, process.env.DESKTOP_BUILD ?? "build");
export const pageFile = join(webBuild, "sokoscope.html");
export const pageAddress = pathToFileURL(pageFile).href;

export const corridor = "#######\n#@ $ .#\n#######\n";

export const onCommandLine = (...words) => execFileSync(join(desktopBuild, "sokoscope"), words, { encoding: "utf8" });

export const linkTo = ({ board, ...rest }, address = pageAddress) => {
    const scene = board ? { board: board.trimEnd().replaceAll("\n", "|").replaceAll(" ", "-"), ...rest } : rest;
    return `${address}#${Object.entries(scene).map((pair) => pair.map(encodeURIComponent).join("=")).join("&")}`;
};

export const phone = {
    colorScheme: "dark",
    viewport: { width: 390, height: 664 },
    deviceScaleFactor: 3,
    isMobile: true,
    hasTouch: true,
};

export function onPath(name) {
    const found = process.env.PATH.split(delimiter).map((dir) => join(dir, name)).find(existsSync);
    assert.ok(found, `${name} is not on the PATH`);
    return found;
}

const scratch = mkdtempSync(join(tmpdir(), "sokoscope-web-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

export function scratchFile(name, content) {
    const path = join(mkdtempSync(join(scratch, "file-")), name);
    if (content !== undefined) {
        writeFileSync(path, content);
    }
    return path;
}

export const launchOptions = {
    executablePath: onPath("chromium"),
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic"],
};
export const launch = (...flags) => chromium.launch({ ...launchOptions, args: [...launchOptions.args, ...flags] });
export const desktop = { viewport: { width: 1280, height: 720 }, colorScheme: "dark" };

// Painting a running search, without a graphics card, would take most of the tests' time.
export const paused = linkTo({ after: 0 });

// One browser for a file of tests. Each call of the result gives a tab with storage of its own.
export async function tabOpener(after) {
    const browser = await launch();
    after(() => browser.close());
    return async (t, device = desktop, address = paused) => {
        const context = await browser.newContext({ ...device, permissions: ["clipboard-read", "clipboard-write"] });
        t.after(() => context.close());
        return Tab.open(context, address);
    };
}

// The pages that the context opens from now on believe that the device has this many cores.
export const pretendCores = (context, cores) =>
    context.addInitScript((value) => Object.defineProperty(navigator, "hardwareConcurrency", { value }), cores);

const patience = 1000 * Number(process.env.PATIENCE_SECONDS ?? 60);

// Waits for something true.
export async function until(probe, describe = () => String(probe)) {
    for (const deadline = Date.now() + patience; Date.now() < deadline; await sleep(30)) {
        const found = await probe();
        if (found) {
            return found;
        }
    }
    assert.fail(await describe());
}

// One tab. It works on Puppeteer's pages too, as far as they are like Playwright's.
export class Tab {
    faults = [];

    constructor(page) {
        this.page = page;
        page.on("pageerror", (error) => this.faults.push(error.message));
    }

    static async open(context, address = pageAddress) {
        const tab = new Tab(await context.newPage());
        await tab.page.goto(address);
        await tab.started();
        return tab;
    }

    async started() {
        await until(() => {
            assert.deepEqual(this.faults, []);
            return this.page.evaluate(() => "sokoscope" in window);
        }, () => this.page.evaluate(() => document.getElementById("news").textContent));
        await this.rest();
    }

    async reload() {
        await this.page.reload();
        await this.started();
    }

    // A popup takes a few frames to open.
    async rest() {
        await this.page.evaluate(async () => {
            for (let frame = 0; frame < 4; ++frame) {
                await new Promise(requestAnimationFrame);
            }
        });
        assert.deepEqual(this.faults, []);
    }

    // What the last frame drew, with areas in CSS pixels.
    frame() {
        return this.page.evaluate(() => {
            const drawn = window.sokoscope.lastFrame();
            for (const area of [...drawn.controls, ...drawn.boards]) {
                for (const key of ["x", "y", "width", "height", "tile"]) {
                    area[key] /= devicePixelRatio;
                }
            }
            return drawn;
        });
    }

    async text() {
        return (await this.frame()).texts.join("\n");
    }

    async shows(words) {
        const has = (text) => (words instanceof RegExp ? words.test(text) : text.includes(words));
        await until(
            async () => has(await this.text()),
            async () => `"${words}" is not among:\n${(await this.frame()).texts.join(" | ")}`,
        );
    }

    status() {
        return this.page.evaluate(() => document.querySelector("[role=status]").textContent);
    }

    async says(words) {
        await until(
            async () => (await this.status()).includes(words),
            async () => `the status lacks "${words}":\n${await this.status()}`,
        );
    }

    async middleOf(name) {
        const area = await until(
            async () => (await this.frame()).controls.find((control) => name.test?.(control.name) ?? control.name === name),
            async () => `no "${name}" among: ${(await this.frame()).controls.map((it) => it.name)}`,
        );
        return [area.x + area.width / 2, area.y + area.height / 2];
    }

    // The middle of a square of the largest board.
    async square(x, y) {
        const [board] = (await this.frame()).boards.sort((a, b) => b.width - a.width);
        return [board.x + (x + 0.5) * board.tile, board.y + (y + 0.5) * board.tile];
    }

    async click(...names) {
        for (const name of names) {
            await this.page.mouse.click(...(await this.middleOf(name)));
            await this.rest();
        }
    }

    async tap(...names) {
        for (const name of names) {
            await this.page.touchscreen.tap(...(await this.middleOf(name)));
            await this.rest();
        }
    }

    // Each finger goes in a straight line, as [from, to].
    async slide(...fingers) {
        const session = await this.page.context().newCDPSession(this.page);
        const steps = 6;
        for (let step = 0; step <= steps; ++step) {
            const touchPoints = fingers.map(([from, to], id) => {
                const [x, y] = from.map((start, axis) => start + ((to[axis] - start) * step) / steps);
                return { id, x, y };
            });
            await session.send("Input.dispatchTouchEvent", { type: step ? "touchMove" : "touchStart", touchPoints });
        }
        await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
        await this.rest();
    }

    async press(...keys) {
        for (const key of keys) {
            await this.page.keyboard.press(key);
        }
        await this.rest();
    }

    // A drop from outside the browser, by Chromium's own way in.
    async drop(...files) {
        const session = await this.page.context().newCDPSession(this.page);
        const data = { items: [], files, dragOperationsMask: 1 };
        for (const type of ["dragEnter", "dragOver", "drop"]) {
            await session.send("Input.dispatchDragEvent", { type, x: 200, y: 300, data });
        }
    }

    copyPicture(file) {
        return this.page.evaluate((bytes) => {
            const png = new Blob([new Uint8Array(bytes)], { type: "image/png" });
            return navigator.clipboard.write([new ClipboardItem({ "image/png": png })]);
        }, [...readFileSync(file)]);
    }

    async openLevel(rows, name = "level.xsb") {
        await this.drop(scratchFile(name, rows));
        // A second file of the same name gets a number.
        await until(async () => (await this.text()).replace(/ \(\d+\)/g, "").includes(`${name}: `), () => this.text());
    }

    async pick(file, ...clicks) {
        const chooser = this.page.waitForEvent("filechooser", { timeout: 60_000 });
        await this.click(...clicks);
        await (await chooser).setFiles(file);
    }

    async download(...clicks) {
        const arrival = this.page.waitForEvent("download", { timeout: 120_000 });
        await this.click(...clicks);
        const file = await arrival;
        return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
    }

    async pixels() {
        const picture = PNG.sync.read(Buffer.from(await this.page.screenshot()));
        const density = await this.page.evaluate(() => devicePixelRatio);
        picture.at = (x, y) => {
            const start = 4 * (Math.floor(y * density) * picture.width + Math.floor(x * density));
            return [...picture.data.subarray(start, start + 3)];
        };
        return picture;
    }
}

export function assertColour(pixel, name, themeName = "dark") {
    const theme = JSON.parse(readFileSync(join(root, `assets/themes/${themeName}.json`), "utf8"));
    const wanted = [...Buffer.from(theme[name].slice(1, 7), "hex")];
    const near = wanted.every((channel, index) => Math.abs(channel - pixel[index]) <= 6);
    assert.ok(near, `${pixel} is not the colour "${name}", ${wanted}`);
}
