import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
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
        await tab.click("Dismiss");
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
    await work.shows("Merged 0 levels, 1 collection, 1 game, 1 solved level");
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

async function titlesFound(tab, query) {
    await tab.page.bringToFront();
    await tab.click("Open", "Search");
    await tab.page.keyboard.type(query);
    await until(() => tab.page.evaluate(() => window.sokoscope.settled()));
    await tab.rest();
    const names = (await tab.frame()).controls.map(({ name }) => name);
    await tab.click("Close");
    return names.filter((name) => name.startsWith(query)).sort();
}

const paste = (tab, text) => tab.page.evaluate((it) => window.sokoscope.dropped(it, false), text);

test("two tabs lose nothing of what is pasted, opened, exported and imported", async (t) => {
    const context = await newContext(t);
    const tabs = [await Tab.open(context, paused), await Tab.open(context, paused)];
    const made = [];
    const level = () => {
        made.push(`zq${made.length + 10}`);
        return `${made.at(-1)}\n#@$${" ".repeat(made.length)}.#\n\n`;
    };
    const actions = [
        (tab) => paste(tab, level()).then(() => tab.shows(made.at(-1))),
        (tab) => tab.drop(scratchFile("same.xsb", level())).then(() => tab.shows(made.at(-1))),
        (tab) => paste(tab, level() + level()).then(() => tab.shows(made.at(-2))),
        (tab) => tab.reload(),
        async (tab) => tab.drop(scratchFile("data.json", await myData(tab))).then(() => tab.shows("Merged")),
    ];
    for (let turn = 0, seed = 7; turn < 10; ++turn) {
        seed = (seed * 48271) % 2147483647;
        const tab = tabs[seed % 2];
        await tab.page.bringToFront();
        await actions[turn % actions.length](tab);
    }
    await tabs[0].reload();
    await tabs[1].reload();
    assert.deepEqual(await titlesFound(tabs[1], "zq"), made);

    const elsewhere = await Tab.open(await newContext(t), paused);
    await elsewhere.drop(scratchFile("data.json", await myData(tabs[1])));
    await elsewhere.shows("Merged");
    await elsewhere.reload();
    assert.deepEqual(await titlesFound(elsewhere, "zq"), made);
});

test("a collection too large for localStorage is kept", async (t) => {
    const tab = await Tab.open(await newContext(t), paused);
    await tab.openLevel(`${short}Comment: ${"x".repeat(1000)}\n\n`.repeat(6000), "large.sok");
    await tab.press("PageDown");
    await until(() =>
        tab.page.evaluate(async () => {
            const database = await new Promise((ok) => (indexedDB.open("sokoscope-copies").onsuccess = (it) => ok(it.target.result)));
            return new Promise((ok) => (database.transaction("files").objectStore("files").count().onsuccess = (it) => ok(it.target.result)));
        }),
    );
    await tab.reload();
    await tab.shows("2 of 6,000");
});

test("what the page of version 1.0 kept opens whole", async (t) => {
    const folder = join(root, "tests/data/stored-1b");
    const read = (name) => readFileSync(join(folder, name), "utf8");
    const documents = readdirSync(folder, { recursive: true })
        .filter((name) => name.includes("sokoscope/"))
        .map((name) => [name.slice(name.indexOf("sokoscope/")), read(name).replaceAll("/levels/", "/")]);
    const files = readdirSync(join(folder, "files")).map((name) => [`/${name}`, read(`files/${name}`)]);
    const context = await newContext(t);
    const old = await context.newPage();
    await old.goto(pathToFileURL(scratchFile("old.html", "<p>")).href);
    await old.evaluate(async ([documents, files]) => {
        documents.forEach(([name, text]) => localStorage.setItem(name, text));
        const opening = indexedDB.open("sokoscope", 1);
        opening.onupgradeneeded = () => {
            const store = opening.result.createObjectStore("files", { keyPath: "top" });
            for (const [top, text] of files) {
                store.put({ top, files: [{ path: top, bytes: new TextEncoder().encode(text) }], time: 1 });
            }
        };
        await new Promise((ok) => (opening.onsuccess = ok));
    }, [documents, files]);
    const tab = await Tab.open(context);
    for (let visit = 0; visit < 3; ++visit) {
        await tab.shows("Another");
        await tab.click("Open");
        for (const words of ["Pasted text", "Pair", "other.txt", "Corners"]) {
            await tab.shows(words);
        }
        await tab.click("Pair");
        await tab.shows("Long");
        await tab.click("My levels");
        await tab.shows("Earlier draft 1");
        await tab.reload();
    }
});
