import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { chromium } from "playwright-core";
import { desktop, launch, launchOptions, paused, root, scratchFile, Tab, until } from "./browser.js";

const browser = await launch();
after(() => browser.close());

const short = "#####\n#@$.#\n#####\n";
const long = "#######\n#@ $ .#\n#######\n";

async function newContext(t) {
    const context = await browser.newContext(desktop);
    t.after(() => context.close());
    return context;
}

async function win(tab, rows, name) {
    await tab.page.bringToFront();
    await tab.openLevel(rows, name);
    await tab.click("Play");
    await tab.press("ArrowRight", "ArrowRight", "ArrowRight");
    await tab.shows("Solved");
}

const myData = async (tab) => (await tab.download("Export", "Export my data")).bytes;
const solvedIn = (bytes) => Object.keys(JSON.parse(bytes).stored.solutions.boards ?? {}).sort();

test("the game and its file survive a reload at once, and a restart", async () => {
    const profile = scratchFile("profile");
    const visit = async (work) => {
        const context = await chromium.launchPersistentContext(profile, { ...launchOptions, ...desktop });
        try {
            await work(await Tab.open(context));
        } finally {
            await context.close();
        }
    };
    const isWhereItWas = async (tab) => {
        await tab.shows("2 of 2");
        await tab.press("ArrowRight");
        await tab.shows("Solved");
        await tab.press("Backspace");
    };
    await visit(async (tab) => {
        await tab.openLevel(`${short}\n${long}`, "two.xsb");
        await tab.click("Play");
        await tab.press("PageDown", "ArrowRight", "ArrowRight");
        await tab.reload();
        await isWhereItWas(tab);
        await tab.page.goto("about:blank");
    });
    await visit(isWhereItWas);
});

test("two tabs keep each other's wins", async (t) => {
    const context = await newContext(t);
    const [one, other] = [await Tab.open(context, paused), await Tab.open(context, paused)];
    const stored = (tab) => tab.page.evaluate(() => localStorage.getItem("sokoscope/solutions.json"));
    await win(one, short);
    await until(() => stored(other));
    await win(other, long);
    await other.reload();
    await until(async () => (await stored(one)).includes("@ $ ."));
    await one.page.bringToFront();
    await one.reload();
    assert.deepEqual(solvedIn(await myData(one)), ["@ $ .", "@$."]);
});

const troubles = {
    "refuses storage": () => {
        for (const name of ["localStorage", "indexedDB"]) {
            Object.defineProperty(window, name, {
                get() {
                    throw new DOMException("denied", "SecurityError");
                },
            });
        }
    },
    "storage is full": () => {
        for (let size = 1 << 22, count = 0; size > 0; ++count) {
            try {
                localStorage.setItem(count, "x".repeat(size));
            } catch {
                size >>= 1;
            }
        }
    },
};
for (const [words, cause] of Object.entries(troubles)) {
    test(`"${words}" is said once, and the data can still be exported`, async (t) => {
        const context = await newContext(t);
        await context.addInitScript(cause);
        const tab = await Tab.open(context, paused);
        await tab.click("Play");
        await tab.shows(words);
        await until(async () => !(await tab.text()).includes(words));
        await win(tab, short);
        assert.deepEqual(solvedIn(await myData(tab)), ["@$."]);
        assert.ok(!(await tab.text()).includes(words));
    });
}

test("my data merges into another browser", async (t) => {
    const [home, work] = [await Tab.open(await newContext(t), paused), await Tab.open(await newContext(t), paused)];
    await win(home, short);
    await win(work, long);
    await work.pick(scratchFile("data.json", await myData(home)), "Export", "Import my data…");
    await work.shows("Merged 1 game, 1 solved level");
    await work.reload();
    assert.deepEqual(solvedIn(await myData(work)), ["@ $ .", "@$."]);
});

test("what a desktop stored with the first release is imported", async (t) => {
    const folder = join(root, "tests/data/stored-1");
    const stored = {};
    for (const name of readdirSync(folder, { recursive: true }).filter((it) => it.endsWith(".json"))) {
        stored[name.match(/(\w+)\.json/)[1]] = JSON.parse(readFileSync(join(folder, name), "utf8"));
    }
    const text = JSON.stringify({ format: "sokoscope-data", version: 1, stored });
    const tab = await Tab.open(await newContext(t), paused);
    await tab.drop(scratchFile("desktop.json", text));
    await tab.shows("Merged");
    await tab.rest(); // Its settings move the buttons.
    assert.deepEqual(solvedIn(await myData(tab)), solvedIn(text));
    assert.notDeepEqual(solvedIn(text), []);
});
